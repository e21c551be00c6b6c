// Prints src/generated.ts: the types of every question, as the library defines them.
// Standard input is labyrinth.wasm.

import { readFileSync } from "node:fs";
import {
  type CallDefinition,
  camelCase,
  type Definitions,
  type KeyDefinition,
  type OptionDefinition,
  type QuestionDefinition,
  type Shape,
} from "../src/definitions.js";
import { Engine } from "../src/engine.js";

const OPTION_TYPES: Readonly<Record<string, string>> = {
  flag: "boolean",
  whole: "number",
  share: "number",
  measure: "Length",
  length: "Length",
  size: "number | string | readonly [width: number, height: number]",
  bytes: "number | string",
  cost: 'number | "own"',
  place: "OnePlace",
  cells: "Cells",
  values: "number | string | readonly (number | string)[]",
  text: "string",
  path: "string",
};

const KEY_TYPES: Readonly<Record<string, string>> = {
  int32: "number",
  int64: "number",
  number: "number",
  text: "string",
  cell: "Cell",
  point: "Point",
  move: "Move",
  mask: "Uint8Array<ArrayBuffer>",
  field: "Float64Array<ArrayBuffer>",
  flow: "Int8Array<ArrayBuffer>",
  properties: "{ [name: string]: string | number | boolean }",
};

const pascalCase = (name: string): string => camelCase(`-${name}`);
const anyOf = (words: readonly string[]): string =>
  words.map((word) => JSON.stringify(word)).join(" | ");
const comment = (text: string): string => `/** ${text.replaceAll("*/", "* /")} */`;
const block = (head: string, lines: readonly string[]): string =>
  `export interface ${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;

function known(types: Readonly<Record<string, string>>, type: string): string {
  const written = types[type];
  if (!written) throw new Error(`there is no TypeScript for the type ${type}`);
  return written;
}

function optionType({ type, second, choices, repeats, takesMetres }: OptionDefinition): string {
  if (second) return `Pairs<${known(OPTION_TYPES, second)}>`;
  if (choices) return anyOf(choices);
  const one = known(OPTION_TYPES, type === "whole" && takesMetres ? "length" : type);
  if (type === "cells") return "Exclude<Cells, readonly number[]> | readonly OnePlace[]";
  return repeats ? `${one} | readonly ${one}[]` : one;
}

class Writer {
  readonly #records = new Map<string, string>();

  constructor(private readonly definitions: Definitions) {}

  #typeOf(shape: Shape): string {
    const { item, record, keys, words } = shape;
    if (record && keys) this.#records.set(record, block(record, this.#keys(keys)));
    const type = item
      ? `Array<${this.#typeOf(item)}>`
      : (record ?? (words ? anyOf(words) : known(KEY_TYPES, shape.type)));
    return shape.optional ? `${type} | null` : type;
  }

  #keys(keys: readonly KeyDefinition[]): string[] {
    return keys.map(
      (key) => `${camelCase(key.name)}${key.needs ? "?" : ""}: ${this.#typeOf(key)};`,
    );
  }

  #options({ name, options, required }: CallDefinition): string {
    const lines = Object.values(this.definitions.options)
      .filter((option) => options.includes(option.name))
      .flatMap((option) => [
        comment(option.default ? `${option.help}. Default: ${option.default}` : option.help),
        `${option.name}${required.includes(option.name) ? "" : "?"}: ${optionType(option)};`,
      ]);
    return block(`${pascalCase(name)}Options extends Callbacks`, lines);
  }

  #results({ name, keys, variant }: QuestionDefinition): string[] {
    const result = (of: string, own: readonly KeyDefinition[]): string =>
      block(`${pascalCase(of)}Result extends Result`, this.#keys(own));
    return [result(name, keys), ...(variant ? [result(variant.option, variant.keys)] : [])];
  }

  #methods({ name, summary, required, variant }: QuestionDefinition): string[] {
    const type = pascalCase(name);
    const options = `options${required.length ? "" : "?"}: ${type}Options`;
    const plain = [comment(summary), `${name}(map: GridMap, ${options}): ${type}Result;`];
    if (!variant) return plain;
    const given = `options: ${type}Options & { ${variant.option}: string }`;
    return [`${name}(map: GridMap, ${given}): ${pascalCase(variant.option)}Result;`, ...plain];
  }

  write(): string {
    const { questions, load, router, judge, generate } = this.definitions;
    const byName = (kind: string): string[] =>
      questions.map(({ name }) => `${name}: ${pascalCase(name)}${kind};`);
    return [
      "// Written by tools/write-types.ts.\n",
      'import type { GridMap } from "./api.js";',
      'import type { Callbacks, Cell, Cells, Length, Move, OnePlace, Pairs, Point, Result } from "./values.js";\n',
      `export type Problem = ${anyOf(judge.operand?.choices ?? [])};`,
      `export type Family = ${anyOf(generate.operand?.choices ?? [])};\n`,
      ...[...questions, load, router, judge, generate].map((call) => this.#options(call)),
      ...questions.flatMap((question) => this.#results(question)),
      ...this.#records.values(),
      block("Options", byName("Options")),
      block("Results", byName("Result")),
      block(
        "Questions",
        questions.flatMap((question) => this.#methods(question)),
      ),
    ].join("\n");
  }
}

const { definitions } = await Engine.load(readFileSync(0));
console.log(new Writer(definitions).write());
