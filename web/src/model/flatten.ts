// Before any other map is painted, it becomes a text grid that gives the same answers.

import type { Catalogue } from "./catalogue";
import type { Draft } from "./draft";
import { type Cell, cellAt, indexOf, isOneCell, placeText } from "./geometry";
import { inCells } from "./lengths";
import { SPARE_SYMBOLS, symbolAt } from "./painting";
import type { Ground, Role, Scene } from "./scene";
import { type Settings, type Use, withUses } from "./settings";
import { FLOOR, WALL, withRows } from "./source";
import { ARROWS } from "./symbols";

/** Under any other option for reading, '#' and '.' may not be wall and floor. */
const HARMLESS = ["free", "inside", "config"];

/** Whether each symbol of the rows is one cell of the scene, and means what a brush takes it to. */
export const isFlat = (catalogue: Catalogue, { source, settings }: Draft, scene: Scene): boolean =>
  source.rows?.length === scene.height &&
  source.rows[0]?.length === scene.width &&
  Object.keys(settings).every((key) => !catalogue.isForReading(key) || HARMLESS.includes(key));

/** A grid of symbols that is being written. */
class Sheet {
  readonly cells: Uint8Array;
  readonly #spare: string[];
  readonly #symbols = new Map<Ground, string>();

  constructor(
    readonly scene: Scene,
    readonly draft: Draft,
  ) {
    const letters = scene.markers.filter((one) => isOneCell(one) && /^[A-WYZa-z@]$/.test(one.name));
    const ends = letters.filter(({ first }) => scene.ground[indexOf(scene, first)] === 0);
    this.#spare = [...SPARE_SYMBOLS].filter((symbol) => !ends.some(({ name }) => name === symbol));
    const codes = [FLOOR, ...scene.grounds.map((ground) => this.#choose(ground))].map((symbol) =>
      symbol.charCodeAt(0),
    );
    const wall = WALL.charCodeAt(0);
    this.cells = scene.ground.map((ground, at) => (scene.walls[at] ? wall : (codes[ground] ?? 0)));
    for (const { first, name } of ends) this.writeOnFloor(first, name);
  }

  #choose(ground: Ground): string {
    if (ground.kind === "noBuild" || ground.kind === "relief") return FLOOR;
    if (ground.key === "arrows") return ARROWS.charAt(ground.amount);
    if (ground.key === "weighted") return String(ground.amount);
    const first = this.scene.ground.indexOf(this.scene.grounds.indexOf(ground) + 1);
    const { rows } = this.draft.source;
    const own =
      rows && first >= 0 ? this.#spare.indexOf(symbolAt(rows, cellAt(this.scene, first))) : 0;
    const symbol = this.#spare.splice(Math.max(own, 0), 1)[0] ?? FLOOR;
    if (symbol !== FLOOR) this.#symbols.set(ground, symbol);
    return symbol;
  }

  writeOnFloor(cell: Cell, symbol: string): boolean {
    const isFloor = this.cells[indexOf(this.scene, cell)] === FLOOR.charCodeAt(0);
    if (isFloor) this.cells[indexOf(this.scene, cell)] = symbol.charCodeAt(0);
    return isFloor;
  }

  symbolFor(key: string, use: number, word: number): string | undefined {
    const ground = this.scene.grounds.find(
      (one) => one.key === key && one.use === use && one.word === word,
    );
    return ground && this.#symbols.get(ground);
  }

  rows(): string[] {
    const { width, height } = this.scene;
    const text = new TextDecoder().decode(this.cells);
    return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
  }
}

/** The same use on the text grid: none if it needs what only the old format holds. */
function translated(catalogue: Catalogue, sheet: Sheet, key: string, use: Use, at: number): Use[] {
  const { scene } = sheet;
  const option = catalogue.option(key);
  if (option.type === "place") {
    const place = scene.places.find((one) => one.key === key && one.use === at);
    return place?.boxes.map((box) => [placeText(box)]) ?? [];
  }
  if (key === "weighted") {
    return scene.grounds.some((one) => one.key === key && one.kind === "terrain") ? [use] : [];
  }
  const words = catalogue.wordTypes(key).map((type, index) => {
    const word = use[index] ?? "";
    if (word === "own") return undefined;
    if (type === "cells") return sheet.symbolFor(key, at, index);
    return type === "length" || option.takesMetres ? inCells(word, type, scene.resolution) : word;
  });
  return words.every((word) => word !== undefined) ? [words] : [];
}

/** The text grid would not suggest the same end, so it is marked or given. */
function withEndKept(sheet: Sheet, settings: Settings, role: Role): Settings {
  const [option, letter] = role === "start" ? ["from", "S"] : ["to", "G"];
  const suggestion = sheet.scene.suggested[role];
  if (!suggestion || settings[option]) return settings;
  const [box, ...more] = suggestion.boxes;
  if (box && more.length === 0 && isOneCell(box)) {
    const code = letter.charCodeAt(0);
    if (sheet.cells[indexOf(sheet.scene, box.first)] === code) return settings;
    if (!sheet.cells.includes(code) && sheet.writeOnFloor(box.first, letter)) return settings;
  }
  const places = suggestion.boxes.map((one) => [placeText(one)]);
  return withUses(settings, option, places);
}

/** `lost` has the flags that could not be carried over. */
export function flattened(catalogue: Catalogue, draft: Draft, scene: Scene) {
  const sheet = new Sheet(scene, draft);
  const lost: string[] = [];
  const isMaze = draft.settings.inside || scene.suggested.start?.isInMaze;
  let settings: Settings = isMaze ? { inside: [[]] } : {};
  for (const [key, uses] of Object.entries(draft.settings)) {
    if (key === "config") lost.push(catalogue.option(key).flag);
    if (catalogue.isForReading(key)) continue;
    const carried = uses.map((use, at) => translated(catalogue, sheet, key, use, at));
    if (carried.some((one) => one.length === 0)) lost.push(catalogue.option(key).flag);
    settings = withUses(settings, key, carried.flat());
  }
  settings = withEndKept(sheet, withEndKept(sheet, settings, "start"), "goal");
  return { draft: { ...draft, source: withRows(draft.source, sheet.rows()), settings }, lost };
}
