// Which symbols of a text grid the settings give a meaning.

import type { Catalogue } from "./catalogue";
import type { Settings, Use } from "./settings";
import { FLOOR, WALL } from "./source";

export const DIGITS = "123456789";
export const ARROWS = "^>v<";

/** Whether a word of type "cells" lists symbols, as against a form such as at:4,7. */
export const listsSymbols = (word: string): boolean => word !== "own" && !/^[a-z]+:/.test(word);

export function symbolsOf(catalogue: Catalogue, key: string, use: Use): string {
  if (key === "weighted") return DIGITS;
  if (key === "arrows") return ARROWS;
  if (catalogue.isForReading(key)) return "";
  const types = catalogue.wordTypes(key);
  return use.filter((word, index) => types[index] === "cells" && listsSymbols(word)).join("");
}

export function namedSymbols(catalogue: Catalogue, settings: Settings): Set<string> {
  const lists = Object.entries(settings).flatMap(([key, uses]) =>
    uses.map((use) => symbolsOf(catalogue, key, use)),
  );
  const symbols = new Set(lists.join(""));
  symbols.delete(WALL);
  symbols.delete(FLOOR);
  return symbols;
}
