import { type Box, type Cell, clamp, type Size } from "../model/geometry";

const LARGEST_CELL = 160;
const LARGEST_FITTED_CELL = 56;

/** Which part of a map shows in a window. Both are measured from their top-left corners. */
export class Camera {
  /** Where the map's corner is, in CSS pixels. */
  x = 0;
  y = 0;
  /** CSS pixels along one cell. */
  scale = 1;
  isFitted = true;

  constructor(
    public map: Size,
    public window: Size,
    public margin: number,
  ) {
    this.fit();
  }

  get #fittedScale(): number {
    const room = (side: "width" | "height"): number =>
      Math.max(this.window[side] - 2 * this.margin, 1) / this.map[side];
    const scale = Math.min(room("width"), room("height"), LARGEST_FITTED_CELL);
    // Cells of whole device pixels all look alike.
    const pixels = scale * devicePixelRatio;
    return pixels >= 8 ? Math.floor(pixels) / devicePixelRatio : scale;
  }

  fit(): void {
    this.scale = this.#fittedScale;
    this.x = Math.round((this.window.width - this.map.width * this.scale) / 2);
    this.y = Math.round((this.window.height - this.map.height * this.scale) / 2);
    this.isFitted = true;
  }

  /** Some of the map always stays in view. */
  pan(across: number, down: number): void {
    const kept = Math.min(48, this.map.width * this.scale, this.map.height * this.scale);
    this.x = clamp(this.x + across, kept - this.map.width * this.scale, this.window.width - kept);
    this.y = clamp(this.y + down, kept - this.map.height * this.scale, this.window.height - kept);
    this.isFitted = false;
  }

  zoom(factor: number, [x, y]: Cell = [this.window.width / 2, this.window.height / 2]): void {
    const scale = clamp(this.scale * factor, this.#fittedScale / 2, LARGEST_CELL);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  reveal([x, y]: Cell): void {
    const shift = (at: number, room: number): number =>
      clamp(at, this.margin, room - this.margin - this.scale) - at;
    const across = shift(this.x + x * this.scale, this.window.width);
    const down = shift(this.y + y * this.scale, this.window.height);
    if (!this.isFitted) this.pan(across, down);
  }

  /** In cells, with their fractions. */
  pointAt([x, y]: Cell): Cell {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  cellAt(pixel: Cell): Cell {
    const [x, y] = this.pointAt(pixel);
    return [Math.floor(x), Math.floor(y)];
  }

  get visible(): Box {
    const within = ([x, y]: Cell): Cell => [
      clamp(x, 0, this.map.width - 1),
      clamp(y, 0, this.map.height - 1),
    ];
    const last = this.cellAt([this.window.width, this.window.height]);
    return { first: within(this.cellAt([0, 0])), last: within(last) };
  }
}
