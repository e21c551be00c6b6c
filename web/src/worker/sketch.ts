// Builds an overlay.

import { type Cell, indexOf, isInside, type Size } from "../model/geometry";
import { FIRST_HEAT, HEAT_STEPS, type Ink, type Mark, type Overlay, TINTS } from "../model/overlay";

/** Past these, strokes would take the page too long to draw, and tints serve instead. */
export const MOST_POINTS = 12_000;
const MOST_PINS = 300;

export const centreOf = ([x, y]: Cell): Cell => [x + 0.5, y + 0.5];

export class Sketch {
  readonly #tints: Uint8Array;
  readonly #marks: Mark[] = [];
  readonly #inks = new Set<Ink>();
  #heat: number | null = null;
  flow: Int8Array | null = null;

  constructor(readonly size: Size) {
    this.#tints = new Uint8Array(size.width * size.height);
  }

  mark(mark: Mark): void {
    this.#marks.push(mark);
    this.#inks.add(mark.ink);
  }

  pins(ink: Ink, cells: readonly (Cell | null)[]): void {
    for (const cell of cells.slice(0, MOST_PINS)) {
      if (cell) this.mark({ shape: "pin", ink, at: centreOf(cell) });
    }
  }

  /** Tints a rectangle of `size` from each of the corners. */
  tint(
    ink: Ink,
    corners: readonly Cell[],
    { width, height }: Size = { width: 1, height: 1 },
  ): void {
    const tint = TINTS.indexOf(ink) + 1;
    for (const [x, top] of corners) {
      for (let y = top; y < top + height && isInside(this.size, [x, y]); y++) {
        const first = indexOf(this.size, [x, y]);
        this.#tints.fill(tint, first, first + Math.min(width, this.size.width - x));
      }
      this.#inks.add(ink);
    }
  }

  tintWhere(ink: Ink, isTinted: (index: number) => boolean): void {
    const tint = TINTS.indexOf(ink) + 1;
    for (let index = 0; index < this.#tints.length; index++) {
      if (isTinted(index)) this.#tints[index] = tint;
    }
    if (this.#tints.includes(tint)) this.#inks.add(ink);
  }

  heat(field: Float64Array, most: number): void {
    this.#heat = most;
    const steps = (HEAT_STEPS - 1) / (most || 1);
    field.forEach((cost, index) => {
      if (Number.isFinite(cost)) this.#tints[index] = FIRST_HEAT + Math.round(cost * steps);
    });
  }

  finish(): Overlay {
    return {
      width: this.size.width,
      height: this.size.height,
      tints: this.#tints,
      marks: this.#marks,
      inks: TINTS.filter((ink) => this.#inks.has(ink)),
      heat: this.#heat,
      flow: this.flow,
    };
  }
}
