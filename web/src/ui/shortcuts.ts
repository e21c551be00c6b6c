// The buttons for undo, zoom and help, and the keys that work anywhere on the page.

import { readLicences } from "../packed";
import type { Workbench } from "../workbench";
import { byId, dialogById, setText } from "./dom";
import { stepQuestion } from "./questions";
import type { Stage } from "./stage";
import type { Toolbox } from "./toolbox";

const ZOOM_STEP = 1.5;

/** Each key, and the button that it presses. */
const PLAIN = new Map(
  Object.entries({ "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "zoom-fit", "?": "help" }),
);
const WITH_CONTROL = new Map(
  Object.entries({ z: "undo", Z: "redo", y: "redo", o: "open-files", s: "save-map" }),
);

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input[type=text], select");

function press(id: string | undefined): boolean {
  if (id) byId(id).click();
  return id !== undefined;
}

export function followShortcuts(workbench: Workbench, stage: Stage, toolbox: Toolbox): void {
  byId("undo").onclick = () => workbench.undo();
  byId("redo").onclick = () => workbench.redo();
  byId("zoom-in").onclick = () => stage.zoom(ZOOM_STEP);
  byId("zoom-out").onclick = () => stage.zoom(1 / ZOOM_STEP);
  byId("zoom-fit").onclick = () => stage.fit();
  byId("help").onclick = () => dialogById("manual").showModal();
  byId("credits").ontoggle = async () => setText(byId("licences"), await readLicences());
  workbench.watch(() => {
    byId<HTMLButtonElement>("undo").disabled = !workbench.history.canUndo;
    byId<HTMLButtonElement>("redo").disabled = !workbench.history.canRedo;
  });

  const obey = (event: KeyboardEvent): boolean => {
    const { key, shiftKey, altKey } = event;
    if (key === "Escape") workbench.stop();
    // AltGr, with which some keyboards type brackets, counts as Ctrl and Alt.
    if ((event.ctrlKey || event.metaKey) && !altKey) {
      return press(WITH_CONTROL.get(shiftKey ? key.toUpperCase() : key.toLowerCase()));
    }
    if (isTyping(event)) return false;
    if (key !== "[" && key !== "]") {
      return !altKey && (press(PLAIN.get(key)) || toolbox.chooseByKey(key.toLowerCase()));
    }
    stepQuestion(workbench, key === "]" ? 1 : -1);
    return true;
  };
  document.onkeydown = (event) => {
    if (!document.querySelector("dialog[open]") && obey(event)) event.preventDefault();
  };
}
