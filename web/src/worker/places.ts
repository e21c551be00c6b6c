// Where places are, so that they can be drawn and dragged.

import { type GridMap, type Labyrinth, LabyrinthError } from "labyrinth-grid";
import { type Box, boxOf, type Cell, cellAt } from "../model/geometry";
import type { Role, Suggestion } from "../model/scene";

const MOST_BOXES = 256;

/** Null where the library refuses. The answer to the question then says why. */
export function unlessRefused<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof LabyrinthError) return null;
    throw error;
  }
}

export function* members(mask: Uint8Array): Generator<number> {
  for (let at = mask.indexOf(1); at >= 0; at = mask.indexOf(1, at + 1)) yield at;
}

/** One box if the place fills it, else one for each cell. */
export function boxesOf(map: GridMap, place: string): Box[] {
  const mask = unlessRefused(() => map.select(`at:${place}`));
  if (!mask) return [];
  const cells: Cell[] = [];
  let [count, left, right] = [0, map.width, 0];
  for (const index of members(mask)) {
    const cell = cellAt(map, index);
    if (++count <= MOST_BOXES) cells.push(cell);
    [left, right] = [Math.min(left, cell[0]), Math.max(right, cell[0])];
  }
  if (!cells[0]) return [];
  const [top, bottom] = [cells[0][1], cellAt(map, mask.lastIndexOf(1))[1]];
  const isFull = count === (right - left + 1) * (bottom - top + 1);
  return isFull ? [{ first: [left, top], last: [right, bottom] }] : cells.map(boxOf);
}

function placesIn(reason: string, map: GridMap): string[] {
  if (reason === "top-left corner") return ["0,0"];
  if (reason === "bottom-right corner") return [`${map.width - 1},${map.height - 1}`];
  return reason.match(/\d+,\d+(:\d+,\d+)?/g) ?? [];
}

export function suggestionOf(lab: Labyrinth, map: GridMap, role: Role): Suggestion | null {
  // With the whole map as the other end, the route is found at once.
  const everywhere = `0,0:${map.width - 1},${map.height - 1}`;
  const reason = unlessRefused(() =>
    role === "start"
      ? lab.route(map, { to: everywhere }).fromSource
      : lab.route(map, { from: everywhere }).toSource,
  );
  if (!reason) return null;
  const marker = /^marker (.*?)(, inside the maze)?$/s.exec(reason)?.[1] ?? null;
  const places = marker === null ? placesIn(reason, map) : [marker];
  const isInMaze = /^maze gap|inside the maze$/.test(reason);
  return { isInMaze, marker, boxes: places.flatMap((place) => boxesOf(map, place)) };
}
