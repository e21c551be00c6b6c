// A request in the library's terms: its map, and its options.

import type { GridMap, Labyrinth } from "labyrinth-grid";
import type { Catalogue } from "../model/catalogue";
import type { Request } from "../model/request";
import type { Settings } from "../model/settings";
import { contentOf } from "../model/source";
import { ARROWS } from "../model/symbols";
import { contentsOf, Shelf } from "./shelf";

export type Options = Record<string, unknown>;

export function optionsOf(
  catalogue: Catalogue,
  settings: Settings,
  isWanted: (name: string) => boolean = () => true,
): Options {
  // Warnings are read from the map and the result.
  const options: Options = { onWarning: () => {} };
  for (const [name, uses] of Object.entries(settings)) {
    if (!isWanted(name)) continue;
    const values = uses.map((use) => (use.length === 2 ? use : (use[0] ?? true)));
    options[name] = catalogue.option(name).repeats ? values : values[0];
  }
  return options;
}

/** The cells that rules name, which join the legend. */
function namedCells(catalogue: Catalogue, given: Settings): string[] {
  return Object.entries(given).flatMap(([name, uses]) => {
    if (name === "arrows") return [ARROWS];
    if (catalogue.isTakenOnLoading(name)) return [];
    const types = catalogue.wordTypes(name);
    return uses.flatMap((use) =>
      use.filter((word, index) => types[index] === "cells" && !/^(own$|via:)/.test(word)),
    );
  });
}

/** Keeps the last map, since most changes leave it as it is. */
export class Reader {
  shelf = new Shelf(new Map());
  #last: { key: string; map: GridMap } | undefined;

  constructor(
    private readonly lab: Labyrinth,
    private readonly catalogue: Catalogue,
  ) {}

  read({ source, given }: Request): GridMap {
    const catalogue = this.catalogue;
    const options = {
      ...optionsOf(catalogue, given, (name) => catalogue.isTakenOnLoading(name)),
      named: namedCells(catalogue, given),
    };
    const key = JSON.stringify([source.revision, options]);
    if (this.#last?.key === key) return this.#last.map;
    this.#last = undefined;
    this.shelf = new Shelf(source.files);
    const content = contentsOf(contentOf(source));
    const map = this.lab.parseMap(content, {
      ...options,
      name: source.name,
      files: this.shelf.fetch,
    });
    this.#last = { key, map };
    return map;
  }

  /** What is left for the question, once the map has been read. */
  optionsFor({ question, given }: Request): Options {
    const { catalogue } = this;
    const taken = catalogue.definitions.questions.find(({ name }) => name === question)?.options;
    // A file of options is read again for the question, and what was typed must again win over it.
    const isLeft = (name: string): boolean =>
      given.config ? taken?.includes(name) === true : !catalogue.isTakenOnLoading(name);
    return optionsOf(catalogue, given, isLeft);
  }
}
