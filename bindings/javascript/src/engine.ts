import { type Definitions, readDefinitions } from "./definitions.js";
import { decode, Native } from "./native.js";
import { Shelf } from "./shelf.js";

/** What the maps, routers and results of one `load` share. */
export class Engine {
  readonly definitions: Definitions;
  readonly mapsAndRouters = new Shelf({ fewest: 8, most: 256, bytes: 128 * 2 ** 20 });
  /** A result has its own copy of its keys, and needs its answer again only to be rendered. */
  readonly answers = new Shelf({ fewest: 1, most: 1, bytes: 0 });

  static async load(wasm: BufferSource | WebAssembly.Module): Promise<Engine> {
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    return new Engine(await Native.load(module));
  }

  private constructor(readonly native: Native) {
    const json = native.enter(() => native.take(native.c.lab_definitions));
    this.definitions = readDefinitions(decode(json));
  }
}
