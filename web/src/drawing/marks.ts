// The lines and pins of an answer, and the ends. All keep a least size, to show on any map.

import type { End } from "../model/ends";
import { type Cell, clamp, isOneCell } from "../model/geometry";
import type { Ink, Mark } from "../model/overlay";
import { css, INK_STYLES } from "./palette";
import type { Pen } from "./pen";

const colourOf = (pen: Pen, ink: Ink, opacity = 1): string =>
  css(pen.palette[INK_STYLES[ink][0]], opacity);

function widthOf({ scale }: Pen, ink: Ink): number {
  if (ink === "face") return clamp(scale / 8, 1, 4);
  return clamp(scale * 0.22, 2.2, 9) * (ink === "waypoint" ? 0.7 : 1);
}

export const endRadius = (scale: number): number => clamp(scale * 0.42, 7, 40);

function drawLeap(pen: Pen, ink: Ink, from: Cell, to: Cell): void {
  const width = widthOf(pen, ink);
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  if (ink === "jump") {
    const rise = Math.min(0.6 + length / 5, 2);
    const [x, y] = [from[0] + across / 2, from[1] + down / 2];
    pen.trace([[from]]);
    const top: Cell = down === 0 ? [x, y - rise] : [x + rise, y];
    pen.context.quadraticCurveTo(...pen.pixel(top), ...pen.pixel(to));
  } else {
    pen.trace([[from, to]]);
  }
  pen.stroke(colourOf(pen, ink), width, ink === "link" ? [0, 2 * width] : []);
  if (ink !== "slide" && ink !== "glide") return;
  const count = Math.min(Math.ceil((length * pen.scale) / 90), length / 2, 200);
  const [dx, dy] = [(across / length) * 1.3, (down / length) * 1.3].map(
    (d) => (d * width) / pen.scale,
  ) as [number, number];
  const chevrons = Array.from({ length: count }, (_, index): Cell[] => {
    const share = (index + 0.5) / Math.floor(count);
    const [x, y] = [from[0] + across * share + dx / 2, from[1] + down * share + dy / 2];
    return [
      [x - dx - dy, y - dy + dx],
      [x, y],
      [x - dx + dy, y - dy - dx],
    ];
  });
  pen.trace(chevrons);
  pen.stroke(colourOf(pen, ink), width * 0.7);
}

function drawBlock(pen: Pen, ink: Ink, at: Cell, side: number): void {
  const pixels = side * pen.scale;
  pen.rectangle(at, [side, side], pixels > 12 ? 1 : -1, Math.min(pixels / 8, 5));
  pen.fill(colourOf(pen, ink));
  const middle: Cell = [at[0] + side / 2, at[1] + side / 2];
  if (pixels >= 12) {
    pen.glyph("cross", middle, Math.min(pixels * 0.8, 40), "#fff");
  } else {
    pen.circle(middle, 16);
    pen.stroke(colourOf(pen, ink), 2);
  }
}

function drawPin(pen: Pen, ink: Ink, at: Cell): void {
  const radius = endRadius(pen.scale);
  const colour = colourOf(pen, ink);
  if (ink === "waypoint") {
    pen.circle(at, clamp(pen.scale * 0.2, 3.5, 8));
    pen.fill(colour);
  } else if (ink === "reached" || ink === "missed" || ink === "lost") {
    // A badge at the cell's corner leaves in view what the cell holds.
    const badge: Cell = [at[0] + 0.36, at[1] - 0.36];
    const size = clamp(pen.scale * 0.27, 6, 14);
    pen.circle(badge, size);
    pen.fill(colour);
    pen.stroke(css(pen.palette.floor), 1.5);
    pen.glyph(ink === "reached" ? "tick" : "cross", badge, size * 1.7, "#fff", 0, 3.2);
  } else {
    pen.circle(at, ink === "gap" ? Math.max(radius * 1.6, 14) : radius * 0.85);
    pen.fill(colourOf(pen, ink, 0.2));
    pen.stroke(colour, 3);
  }
}

export function drawMark(pen: Pen, mark: Mark): void {
  switch (mark.shape) {
    case "lines":
      pen.trace(mark.lines);
      pen.stroke(colourOf(pen, mark.ink), widthOf(pen, mark.ink));
      break;
    case "trail":
      pen.trace([mark.points]);
      pen.stroke(colourOf(pen, mark.ink, INK_STYLES[mark.ink][1]), mark.width * pen.scale);
      break;
    case "leap":
      drawLeap(pen, mark.ink, mark.from, mark.to);
      break;
    case "block":
      drawBlock(pen, mark.ink, mark.at, mark.side);
      break;
    case "pin":
      drawPin(pen, mark.ink, mark.at);
  }
}

export const middleOfEnd = ({ box: { first, last } }: End): Cell => [
  (first[0] + last[0] + 1) / 2,
  (first[1] + last[1] + 1) / 2,
];

export function drawEnd(pen: Pen, end: End, isSmall: boolean): void {
  const colour = pen.palette[end.role === "start" ? "green" : "yellow"];
  const { first, last } = end.box;
  if (!isOneCell(end.box)) {
    pen.rectangle(first, [last[0] - first[0] + 1, last[1] - first[1] + 1]);
    pen.fill(css(colour, 0.35));
  }
  const [x, y] = middleOfEnd(end);
  const radius = isSmall ? Math.max(pen.scale * 0.42, 4) : endRadius(pen.scale);
  const reach = (1.2 * radius) / pen.scale;
  if (end.role === "start") {
    pen.circle([x, y], radius);
  } else {
    const corners: Cell[] = [
      [x - reach, y],
      [x, y - reach],
      [x + reach, y],
      [x, y + reach],
    ];
    pen.trace([corners]);
    pen.context.closePath();
  }
  pen.fill(css(colour));
  pen.stroke(end.role === "start" ? "#04503b" : "#6b5400", isSmall ? 1 : 1.5);
  if (radius < 9) return;
  const [letter, ink] = end.role === "start" ? ["S", "#fff"] : ["G", "#3d3000"];
  pen.text(letter, [x, y], radius * 1.1, ink);
}
