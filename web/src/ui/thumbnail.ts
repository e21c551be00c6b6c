import { Camera } from "../drawing/camera";
import { Picture, type Subject } from "../drawing/picture";

/** The canvas must be showing, since it has no size otherwise. */
export function drawThumbnail(canvas: HTMLCanvasElement, subject: Subject): void {
  const window = { width: canvas.clientWidth, height: canvas.clientHeight };
  new Picture(canvas, true).draw(new Camera(subject.scene, window, 8), subject);
}
