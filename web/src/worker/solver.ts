// Answers a request, and keeps the result for whoever then saves it.

import type { GridMap, Labyrinth, Problem as ProblemName, Results } from "labyrinth-grid";
import type { Catalogue } from "../model/catalogue";
import { caseName } from "../model/command";
import type { Cell } from "../model/geometry";
import type { Overlay } from "../model/overlay";
import { PROBLEMS, type Problem } from "../model/problems";
import type { Request } from "../model/request";
import type { Role } from "../model/scene";
import { firstWord, type Settings } from "../model/settings";
import { contentOf } from "../model/source";
import { boxesOf, suggestionOf, unlessRefused } from "./places";
import { optionsOf, type Reader } from "./reading";
import { contentsOf, Refusal } from "./shelf";
import { sketchAnswer } from "./sketch-answer";

export interface Answer {
  readonly question: string;
  readonly lineage: number;
  /** What the program prints. */
  readonly summary: string;
  readonly warnings: readonly string[];
  readonly milliseconds: number;
  readonly overlay: Overlay | null;
}

export type Export = "svg" | "png" | "json";
export type OnProgress = (share: number) => void;

function timed<Value>(work: () => Value): [Value, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

export class Solver {
  #result: Results[keyof Results] | undefined;

  constructor(
    private readonly lab: Labyrinth,
    private readonly catalogue: Catalogue,
    private readonly reader: Reader,
  ) {}

  solve(request: Request, onProgress: OnProgress): Answer {
    this.#result = undefined;
    const common = { question: request.question, lineage: request.source.lineage };
    const problem = PROBLEMS.get(request.question);
    if (problem) return { ...common, ...this.#judge(problem, request, onProgress) };
    const map = this.reader.read(request);
    const options = { ...this.reader.optionsFor(request), onProgress };
    return { ...common, ...this.#ask(request.question, map, request.given, options) };
  }

  export(kind: Export): string | Uint8Array {
    if (!this.#result) throw new Refusal("there is no answer to save");
    return this.#result[kind]();
  }

  /** A file that is no map, such as one of many cases, goes to the judge as it is. */
  caseOf(request: Request): string | Uint8Array {
    const problem = PROBLEMS.get(request.question);
    const map = request.source.rows
      ? this.reader.read(request)
      : unlessRefused(() => this.reader.read(request));
    if (!problem || !map) return contentsOf(contentOf(request.source));
    const roles: Role[] = problem.hasEnds ? ["start", "goal"] : [];
    const ends = roles.map((role) => this.#endOfCase(request, map, role));
    return problem.write({ width: map.width, height: map.height, walls: map.walls }, ends);
  }

  #endOfCase({ given }: Request, map: GridMap, role: Role): Cell {
    const place = firstWord(given, role === "start" ? "from" : "to");
    const boxes = place ? boxesOf(map, place) : suggestionOf(this.lab, map, role)?.boxes;
    if (!boxes?.[0]) throw new Refusal(`the case needs a ${role}: place one on the map`);
    return boxes[0].first;
  }

  #ask(question: string, map: GridMap, given: Settings, options: Record<string, unknown>) {
    const name = question as keyof Results;
    const [result, milliseconds] = timed(() => this.lab.ask(name, map, options));
    this.#result = result;
    return {
      summary: result.summary(),
      warnings: [...new Set([...map.warnings, ...result.warnings])],
      milliseconds,
      overlay: sketchAnswer(name, result, { map, given }),
    };
  }

  #judge(problem: Problem, request: Request, onProgress: OnProgress) {
    const text = this.caseOf(request);
    const warnings: string[] = [];
    const onWarning = (warning: string) => warnings.push(warning);
    const [verdicts, milliseconds] = timed(() =>
      this.lab.judge(request.question as ProblemName, text, { onProgress, onWarning }),
    );
    const drawn = unlessRefused(() => {
      const map = this.lab.parseMap(text, { name: caseName(request), onWarning: () => {} });
      const given = problem.drawnWith(map);
      return this.#ask(problem.drawnAs, map, given, optionsOf(this.catalogue, given));
    });
    return {
      overlay: drawn?.overlay ?? null,
      summary: verdicts.join("\n"),
      warnings,
      milliseconds,
    };
  }
}
