// The detail of the map, where cells are large enough to show it.

import { type Cell, cellsIn, indexOf, isOneCell } from "../model/geometry";
import type { Overlay } from "../model/overlay";
import { type Ground, groundAt, isWall, type Scene } from "../model/scene";
import { css, groundStyle } from "./palette";
import type { Pen } from "./pen";

const SMALLEST_FOR_GRID = 8;
const SMALLEST_FOR_SYMBOLS = 9;
const SMALLEST_FOR_TEXTURE = 16;
const MOST_NAMES = 200;

const centreOf = ([x, y]: Cell): Cell => [x + 0.5, y + 0.5];

function drawGrid(pen: Pen): void {
  const { first, last } = pen.camera.visible;
  const [left, top] = pen.pixel(first);
  const [right, bottom] = pen.pixel([last[0] + 1, last[1] + 1]);
  const { context } = pen;
  context.fillStyle = css(pen.palette.grey, Math.min(pen.scale / 140, 0.16));
  for (let x = left + pen.scale; x < right - 1; x += pen.scale) {
    context.fillRect(Math.round(x), top, 1, bottom - top);
  }
  for (let y = top + pen.scale; y < bottom - 1; y += pen.scale) {
    context.fillRect(left, Math.round(y), right - left, 1);
  }
}

/** A darker strip where a wall faces the viewer. */
function drawWallFaces(pen: Pen, scene: Scene): void {
  const { context, scale } = pen;
  context.beginPath();
  for (const [x, y] of cellsIn(pen.camera.visible)) {
    if (!isWall(scene, [x, y]) || isWall(scene, [x, y + 1])) continue;
    context.rect(...pen.pixel([x, y + 0.8]), scale, 0.2 * scale);
  }
  pen.fill(css(pen.palette.wallFace));
}

function drawSymbol(pen: Pen, ground: Ground, at: Cell, isUnderHeat: boolean): void {
  const { scale, palette } = pen;
  const colour = css(palette[groundStyle(ground)[0]]);
  const hasTexture = scale >= SMALLEST_FOR_TEXTURE && !isUnderHeat;
  switch (ground.kind) {
    case "terrain":
      if (!hasTexture || !(ground.amount < 100)) break;
      pen.text(`${ground.amount}`.slice(0, 3), at, scale * 0.36, css(palette.text, 0.4));
      break;
    case "relief":
      break;
    case "ice":
      if (hasTexture) pen.glyph("glint", at, scale * 0.8, css(palette.sky, 0.75), 0, 1.4);
      break;
    case "noBuild":
      if (hasTexture) pen.glyph("hatch", at, scale, colour, 0, 1);
      break;
    case "hole":
      pen.circle(at, scale * 0.36);
      pen.fill("#07080c");
      break;
    case "door":
    case "lock":
      pen.glyph(ground.kind, at, scale * 0.82, css(palette.floor));
      break;
    case "doorKey":
    case "lockKey":
      pen.glyph("key", at, scale * 0.86, colour, -Math.PI / 4, 2.8);
      break;
    case "arrow":
      pen.glyph("arrow", at, scale * 0.7, colour, (ground.amount * Math.PI) / 2);
      break;
    default:
      pen.glyph(ground.kind, at, scale * 0.7, colour);
  }
}

export function drawTiles(pen: Pen, scene: Scene): void {
  if (pen.scale < SMALLEST_FOR_GRID) return;
  drawGrid(pen);
  drawWallFaces(pen, scene);
}

/** Keys go over a route, which would hide them, and all else under it. */
export function drawSymbols(pen: Pen, scene: Scene, overlay: Overlay | null, keys: boolean): void {
  if (pen.scale < SMALLEST_FOR_SYMBOLS || scene.grounds.length === 0) return;
  for (const cell of cellsIn(pen.camera.visible)) {
    const ground = groundAt(scene, cell);
    if (!ground || isWall(scene, cell) || /door|lock/.test(ground.kind) !== keys) continue;
    if (keys) {
      const [hue, share] = groundStyle(ground);
      if (share === 1) pen.rectangle(cell, [1, 1], 1, pen.scale / 8);
      else pen.circle(centreOf(cell), pen.scale * 0.46);
      pen.fill(css(pen.palette[share === 1 ? hue : "floor"]));
    }
    drawSymbol(pen, ground, centreOf(cell), typeof overlay?.heat === "number");
  }
}

export function drawFlow(pen: Pen, { flow, ...size }: Overlay): void {
  if (!flow) return;
  const gap = Math.ceil(SMALLEST_FOR_TEXTURE / pen.scale);
  const { first, last } = pen.camera.visible;
  for (let y = first[1] - (first[1] % gap); y <= last[1]; y += gap) {
    for (let x = first[0] - (first[0] % gap); x <= last[0]; x += gap) {
      const at = 2 * indexOf(size, [x, y]);
      const [across, down] = [flow[at] ?? 0, flow[at + 1] ?? 0];
      if (across === 0 && down === 0) continue;
      const length = Math.max(pen.scale * 0.5, 11);
      pen.glyph(
        "arrow",
        centreOf([x, y]),
        length,
        "rgb(16 24 48 / 0.7)",
        Math.atan2(across, -down),
      );
    }
  }
}

export function drawMarkers(pen: Pen, scene: Scene, isEnd: (cell: Cell) => boolean): void {
  const { palette, scale } = pen;
  for (const marker of scene.markers.slice(0, MOST_NAMES)) {
    const { name, first, last } = marker;
    if (name.length === 1 && isOneCell(marker)) {
      if (isEnd(first) || groundAt(scene, first) || scale < SMALLEST_FOR_SYMBOLS) continue;
      pen.text(name, centreOf(first), scale * 0.6, css(palette.pink), css(palette.floor, 0.6));
      continue;
    }
    if (!isEnd(first)) {
      pen.rectangle(first, [last[0] - first[0] + 1, last[1] - first[1] + 1], 1, 3);
      pen.stroke(css(palette.pink), 1.5);
    }
    const above: Cell = [(first[0] + last[0] + 1) / 2, first[1] - 11 / scale];
    const label = name.length > 32 ? `${name.slice(0, 31)}…` : name;
    pen.text(label, above, 12, css(palette.text), css(palette.floor, 0.85));
  }
}
