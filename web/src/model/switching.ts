// What becomes of the settings when another question or another map is chosen.

import type { Catalogue } from "./catalogue";
import type { Draft } from "./draft";
import { placesOf } from "./ends";
import type { Scene } from "./scene";
import { keyOf, type Settings, withUses } from "./settings";
import type { Files, Source } from "./source";

/** A question that requires an option is given a first value, so that there is an answer to see. */
export function withQuestion(draft: Draft, scene: Scene | null, question: string): Draft {
  let { settings } = draft;
  if (question === "placements" && !settings.footprint) {
    settings = withUses(settings, "footprint", [["2x2"]]);
  }
  const rows = keyOf(question, "from");
  if (question === "matrix" && !settings[rows] && scene) {
    const places = [...placesOf(draft, scene, "start"), ...placesOf(draft, scene, "goal")];
    settings = withUses(settings, rows, places);
  }
  return { ...draft, question, settings };
}

/** A file of options that is opened is meant to be used, unless there are several. */
export function withConfig(settings: Settings, files: Files): Settings {
  const [config, ...others] = [...files.keys()].filter((name) => name.endsWith(".toml"));
  return config && others.length === 0 ? withUses(settings, "config", [[config]]) : settings;
}

/** Settings speak of one map's cells, so another starts afresh. */
export function withSource(catalogue: Catalogue, draft: Draft, source: Source): Draft {
  const settings = withConfig({}, source.files);
  const canStay = catalogue.question(draft.question).required.length === 0;
  return { source, settings, question: canStay ? draft.question : "route" };
}
