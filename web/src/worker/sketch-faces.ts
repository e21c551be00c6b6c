import type { Cell } from "../model/geometry";
import { MOST_POINTS, type Sketch } from "./sketch";

/** The borders of the reachable cells, less the map's edge beside an entrance. */
function facesOf(sketch: Sketch, reachable: Uint8Array, entrances: Uint8Array[]): Cell[][] | null {
  const { width, height } = sketch.size;
  const faces: Cell[][] = [];
  const scan = (lines: number, length: number, across: number, along: number, flip: boolean) => {
    const hasFace = (line: number, step: number): boolean => {
      const after = line * across + step * along;
      if (line > 0 && line < lines) return reachable[after] !== reachable[after - across];
      const edge = line === 0 ? after : after - across;
      return reachable[edge] === 1 && !entrances.some((mask) => mask[edge]);
    };
    const point = (line: number, step: number): Cell => (flip ? [line, step] : [step, line]);
    for (let line = 0; line <= lines && faces.length <= MOST_POINTS; line++) {
      for (let step = 0; step < length; step++) {
        const first = step;
        while (step < length && hasFace(line, step)) step++;
        if (step > first) faces.push([point(line, first), point(line, step)]);
      }
    }
  };
  scan(height, width, width, 1, false);
  scan(width, height, 1, width, true);
  return faces.length <= MOST_POINTS ? faces : null;
}

export function sketchFaces(
  sketch: Sketch,
  walls: Uint8Array,
  reachable: Uint8Array,
  entrances: Uint8Array[],
): void {
  sketch.tintWhere("sealed", (at) => !walls[at] && !reachable[at]);
  const lines = facesOf(sketch, reachable, entrances);
  if (lines) {
    sketch.mark({ shape: "lines", ink: "face", lines });
    return;
  }
  const { width } = sketch.size;
  const isBeside = (at: number): boolean =>
    reachable[at - width] === 1 ||
    reachable[at + width] === 1 ||
    (at % width > 0 && reachable[at - 1] === 1) ||
    ((at + 1) % width > 0 && reachable[at + 1] === 1);
  sketch.tintWhere("face", (at) => walls[at] === 1 && isBeside(at));
}
