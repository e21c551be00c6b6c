// A scene and its answer, on a canvas.

import type { End } from "../model/ends";
import { contains } from "../model/geometry";
import type { Overlay } from "../model/overlay";
import type { Scene } from "../model/scene";
import type { Camera } from "./camera";
import { drawEnd, drawMark } from "./marks";
import { css, currentPalette } from "./palette";
import { Pen } from "./pen";
import { Raster } from "./raster";
import { drawFlow, drawMarkers, drawSymbols, drawTiles } from "./tiles";

export interface Subject {
  readonly scene: Scene;
  readonly overlay: Overlay | null;
  readonly ends: readonly End[];
}

export class Picture {
  readonly #raster = new Raster();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly isThumbnail = false,
  ) {}

  /** Empties the canvas, and gives it the size of the camera's window. */
  clear(camera: Camera): Pen {
    const canvas = this.canvas;
    const width = Math.round(camera.window.width * devicePixelRatio);
    const height = Math.round(camera.window.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw on a canvas");
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    return new Pen(context, camera, currentPalette());
  }

  draw(camera: Camera, { scene, overlay, ends }: Subject): Pen {
    const pen = this.clear(camera);
    this.#raster.draw(pen, scene, overlay);
    pen.rectangle([0, 0], [scene.width, scene.height], -0.5);
    pen.stroke(css(pen.palette.grey, 0.5), 1);
    drawTiles(pen, scene);
    drawSymbols(pen, scene, overlay, false);
    if (overlay && !this.isThumbnail) drawFlow(pen, overlay);
    const marks = overlay?.marks ?? [];
    for (const mark of marks) if (mark.shape !== "pin") drawMark(pen, mark);
    drawSymbols(pen, scene, overlay, true);
    if (!this.isThumbnail) {
      drawMarkers(pen, scene, (cell) => ends.some(({ box }) => contains(box, cell)));
    }
    for (const end of ends) drawEnd(pen, end, this.isThumbnail);
    for (const mark of marks) if (mark.shape === "pin") drawMark(pen, mark);
    return pen;
  }
}
