// Makes the scene. It shows every setting, whether the question uses it or not.

import type { GridMap, Labyrinth } from "labyrinth-grid";
import type { Catalogue } from "../model/catalogue";
import type { Request } from "../model/request";
import type { Ground, GroundKind, Place, Scene } from "../model/scene";
import { isComplete } from "../model/settings";
import { ARROWS, DIGITS } from "../model/symbols";
import { boxesOf, members, suggestionOf, unlessRefused } from "./places";

const MOST_GROUNDS = 255;

/** What each word of an option is drawn as. Where they overlap, the later shows. */
const KINDS: Readonly<Record<string, readonly GroundKind[]>> = {
  noBuild: ["noBuild"],
  cost: ["terrain"],
  ice: ["ice"],
  exitTo: ["oneWay"],
  enterFrom: ["oneWay"],
  holes: ["hole"],
  link: ["link", "linkEnd"],
  lock: ["lock"],
  lockKey: ["lockKey"],
  door: ["door", "doorKey"],
};

/** Each ground, with the text that selects its cells. */
function* groundsOf(catalogue: Catalogue, request: Request): Generator<[Ground, string]> {
  const { settings, source } = request;
  if (settings.weighted && source.rows) {
    for (const digit of DIGITS) {
      yield [{ kind: "terrain", key: "weighted", use: 0, word: 0, amount: Number(digit) }, digit];
    }
  }
  for (const [amount, arrow] of [...(settings.arrows ? ARROWS : "")].entries()) {
    yield [{ kind: "arrow", key: "arrows", use: 0, word: 0, amount }, arrow];
  }
  for (const [key, kinds] of Object.entries(KINDS)) {
    const prefix = catalogue.option(key).type === "place" ? "at:" : "";
    for (const [use, words] of (settings[key] ?? []).entries()) {
      if (!isComplete(words)) continue;
      for (const [word, kind] of kinds.entries()) {
        yield [{ kind, key, use, word, amount: Number(words[1]) }, prefix + words[word]];
      }
    }
  }
}

/** A file's own costs: as themselves if each is a digit, else as shades from cheapest to dearest. */
function layCosts({ costs }: GridMap, ground: Uint8Array): Ground[] {
  const finite = costs.filter(Number.isFinite);
  const least = finite.reduce((one, other) => Math.min(one, other), Number.POSITIVE_INFINITY);
  const most = finite.reduce((one, other) => Math.max(one, other), 0);
  const steps = DIGITS.length;
  const areDigits = least >= 1 && most <= steps && finite.every(Number.isInteger);
  const stepOf = (cost: number): number =>
    areDigits ? cost : 1 + Math.round(((steps - 1) * (cost - least)) / (most - least || 1));
  for (const [index, cost] of costs.entries()) {
    if (Number.isFinite(cost) && stepOf(cost) > 1) ground[index] = stepOf(cost);
  }
  return Array.from({ length: steps }, (_, step) => ({
    key: "weighted",
    use: 0,
    word: 0,
    kind: areDigits ? "terrain" : "relief",
    amount: areDigits ? step + 1 : step / (steps - 1),
  }));
}

function layGrounds(catalogue: Catalogue, request: Request, map: GridMap) {
  const ground = new Uint8Array(map.width * map.height);
  const isWeighted = request.given.weighted && !request.source.rows;
  const grounds = isWeighted ? layCosts(map, ground) : [];
  for (const [one, cells] of groundsOf(catalogue, request)) {
    const mask = unlessRefused(() => map.select(cells));
    if (!mask?.includes(1) || grounds.length === MOST_GROUNDS) continue;
    grounds.push(one);
    for (const index of members(mask)) ground[index] = grounds.length;
  }
  return { ground, grounds };
}

function placesOf(catalogue: Catalogue, { settings }: Request, map: GridMap): Place[] {
  return Object.entries(settings)
    .filter(([key]) => catalogue.option(key).type === "place")
    .flatMap(([key, uses]) =>
      uses.map(([place], use) => ({ key, use, boxes: place ? boxesOf(map, place) : [] })),
    );
}

export function survey(
  lab: Labyrinth,
  catalogue: Catalogue,
  request: Request,
  map: GridMap,
): Scene {
  return {
    lineage: request.source.lineage,
    width: map.width,
    height: map.height,
    format: map.format ?? "",
    resolution: map.frame?.resolution ?? null,
    walls: map.walls,
    ...layGrounds(catalogue, request, map),
    places: placesOf(catalogue, request, map),
    suggested: { start: suggestionOf(lab, map, "start"), goal: suggestionOf(lab, map, "goal") },
    markers: lab.show(map).markers.map(({ name, className, first, last }) => ({
      name: name || className,
      first,
      last,
    })),
  };
}
