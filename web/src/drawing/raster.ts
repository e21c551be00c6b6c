// The colour of every cell, as an image with a pixel for each.

import type { Box } from "../model/geometry";
import { HEAT_STEPS, type Overlay, TINTS } from "../model/overlay";
import type { Scene } from "../model/scene";
import { type Colour, groundStyle, heatColour, INK_STYLES, mix, type Palette } from "./palette";
import type { Pen } from "./pen";

/** A larger map has an image of its visible part alone, which may skip cells. */
const LARGEST_SIDE = 4096;
/** Under this many pixels a cell, walls are drawn pale so that the answer stands out. */
const SMALLEST_FOR_DARK_WALLS = 2;
/** In place of a ground's number. */
const WALL = 256;

const packed = ([red, green, blue]: Colour): number =>
  new Uint32Array(Uint8ClampedArray.of(red, green, blue, 255).buffer)[0] ?? 0;

/** By ground, then tint. */
function colourTable(scene: Scene, palette: Palette, wall: Colour): Uint32Array {
  const table = new Uint32Array((WALL + 1) * 256);
  const addRow = (ground: number, base: Colour): void => {
    const inks = TINTS.map((ink) => mix(base, palette[INK_STYLES[ink][0]], INK_STYLES[ink][1]));
    const heat = Array.from({ length: HEAT_STEPS }, (_, step) =>
      mix(base, heatColour(step / (HEAT_STEPS - 1)), ground === 0 ? 0.9 : 0.7),
    );
    table.set([base, ...inks, ...heat].map(packed), ground * 256);
  };
  addRow(0, palette.floor);
  addRow(WALL, wall);
  for (const [index, ground] of scene.grounds.entries()) {
    const [hue, share] = groundStyle(ground);
    addRow(index + 1, mix(palette.floor, palette[hue], share));
  }
  return table;
}

export class Raster {
  readonly #canvas = document.createElement("canvas");
  #madeFrom: unknown[] = [];

  draw(pen: Pen, scene: Scene, overlay: Overlay | null): void {
    const { context, palette, camera } = pen;
    const whole: Box = { first: [0, 0], last: [scene.width - 1, scene.height - 1] };
    const part = Math.max(scene.width, scene.height) <= LARGEST_SIDE ? whole : camera.visible;
    const wall = overlay && pen.scale < SMALLEST_FOR_DARK_WALLS ? palette.paleWall : palette.wall;
    const [width, height] = [part.last[0] - part.first[0] + 1, part.last[1] - part.first[1] + 1];
    const inputs = [scene, overlay, palette, wall, ...part.first, ...part.last];
    if (inputs.some((input, index) => input !== this.#madeFrom[index])) {
      const step = Math.ceil(Math.max(width, height) / LARGEST_SIDE);
      this.#canvas.width = Math.ceil(width / step);
      this.#canvas.height = Math.ceil(height / step);
      this.#fill(scene, overlay, colourTable(scene, palette, wall), part, step);
      this.#madeFrom = inputs;
    }
    context.imageSmoothingEnabled = pen.scale * devicePixelRatio < 3;
    context.imageSmoothingQuality = "medium";
    context.drawImage(
      this.#canvas,
      ...pen.pixel(part.first),
      width * pen.scale,
      height * pen.scale,
    );
  }

  #fill(scene: Scene, overlay: Overlay | null, table: Uint32Array, part: Box, step: number): void {
    const image = new ImageData(this.#canvas.width, this.#canvas.height);
    const pixels = new Uint32Array(image.data.buffer);
    const { walls, ground, width } = scene;
    const tints = overlay?.tints;
    let pixel = 0;
    for (let y = part.first[1]; y <= part.last[1]; y += step) {
      const last = y * width + part.last[0];
      for (let at = y * width + part.first[0]; at <= last; at += step) {
        const row = walls[at] ? WALL : (ground[at] ?? 0);
        pixels[pixel++] = table[row * 256 + (tints?.[at] ?? 0)] ?? 0;
      }
    }
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}
