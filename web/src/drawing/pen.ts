import type { Cell } from "../model/geometry";
import type { Camera } from "./camera";
import { GLYPHS, type Glyph } from "./glyphs";
import type { Palette } from "./palette";

const paths = new Map<Glyph, Path2D>();

/** Draws at points that are in cells, with widths and sizes in CSS pixels. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly palette: Palette,
  ) {
    context.lineCap = "round";
    context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  get scale(): number {
    return this.camera.scale;
  }

  pixel([x, y]: Cell): [number, number] {
    return [this.camera.x + x * this.scale, this.camera.y + y * this.scale];
  }

  trace(lines: readonly (readonly Cell[])[]): void {
    this.context.beginPath();
    for (const points of lines) {
      for (const [index, point] of points.entries()) {
        this.context[index === 0 ? "moveTo" : "lineTo"](...this.pixel(point));
      }
    }
  }

  circle(at: Cell, radius: number): void {
    this.context.beginPath();
    this.context.arc(...this.pixel(at), radius, 0, 2 * Math.PI);
  }

  /** `size` is in cells, and `inset` in pixels. */
  rectangle(corner: Cell, [width, height]: Cell, inset = 0, rounding = 0): void {
    const [x, y] = this.pixel(corner);
    const [across, down] = [width * this.scale - 2 * inset, height * this.scale - 2 * inset];
    this.context.beginPath();
    this.context.roundRect(x + inset, y + inset, across, down, rounding);
  }

  stroke(colour: string, width: number, dashes: number[] = []): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.stroke();
    this.context.setLineDash([]);
  }

  fill(colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  glyph(glyph: Glyph, at: Cell, size: number, colour: string, angle = 0, weight = 2.4): void {
    const path = paths.get(glyph) ?? new Path2D(GLYPHS[glyph]);
    paths.set(glyph, path);
    const { context } = this;
    context.save();
    context.translate(...this.pixel(at));
    context.rotate(angle);
    context.scale(size / 24, size / 24);
    context.translate(-12, -12);
    context.strokeStyle = colour;
    context.lineWidth = weight;
    context.stroke(path);
    context.restore();
  }

  text(text: string, at: Cell, size: number, colour: string, halo?: string): void {
    const { context } = this;
    const [x, y] = this.pixel(at);
    context.font = `600 ${size}px Inter, system-ui, sans-serif`;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = 4;
      context.strokeText(text, x, y + size / 16);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y + size / 16);
  }
}
