// Turns an object of options into uses of them. The library checks what they say.

import type { Pointer } from "./c-api.js";
import type { Definitions, OptionDefinition } from "./definitions.js";
import { LabyrinthError } from "./error.js";
import { type Native, outOfMemory } from "./native.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

type Corner = readonly [number, number];
type Value =
  | string
  | number
  | boolean
  | { readonly cell: Corner }
  | { readonly rect: readonly number[] }
  | ({ readonly mask: Uint8Array } & Size);
/** It shares nothing with the caller, so it can be passed again later. */
export type Use = readonly [name: string, value: Value];

const NO_CELLS: Value = { mask: new Uint8Array(0), width: 0, height: 0 };

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "number");

function refuse(name: string, why: string): never {
  throw new LabyrinthError("bad_option", `${name} ${why}`);
}

/** Null for what does not try to be a cell. */
export function cellOf(name: string, value: unknown): Corner | null {
  const pair = isObject(value) && "x" in value ? [value.x, value.y] : value;
  if (!Array.isArray(pair) || typeof pair[0] !== "number") return null;
  const [x, y] = pair;
  if (pair.length === 2 && typeof y === "number" && (x | 0) === x && (y | 0) === y) return [x, y];
  return refuse(name, `needs two whole numbers of 32 bits, not [${pair.join(", ")}]`);
}

function maskOf(name: string, mask: ArrayBufferView, map: Size | null): Value {
  if (!(mask instanceof Uint8Array)) refuse(name, "takes no array but a Uint8Array, as a mask");
  if (!map) refuse(name, "takes a mask only in a question");
  const { width, height } = map;
  if (mask.length === width * height) return { mask: new Uint8Array(mask), width, height };
  return refuse(name, `has a mask of ${mask.length} cells, but the map is ${width} by ${height}`);
}

function valueFrom(name: string, value: unknown, map: Size | null): Value {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean")
    return value;
  if (typeof value === "bigint") return `${value}`;
  if (ArrayBuffer.isView(value)) return maskOf(name, value, map);
  const cell = cellOf(name, value);
  if (cell) return { cell };
  const [first, last] = isObject(value)
    ? [cellOf(name, value.first), cellOf(name, value.last)]
    : [];
  if (first && last) return { rect: [...first, ...last] };
  const kind = Array.isArray(value) ? "a list" : isObject(value) ? "this object" : `${value}`;
  return refuse(name, `cannot be ${kind}`);
}

function pairsOf({ name, valueName }: OptionDefinition, given: unknown): unknown[] {
  const isRecord = isObject(given) && !(Symbol.iterator in given);
  const pairs = isRecord ? Object.entries(given) : given instanceof Map ? [...given] : given;
  if (Array.isArray(pairs) && pairs.every((pair) => Array.isArray(pair) && pair.length === 2)) {
    return pairs.flat();
  }
  const [first, second] = `${valueName}`.split(" ");
  return refuse(name, `takes pairs, as in [[${first}, ${second}]] or {${first}: ${second}}`);
}

/** One for each use of the option. */
function itemsOf(option: OptionDefinition, given: unknown): unknown[] {
  if (option.second) return pairsOf(option, given);
  if (!Array.isArray(given)) return [given];
  if (option.type === "values") return [given.join(",")];
  if (option.type === "cells" && isNumbers(given)) {
    refuse(
      option.name,
      `is ambiguous: write "${given.join(",")}" for values, or [[x, y]] for a cell`,
    );
  }
  return option.repeats && !isNumbers(given) ? given : [given];
}

export function usesOf(definitions: Definitions, options: object, map: Size | null): Use[] {
  const uses: Use[] = [];
  for (const [name, given] of Object.entries(options)) {
    if (given === undefined || given === null) continue;
    const option = definitions.options[name];
    // The library refuses an unknown name, and suggests another.
    const items = option ? itemsOf(option, given) : [true];
    for (const item of items) uses.push([name, valueFrom(name, item, map)]);
    // An empty place is not the same as none, for which a marker would stand in.
    if (items.length === 0 && option?.type === "place") uses.push([name, NO_CELLS]);
  }
  return uses;
}

/** The C API's options, which last until the library is left. */
export function pass(native: Native, uses: readonly Use[]): Pointer {
  const { c } = native;
  const options = c.host_options_new();
  if (options === 0) throw outOfMemory();
  native.onLeaving(() => c.lab_options_free(options));
  for (const [spelled, value] of uses) {
    const name = native.text(spelled);
    if (typeof value === "string") c.lab_options_add_text(options, name, native.text(value));
    else if (typeof value === "number") c.lab_options_add_number(options, name, value);
    else if (typeof value === "boolean") c.lab_options_add_flag(options, name, Number(value));
    else if ("cell" in value) c.lab_options_add_cell(options, name, ...value.cell);
    else if ("rect" in value) c.lab_options_add_rect(options, name, ...value.rect);
    else c.lab_options_add_mask(options, name, value.width, value.height, native.copy(value.mask));
  }
  return options;
}
