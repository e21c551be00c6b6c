// An answer of the library's, as a plain object.

import { type Pointer, Renderings } from "./c-api.js";
import { camelCase, type KeyDefinition, type Shape } from "./definitions.js";
import type { Engine } from "./engine.js";
import { decode, type Listener, type Native, outOfMemory } from "./native.js";
import type { Recipe } from "./shelf.js";
import type { Result } from "./values.js";

type Keyed = Record<string, unknown>;

/** For each key of a record: its name here, and how its value changes. */
export class Layout {
  readonly arrays: readonly KeyDefinition[];
  readonly #keys = new Map<string, { name: string; inner: Layout | undefined }>();

  constructor(keys: readonly KeyDefinition[]) {
    this.arrays = keys.filter(({ type }) => type in ARRAY_READERS);
    for (const key of keys) {
      const { keys: innerKeys }: Shape = key.item ?? key;
      const inner = innerKeys && new Layout(innerKeys);
      this.#keys.set(key.name, { name: camelCase(key.name), inner });
    }
  }

  rename(json: Keyed, into: Keyed = {}): Keyed {
    for (const key in json) {
      const { name = camelCase(key), inner } = this.#keys.get(key) ?? {};
      const value = json[key] as Keyed | Keyed[] | null;
      if (!inner || !value) into[name] = value;
      else
        into[name] = Array.isArray(value)
          ? value.map((one) => inner.rename(one))
          : inner.rename(value);
    }
    return into;
  }
}

type ArrayReader = (native: Native, value: Pointer, count: number) => ArrayBufferView;

const ARRAY_READERS: Readonly<Record<string, ArrayReader>> = {
  field: (native, value, count) =>
    new Float64Array(native.read(native.c.lab_value_field(value), 8 * count)),
  flow: (native, value, count) =>
    new Int8Array(native.read(native.c.lab_value_flow(value), 2 * count)),
  mask: (native, value, count) => {
    const mask = native.c.lab_value_mask(value);
    if (mask === 0 && count > 0) throw outOfMemory();
    return new Uint8Array(native.read(mask, count));
  },
};

function render(native: Native, answer: Pointer, rendering: number): Uint8Array<ArrayBuffer> {
  return native.take((text, size) => native.c.lab_answer_render(answer, rendering, text, size));
}

function arrayOf(native: Native, answer: Pointer, key: KeyDefinition): ArrayBufferView | null {
  const value = native.c.lab_answer_get(answer, native.text(key.name));
  if (value === 0) throw outOfMemory();
  const count = native.c.lab_value_count(value) >>> 0;
  return count === 0 && key.optional
    ? null
    : (ARRAY_READERS[key.type]?.(native, value, count) ?? null);
}

class NativeResult implements Result {
  declare readonly warnings: string[];
  readonly #engine: Engine;
  readonly #recipe: Recipe;

  constructor(engine: Engine, recipe: Recipe) {
    this.#engine = engine;
    this.#recipe = recipe;
  }

  summary(): string {
    return decode(this.#render(Renderings.summary));
  }
  json(): string {
    return decode(this.#render(Renderings.json));
  }
  svg(): string {
    return decode(this.#render(Renderings.svg));
  }
  png(): Uint8Array<ArrayBuffer> {
    return this.#render(Renderings.png);
  }

  #render(rendering: number): Uint8Array<ArrayBuffer> {
    const { native, answers } = this.#engine;
    return native.enter(() => render(native, answers.handleOf(this.#recipe), rendering));
  }
}

export interface Asking {
  readonly layout: Layout;
  readonly warnings: string[];
  readonly live: Listener;
  readonly replayed: Listener;
  /** The handle of the map or router that is asked. */
  subject(): Pointer;
  call(subject: Pointer, answer: Pointer): number;
}

export function resultOf(engine: Engine, asking: Asking): Result {
  const { native, answers } = engine;
  const { layout, warnings, live, replayed, subject, call } = asking;
  const free = native.c.lab_answer_free;
  const ask = (listener: Listener): Pointer => {
    const handle = subject();
    return native.make((answer) => call(handle, answer), free, listener);
  };
  const recipe: Recipe = { bytes: 0, make: () => ask(replayed), free };
  return native.enter(() => {
    const answer = answers.add(recipe, () => ask(live));
    const result = new NativeResult(engine, recipe);
    const keys = result as unknown as Keyed;
    layout.rename(JSON.parse(decode(render(native, answer, Renderings.json))), keys);
    for (const key of layout.arrays) keys[camelCase(key.name)] = arrayOf(native, answer, key);
    keys.warnings = warnings;
    return result;
  });
}
