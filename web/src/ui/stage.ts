// The canvas that shows the map, with its camera and its cursor.

import { Camera } from "../drawing/camera";
import { endRadius, middleOfEnd } from "../drawing/marks";
import { css, darkScheme } from "../drawing/palette";
import { Picture } from "../drawing/picture";
import type { End } from "../model/ends";
import { type Cell, contains, isInside, isOneCell, squareAround } from "../model/geometry";
import { type Ground, groundAt, isWall, type Scene } from "../model/scene";
import type { Workbench } from "../workbench";
import { byId, setText } from "./dom";
import type { Toolbox } from "./toolbox";

const MARGIN = { wide: 20, narrow: 6 };

const nameOf = ({ kind, amount }: Ground): string =>
  kind === "terrain"
    ? `cost ${amount}`
    : kind.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);

export class Stage {
  readonly canvas = byId<HTMLCanvasElement>("map");
  readonly camera = new Camera({ width: 1, height: 1 }, { width: 1, height: 1 }, MARGIN.wide);
  cursor: Cell | null = null;
  readonly #picture = new Picture(this.canvas);
  #lineage: number | undefined;
  #isDue = false;

  constructor(
    readonly workbench: Workbench,
    private readonly toolbox: Toolbox,
  ) {
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
    darkScheme.addEventListener("change", () => this.redraw());
    this.#resize();
    workbench.watch(() => this.#follow());
  }

  zoom(factor: number, around?: Cell): void {
    this.camera.zoom(factor, around);
    this.redraw();
  }

  pan(across: number, down: number): void {
    this.camera.pan(across, down);
    this.redraw();
  }

  fit(): void {
    this.camera.fit();
    this.redraw();
  }

  pointAt(cell: Cell | null): void {
    const { scene } = this.workbench;
    const cursor = cell && scene && isInside(scene, cell) ? cell : null;
    if (`${cursor}` === `${this.cursor}`) return;
    this.cursor = cursor;
    this.#describe();
    this.redraw();
  }

  /** The end that can be moved from this cell. An area is grasped only by its middle. */
  endAt(cell: Cell): End | undefined {
    const isHit = (end: End): boolean =>
      this.toolbox.tool === "move" || isOneCell(end.box)
        ? contains(end.box, cell)
        : `${middleOfEnd(end).map(Math.floor)}` === `${cell}`;
    return this.workbench.ends.findLast((end) => end.key !== null && isHit(end));
  }

  /** As `endAt`, but an end that is drawn larger than its cell is grasped anywhere. */
  endNear(pixel: Cell, slack: number): End | undefined {
    const { camera } = this;
    const [x, y] = camera.pointAt(pixel);
    const isNear = (end: End): boolean => {
      const [endX, endY] = middleOfEnd(end);
      return Math.hypot(endX - x, endY - y) * camera.scale <= endRadius(camera.scale) + slack;
    };
    const exact = this.endAt(camera.cellAt(pixel));
    return exact ?? this.workbench.ends.findLast((end) => end.key !== null && isNear(end));
  }

  redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#draw();
    });
  }

  #resize(): void {
    const { camera, canvas } = this;
    camera.window = { width: canvas.clientWidth, height: canvas.clientHeight };
    camera.margin = canvas.clientWidth < 600 ? MARGIN.narrow : MARGIN.wide;
    if (camera.isFitted) camera.fit();
    this.#draw();
  }

  #follow(): void {
    const { scene, isReading } = this.workbench;
    const { camera } = this;
    const isSameSize = scene?.width === camera.map.width && scene.height === camera.map.height;
    if (scene && (scene.lineage !== this.#lineage || !isSameSize)) {
      this.#lineage = scene.lineage;
      camera.map = { width: scene.width, height: scene.height };
      camera.fit();
      this.cursor = null;
    }
    byId("blank").hidden = scene !== null || isReading;
    this.#describe();
    this.redraw();
  }

  #describe(): void {
    const { scene } = this.workbench;
    setText(byId("cursor"), scene && this.cursor ? this.#textOf(scene, this.cursor) : "");
  }

  #textOf(scene: Scene, cell: Cell): string {
    const end = this.workbench.ends.find(({ box }) => contains(box, cell));
    const ground = groundAt(scene, cell);
    const what = isWall(scene, cell) ? "wall" : (end?.role ?? (ground ? nameOf(ground) : "free"));
    return `${cell} ${what}`;
  }

  #draw(): void {
    const { scene, overlay, ends } = this.workbench;
    const { camera, cursor } = this;
    if (!scene) {
      this.#picture.clear(camera);
      return;
    }
    const pen = this.#picture.draw(camera, { scene, overlay, ends });
    if (!cursor) return;
    const { side } = this.toolbox;
    pen.rectangle(squareAround(cursor, side).first, [side, side], -1, 3);
    pen.stroke(css(pen.palette.floor), 4);
    pen.stroke(css(pen.palette.blue), 2);
  }
}
