// The keyboard on the map: a cursor that does all that a pointer does.

import { middleOfEnd } from "../drawing/marks";
import type { Gesture } from "../editor";
import { type Cell, clamp } from "../model/geometry";
import type { Stage } from "./stage";
import type { Toolbox } from "./toolbox";

const HEADINGS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Cells for each press of an arrow with Ctrl or Alt. */
const STRIDE = 10;

function cursorOf({ cursor, workbench }: Stage): Cell {
  if (cursor) return cursor;
  const [x, y] = workbench.ends[0] ? middleOfEnd(workbench.ends[0]) : [0, 0];
  return [Math.floor(x), Math.floor(y)];
}

export function followKeys(stage: Stage, toolbox: Toolbox): void {
  const { canvas, camera } = stage;
  /** An end that has been lifted, or a line that is being painted with Shift. */
  let held: { gesture: Gesture; isLifted: boolean } | null = null;

  const step = (from: Cell, [across, down]: Cell, event: KeyboardEvent): void => {
    const stride = event.ctrlKey || event.altKey ? STRIDE : 1;
    const to: Cell = [
      clamp(from[0] + across * stride, 0, camera.map.width - 1),
      clamp(from[1] + down * stride, 0, camera.map.height - 1),
    ];
    if (!event.shiftKey && !held?.isLifted) held = null;
    if (event.shiftKey && !held) {
      const gesture = toolbox.begin(stage.endAt(from), false);
      gesture?.(from);
      held = gesture && { gesture, isLifted: false };
    }
    held?.gesture(to);
    camera.reveal(to);
    stage.pointAt(to);
  };

  const press = (cell: Cell, asAnother: boolean): void => {
    const end = stage.endAt(cell);
    const gesture = held?.isLifted ? null : toolbox.begin(end, asAnother);
    gesture?.(cell);
    held = gesture && end ? { gesture, isLifted: true } : null;
  };

  canvas.onkeydown = (event) => {
    const [cell, heading] = [cursorOf(stage), HEADINGS[event.key]];
    if (heading) {
      step(cell, heading, event);
    } else if (event.key === " " || event.key === "Enter") {
      press(cell, event.shiftKey);
    } else {
      // A gesture holds the draft that it began with, which undo or a new question would outdate.
      if (!["Shift", "Control", "Alt"].includes(event.key)) held = null;
      if (event.key !== "Delete" && event.key !== "Backspace") return;
      toolbox.beginErasing(stage.endAt(cell))(cell);
    }
    event.preventDefault();
  };
  canvas.onfocus = () => {
    if (canvas.matches(":focus-visible")) stage.pointAt(cursorOf(stage));
  };
  canvas.onblur = () => {
    held = null;
    stage.pointAt(null);
  };
  canvas.addEventListener("pointerdown", () => {
    held = null;
  });
}
