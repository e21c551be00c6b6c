// Brushes write symbols into a text grid, and add the options that give them their meaning.

import type { Catalogue } from "./catalogue";
import type { Draft } from "./draft";
import type { Cell } from "./geometry";
import { type Settings, type Use, withUse, withUses } from "./settings";
import { FLOOR, holds, WALL, withRows } from "./source";
import { namedSymbols, symbolsOf } from "./symbols";

export type Brush =
  | { readonly kind: "wall" | "floor" | "ice" | "holes" | "lock" | "lockKey" }
  | { readonly kind: "terrain"; readonly cost: number }
  /** `letter` is the door's: one of `doorLetters`. */
  | { readonly kind: "door" | "doorKey"; readonly letter: string };

type Rows = readonly string[];

/** Neither list has a letter that a reader takes for an end, an arrow or a wall. */
const DOOR_LETTERS = "DABFHJMNQRTUWYZ";
const LAST_DOORS_FIRST = [...DOOR_LETTERS].reverse().join("");
export const SPARE_SYMBOLS = `~*%=&?${LAST_DOORS_FIRST}${LAST_DOORS_FIRST.toLowerCase()}`;
const FAVOURITES = { ice: "~", holes: "O", lock: "L", lockKey: "k" };

export const symbolAt = (rows: Rows, [x, y]: Cell): string => rows[y]?.charAt(x) ?? "";

export function withSymbol(rows: Rows, cells: Iterable<Cell>, symbol: string): Rows {
  const changed = new Map<number, string[]>();
  for (const [x, y] of cells) {
    const old = symbolAt(rows, [x, y]);
    if (old === "" || old === symbol) continue;
    const row = changed.get(y) ?? [...(rows[y] ?? "")];
    row[x] = symbol;
    changed.set(y, row);
  }
  return changed.size === 0 ? rows : rows.map((row, y) => changed.get(y)?.join("") ?? row);
}

const isPaintable = (use: Use): boolean => use.every((word) => word.length === 1);

function spareTest(catalogue: Catalogue, rows: Rows, settings: Settings) {
  const named = namedSymbols(catalogue, settings);
  return (symbol: string): boolean => !named.has(symbol) && !holds(rows, symbol);
}

/** The doors that can be painted, each with its use of --door. The last may be a new one. */
export function doorLetters(
  catalogue: Catalogue,
  { source, settings }: Draft,
): Map<string, number> {
  const uses = settings.door ?? [];
  const letters = new Map<string, number>();
  for (const [index, use] of uses.entries()) {
    if (use[0] && isPaintable(use)) letters.set(use[0], index);
  }
  const isSpare = spareTest(catalogue, source.rows ?? [], settings);
  const spare = [...DOOR_LETTERS].find((one) => isSpare(one) && isSpare(one.toLowerCase()));
  return spare ? letters.set(spare, uses.length) : letters;
}

/** A brush's symbol, and the settings under which it has that meaning. */
function dip(catalogue: Catalogue, rows: Rows, settings: Settings, brush: Brush) {
  const isSpare = spareTest(catalogue, rows, settings);
  switch (brush.kind) {
    case "wall":
      return { symbol: WALL, settings };
    case "floor":
      return { symbol: FLOOR, settings };
    case "terrain":
      return { symbol: String(brush.cost), settings: withUses(settings, "weighted", [[]]) };
    case "door":
    case "doorKey": {
      const word = brush.kind === "door" ? 0 : 1;
      const known = settings.door?.find((use) => use[0] === brush.letter && isPaintable(use));
      if (known) return { symbol: known[word], settings };
      const letters = [brush.letter, brush.letter.toLowerCase()];
      const pair = letters.every(isSpare) ? letters : [];
      return { symbol: pair[word], settings: withUse(settings, "door", pair) };
    }
    default: {
      const known = settings[brush.kind]?.find(isPaintable);
      if (known) return { symbol: known[0], settings };
      const symbol = [...(FAVOURITES[brush.kind] + SPARE_SYMBOLS)].find(isSpare);
      return { symbol, settings: withUse(settings, brush.kind, [symbol ?? ""]) };
    }
  }
}

/** Drops each use whose last symbol has just been painted over. */
function pruned(catalogue: Catalogue, settings: Settings, before: Rows, after: Rows): Settings {
  let kept = settings;
  for (const [key, uses] of Object.entries(settings)) {
    const isAlive = (use: Use): boolean => {
      const symbols = [...symbolsOf(catalogue, key, use)];
      const isIn = (rows: Rows): boolean => symbols.some((symbol) => holds(rows, symbol));
      return isIn(after) || !isIn(before);
    };
    kept = withUses(kept, key, uses.filter(isAlive));
  }
  return kept;
}

/** Returns the same draft if nothing changes, as when no symbol is left for a new brush. */
export function painted(catalogue: Catalogue, draft: Draft, brush: Brush, cells: Cell[]): Draft {
  const before = draft.source.rows;
  if (!before) return draft;
  const { symbol, settings } = dip(catalogue, before, draft.settings, brush);
  const after = symbol ? withSymbol(before, cells, symbol) : before;
  if (after === before) return draft;
  return {
    ...draft,
    source: withRows(draft.source, after),
    settings: pruned(catalogue, settings, before, after),
  };
}
