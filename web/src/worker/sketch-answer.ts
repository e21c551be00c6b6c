// What each question's answer looks like.

import type { GridMap, Results } from "labyrinth-grid";
import type { Size } from "../model/geometry";
import { inCells } from "../model/lengths";
import type { Overlay } from "../model/overlay";
import { firstWord, type Settings } from "../model/settings";
import { MOST_POINTS, Sketch } from "./sketch";
import { sketchFaces } from "./sketch-faces";
import { type Mover, middleOf, sketchMoves } from "./sketch-route";

interface Subject {
  readonly map: GridMap;
  readonly given: Settings;
}

function sizeOf({ map, given }: Subject, option: string): Size {
  const text = inCells(firstWord(given, option) ?? "1", "size", map.frame?.resolution ?? null);
  const [width = 1, height = width] = text.split(/x/i).map(Number);
  return { width, height };
}

function moverOf(subject: Subject): Mover {
  const radius = firstWord(subject.given, "radius") ?? "0";
  const resolution = subject.map.frame?.resolution ?? null;
  return { ...sizeOf(subject, "agent"), radius: Number(inCells(radius, "length", resolution)) };
}

type Sketchers = {
  readonly [Name in keyof Results]?: (on: Sketch, result: Results[Name], of: Subject) => void;
};

const SKETCHERS: Sketchers = {
  route(sketch, { from, moves, nearest, waypoints }, subject) {
    const mover = moverOf(subject);
    if (from) sketchMoves(sketch, from, moves, mover);
    sketch.pins("nearest", [nearest]);
    if (!waypoints?.length || waypoints.length > MOST_POINTS) return;
    const points = waypoints.map((cell) => middleOf(cell, mover));
    sketch.mark({ shape: "lines", ink: "waypoint", lines: [points] });
    for (const at of points) sketch.mark({ shape: "pin", ink: "waypoint", at });
  },
  distance(sketch, { field, flow, farthest, maxCost }) {
    if (maxCost !== null) sketch.heat(field, maxCost);
    if (flow?.length) sketch.flow = flow;
    sketch.pins("farthest", [farthest]);
  },
  clearance(sketch, { gap }) {
    sketch.pins("gap", [gap]);
  },
  block(sketch, { at, side }) {
    if (at && side) sketch.mark({ shape: "block", ink: "obstacle", at, side });
  },
  placements(sketch, { blocking, allowed, detours }, subject) {
    if (detours) sketch.tintWhere("allowed", (at) => allowed?.[at] === 1);
    sketch.tint("detour", detours?.map((detour) => detour.at) ?? []);
    sketch.tint("footprint", blocking, sizeOf(subject, "footprint"));
    sketch.tint("obstacle", blocking);
  },
  cut(sketch, { cells }) {
    if (cells.length > 64) sketch.tint("obstacle", cells);
    else for (const at of cells) sketch.mark({ shape: "block", ink: "obstacle", at, side: 1 });
  },
  reach(sketch, { reachable, targets }, { map: { walls } }) {
    sketch.tintWhere("outOfReach", (at) => !walls[at] && !reachable[at]);
    const cellsOf = (missed: boolean) =>
      targets.filter(({ cost }) => (cost === null) === missed).map(({ at }) => at);
    sketch.pins("reached", cellsOf(false));
    sketch.pins("missed", cellsOf(true));
  },
  stuck(sketch, { cells, from, to, moves }, subject) {
    sketch.tint("stuck", cells);
    if (from) sketchMoves(sketch, from, moves, moverOf(subject));
    sketch.pins("lost", [to]);
  },
  walls(sketch, { reachable }, { map, given }) {
    const entrances = (given.entrance ?? []).map(([place]) => map.select(`at:${place}`));
    sketchFaces(sketch, map.walls, reachable, entrances);
  },
};

export function sketchAnswer<Name extends keyof Results>(
  question: Name,
  result: Results[Name],
  subject: Subject,
): Overlay {
  const sketch = new Sketch(subject.map);
  SKETCHERS[question]?.(sketch, result, subject);
  return sketch.finish();
}
