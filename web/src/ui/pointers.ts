// The mouse, a pen and fingers on the map.

import type { Cell } from "../model/geometry";
import type { Stage } from "./stage";
import type { Toolbox } from "./toolbox";

/** In CSS pixels. A finger that has not left this may be the first of two, so it does not paint. */
const FINGER_SLACK = 8;
const BUTTONS = { middle: 1, right: 2 };

type Drag = (pixel: Cell) => void;

const distance = (one: Cell, other: Cell): number =>
  Math.hypot(one[0] - other[0], one[1] - other[1]);

function panFrom(stage: Stage, first: Cell): Drag {
  let last = first;
  return (pixel) => {
    stage.pan(pixel[0] - last[0], pixel[1] - last[1]);
    last = pixel;
  };
}

function beginDrag(stage: Stage, toolbox: Toolbox, event: PointerEvent, first: Cell): Drag {
  if (event.button === BUTTONS.middle) return panFrom(stage, first);
  const end = stage.endNear(first, event.pointerType === "touch" ? FINGER_SLACK : 0);
  const gesture =
    event.button === BUTTONS.right ? toolbox.beginErasing(end) : toolbox.begin(end, event.shiftKey);
  if (!gesture) return panFrom(stage, first);
  // An end may be grasped from beside its cell, and must not jump there.
  if (!end) gesture(stage.camera.cellAt(first));
  return (pixel) => gesture(stage.camera.cellAt(pixel));
}

/** One finger has moved from `before` to `after`, and the other rests at `other`. */
function pinch(stage: Stage, before: Cell, after: Cell, other: Cell): void {
  stage.pan((after[0] - before[0]) / 2, (after[1] - before[1]) / 2);
  const middle: Cell = [(after[0] + other[0]) / 2, (after[1] + other[1]) / 2];
  stage.zoom(Math.max(distance(after, other), 1) / Math.max(distance(before, other), 1), middle);
}

export function followPointers(stage: Stage, toolbox: Toolbox): void {
  const { canvas } = stage;
  const held = new Map<number, Cell>();
  let undecided: { event: PointerEvent; first: Cell } | null = null;
  let drag: Drag | null = null;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Cell => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const decide = (): void => {
    if (undecided) drag = beginDrag(stage, toolbox, undecided.event, undecided.first);
    undecided = null;
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixelOf(event));
    drag = null;
    undecided = held.size === 1 ? { event, first: pixelOf(event) } : null;
    if (event.pointerType !== "touch") decide();
  };
  canvas.onpointermove = (event) => {
    const [before, pixel] = [held.get(event.pointerId), pixelOf(event)];
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    if (before) held.set(event.pointerId, pixel);
    if (before && other) pinch(stage, before, pixel, other);
    if (undecided && distance(undecided.first, pixel) > FINGER_SLACK) decide();
    drag?.(pixel);
    if (event.pointerType === "touch") return;
    stage.pointAt(stage.camera.cellAt(pixel));
    const grasps = toolbox.tool === "move" || stage.endNear(pixel, 0);
    if (!before) canvas.style.cursor = grasps ? "grab" : "crosshair";
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (event.type === "pointerup") decide();
    held.delete(event.pointerId);
    [drag, undecided] = [null, null];
  };
  canvas.onpointerleave = () => stage.pointAt(null);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    // A touchpad's pinch comes as small turns of the wheel with Ctrl.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const turn = Math.max(-0.4, Math.min(0.4, pixels / (event.ctrlKey ? 100 : 500)));
    stage.zoom(Math.exp(-turn), pixelOf(event));
  };
}
