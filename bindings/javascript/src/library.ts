// Puts the public interface together, with a method for each question that the library defines.

import type { GridMap, Labyrinth } from "./api.js";
import type { Pointer } from "./c-api.js";
import type { Engine } from "./engine.js";
import { LabyrinthError } from "./error.js";
import { bytesOf } from "./files.js";
import type { Questions } from "./generated.js";
import { createMap, held, parseMap } from "./maps.js";
import { decode } from "./native.js";
import { Request } from "./request.js";
import { Layout, resultOf } from "./results.js";
import { NativeRouter } from "./routers.js";
import { pass } from "./uses.js";
import type { Callbacks, Result } from "./values.js";

type TextCall = (options: Pointer, text: Pointer, size: Pointer) => number;

export function libraryOf(engine: Engine): Labyrinth {
  const { native, definitions } = engine;
  const { c } = native;
  const layouts = new Map<string, Layout>();
  for (const { name, keys, variant } of definitions.questions) {
    layouts.set(name, new Layout([...keys, ...(variant?.keys ?? [])]));
  }
  // The library refuses an unknown question.
  const layoutOf = (question: string): Layout => layouts.get(question) ?? new Layout([]);

  function ask(question: string, map: GridMap, options?: Callbacks): Result {
    const subject = held(engine, map);
    const request = new Request(definitions, options, subject);
    return resultOf(engine, {
      layout: layoutOf(question),
      warnings: request.warnings,
      live: request.live(),
      replayed: request.replayed(),
      subject: subject.handle,
      call: (handle, answer) =>
        c.lab_ask(native.text(`${question}`), handle, pass(native, request.uses), answer),
    });
  }

  function textFrom(options: Callbacks | undefined, call: TextCall): string {
    const request = new Request(definitions, options, null);
    const take = (): Uint8Array =>
      native.take((text, size) => call(pass(native, request.uses), text, size), request.live());
    return decode(native.enter(take));
  }

  const questions = Object.fromEntries(
    definitions.questions.map(({ name }) => [
      name,
      (map: GridMap, options?: Callbacks) => ask(name, map, options),
    ]),
  );
  return {
    ...(questions as unknown as Questions),
    version: definitions.version,
    definitions,
    ask: ask as Labyrinth["ask"],
    parseMap: (content, options) => parseMap(engine, content, options),
    createMap: (arrays) => createMap(engine, arrays),
    loadMap() {
      throw new LabyrinthError("bad_call", "loadMap needs Node: give the file's bytes to parseMap");
    },
    router: (map, options) =>
      new NativeRouter(engine, held(engine, map), layoutOf("route"), options),
    judge(problem, cases, options) {
      const bytes = bytesOf(cases, "the cases");
      const lines = textFrom(options, (...rest) =>
        c.lab_judge(native.text(`${problem}`), native.copy(bytes), bytes.length, ...rest),
      );
      return lines.split("\n").slice(0, -1);
    },
    generate: (family, options) =>
      textFrom(options, (...rest) => c.lab_generate(native.text(`${family}`), ...rest)),
  };
}
