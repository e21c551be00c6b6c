import type { Move } from "labyrinth-grid";
import { type Cell, line, type Size } from "../model/geometry";
import { MOST_POINTS, type Sketch } from "./sketch";

export interface Mover extends Size {
  readonly radius: number;
}

function extend(points: Cell[], next: Cell): void {
  const [before, last] = points.slice(-2);
  const keepsHeading =
    before &&
    last &&
    Math.sign(last[0] - before[0]) === next[0] - last[0] &&
    Math.sign(last[1] - before[1]) === next[1] - last[1];
  if (keepsHeading) points.pop();
  points.push(next);
}

export const middleOf = ([x, y]: Cell, mover: Mover): Cell => [
  x + mover.width / 2,
  y + mover.height / 2,
];

export function sketchMoves(
  sketch: Sketch,
  from: Cell,
  moves: readonly Move[],
  mover: Mover,
): void {
  const stops = [from, ...moves.map((move) => move.to)];
  if (mover.width * mover.height > 1) sketch.tint("mover", stops, mover);

  const walks: Cell[][] = [];
  const leaps = [];
  for (const [index, { kind, to }] of moves.entries()) {
    const before = stops[index] ?? from;
    if (kind !== "walk") leaps.push({ ink: kind, from: before, to });
    else if (moves[index - 1]?.kind === "walk") extend(walks.at(-1) ?? [], middleOf(to, mover));
    else walks.push([middleOf(before, mover), middleOf(to, mover)]);
  }
  if (walks.reduce((points, walk) => points + walk.length, leaps.length) > MOST_POINTS) {
    for (const leap of leaps) sketch.tint(leap.ink, [...line(leap.from, leap.to)]);
    sketch.tint("walk", stops);
    return;
  }
  for (const points of mover.radius > 0.5 ? walks : []) {
    sketch.mark({ shape: "trail", ink: "mover", points, width: 2 * mover.radius });
  }
  for (const { ink, from, to } of leaps) {
    sketch.mark({ shape: "leap", ink, from: middleOf(from, mover), to: middleOf(to, mover) });
  }
  if (walks.length > 0) sketch.mark({ shape: "lines", ink: "walk", lines: walks });
}
