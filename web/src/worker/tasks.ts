// All that the page can ask of a worker.

import type { Family, GenerateOptions, Labyrinth } from "labyrinth-grid";
import { Catalogue } from "../model/catalogue";
import type { Request } from "../model/request";
import type { Settings } from "../model/settings";
import { unlessRefused } from "./places";
import { optionsOf, Reader } from "./reading";
import { type Export, type OnProgress, Solver } from "./solver";
import { survey } from "./survey";

export interface Recipe {
  readonly family: string;
  readonly settings: Settings;
}

export function tasksOf(lab: Labyrinth, onProgress: OnProgress) {
  const catalogue = new Catalogue(lab.definitions);
  const reader = new Reader(lab, catalogue);
  const solver = new Solver(lab, catalogue, reader);
  return {
    definitions: (_: null) => lab.definitions,
    survey(request: Request) {
      const map = unlessRefused(() => reader.read(request));
      const scene = map && survey(lab, catalogue, request, map);
      // The library also looks for files that a map does well without, and says nothing of those.
      const isWanted = (name: string) => map?.warnings.some((text) => text.includes(name)) ?? true;
      return { scene, missing: [...reader.shelf.missing].filter(isWanted) };
    },
    solve: (request: Request) => solver.solve(request, onProgress),
    export: (kind: Export) => solver.export(kind),
    writeCase: (request: Request) => solver.caseOf(request),
    generate: ({ family, settings }: Recipe) =>
      lab.generate(family as Family, optionsOf(catalogue, settings) as unknown as GenerateOptions),
  };
}

type Tasks = ReturnType<typeof tasksOf>;
export type Task = keyof Tasks;
export type Input<Name extends Task> = Parameters<Tasks[Name]>[0];
export type Output<Name extends Task> = ReturnType<Tasks[Name]>;

export interface Order {
  readonly wasm: WebAssembly.Module;
  readonly task: Task;
  readonly input: unknown;
}

export type Report =
  | { readonly kind: "started" }
  | { readonly kind: "progress"; readonly share: number }
  | { readonly kind: "done"; readonly value: unknown }
  /** After a crash, as against a refusal, the worker is not used again. */
  | { readonly kind: "refused" | "crashed"; readonly message: string };
