// What is asked. The worker's call and the command that the page shows are both made from this.

import type { Catalogue } from "./catalogue";
import type { Draft } from "./draft";
import { firstWord, isComplete, keyOf, optionOf, type Settings, withUses } from "./settings";
import { holds } from "./source";
import { namedSymbols } from "./symbols";

export interface Request extends Draft {
  /** The options that the question is given, by their names. */
  readonly given: Settings;
  /** The keys of the settings that it has no use for. */
  readonly unused: readonly string[];
}

function isUsed(catalogue: Catalogue, { question, settings }: Draft, key: string): boolean {
  const option = optionOf(key);
  // A flow field runs to its goal, and may not be given a start.
  if (question === "distance" && key === "from" && settings["distance.to"]) return false;
  return catalogue.question(question).options.includes(option) && keyOf(question, option) === key;
}

/** Ice is no wall to `block`, which takes no --ice, but the reader has to be told so. */
function withSymbolsFreed(catalogue: Catalogue, draft: Draft, given: Settings): Settings {
  const { rows } = draft.source;
  const known = namedSymbols(catalogue, given);
  const listed = (firstWord(given, "free") ?? "") + (firstWord(given, "wall") ?? "");
  const unknown = [...namedSymbols(catalogue, draft.settings)].filter(
    (symbol) => rows && !known.has(symbol) && !listed.includes(symbol) && holds(rows, symbol),
  );
  if (unknown.length === 0) return given;
  return withUses(given, "free", [[(firstWord(given, "free") ?? "") + unknown.join("")]]);
}

export function requestOf(catalogue: Catalogue, draft: Draft): Request {
  let given: Settings = {};
  const unused: string[] = [];
  for (const [key, uses] of Object.entries(draft.settings)) {
    if (isUsed(catalogue, draft, key))
      given = withUses(given, optionOf(key), uses.filter(isComplete));
    else unused.push(key);
  }
  return { ...draft, given: withSymbolsFreed(catalogue, draft, given), unused };
}
