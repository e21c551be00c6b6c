// What a pointer or the keyboard does to the map, by the chosen tool.

import type { Draft } from "./model/draft";
import { type End, keyOfEnd, withEndAdded, withEndMoved, withoutEnd } from "./model/ends";
import { flattened, isFlat } from "./model/flatten";
import {
  type Cell,
  cellsIn,
  contains,
  isInside,
  isOneCell,
  line,
  sameCell,
  squareAround,
} from "./model/geometry";
import { type Brush, painted } from "./model/painting";
import { isWall, type Role, type Scene } from "./model/scene";
import type { Workbench } from "./workbench";

/** Takes each cell that a gesture comes to, the first included. */
export type Gesture = (cell: Cell) => void;

export class Editor {
  constructor(
    private readonly workbench: Workbench,
    private readonly say: (text: string) => void,
  ) {}

  paint(brush: Brush, side: number): Gesture {
    const { workbench } = this;
    let last: Cell | undefined;
    const gesture: Gesture = (cell) => {
      const { scene, ends } = workbench;
      const path = [...line(last ?? cell, cell)];
      last = cell;
      if (!scene) return;
      const isOpen = (one: Cell): boolean =>
        isInside(scene, one) && !ends.some(({ box }) => isOneCell(box) && sameCell(box.first, one));
      const cells = path.flatMap((one) => [...cellsIn(squareAround(one, side))]).filter(isOpen);
      const draft = cells.length > 0 ? this.#paintable(scene) : null;
      if (draft) workbench.change(painted(workbench.catalogue, draft, brush, cells), gesture);
    };
    return gesture;
  }

  #paintable(scene: Scene): Draft | null {
    const { catalogue, draft, isReading, isUnreadable } = this.workbench;
    if (isFlat(catalogue, draft, scene)) return draft;
    if (isReading || isUnreadable) return null;
    const { draft: flat, lost } = flattened(catalogue, draft, scene);
    const losses = lost.length > 0 ? `, without ${lost.join(", ")}` : "";
    this.say(`To be painted, the map became a text grid${losses}. Undo brings the original back.`);
    return flat;
  }

  drag(end: End): Gesture {
    const { workbench } = this;
    const { draft, scene } = workbench;
    let last: Cell | undefined;
    const gesture: Gesture = (cell) => {
      if (!scene || !isInside(scene, cell) || isWall(scene, cell)) return;
      if (last ? sameCell(last, cell) : contains(end.box, cell)) return;
      last = cell;
      workbench.change(withEndMoved(draft, scene, end, cell), gesture);
    };
    return gesture;
  }

  /** Moves the start or the goal, or with `asAnother` adds one. */
  place(role: Role, asAnother: boolean): Gesture {
    const { workbench } = this;
    const { catalogue, draft, scene } = workbench;
    const key = keyOfEnd(catalogue, draft.question, role);
    if (key === null) {
      this.say(`${draft.question} has no ${role} to place.`);
      return () => {};
    }
    const end = workbench.ends.find((one) => one.key === key);
    if (end && !asAnother && draft.question !== "matrix") return this.drag(end);
    const gesture: Gesture = (cell) => {
      if (!scene || !isInside(scene, cell) || isWall(scene, cell)) return;
      workbench.change(withEndAdded(draft, scene, key, cell), gesture);
    };
    return gesture;
  }

  remove(end: End): void {
    this.workbench.change(withoutEnd(this.workbench.draft, end));
  }
}
