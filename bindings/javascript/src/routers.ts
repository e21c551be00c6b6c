import type { Router } from "./api.js";
import type { Pointer } from "./c-api.js";
import type { Engine } from "./engine.js";
import type { RouteResult, RouterOptions } from "./generated.js";
import type { HeldMap } from "./maps.js";
import type { Listener } from "./native.js";
import { Request } from "./request.js";
import { type Layout, resultOf } from "./results.js";
import type { Recipe } from "./shelf.js";
import { cellOf, pass, usesOf } from "./uses.js";
import type { Place } from "./values.js";

const SCRATCH_BYTES_A_CELL = 12;

export class NativeRouter implements Router {
  readonly #engine: Engine;
  readonly #map: HeldMap;
  readonly #layout: Layout;
  readonly #request: Request;
  readonly #live: Listener;
  readonly #recipe: Recipe;
  #isPrepared = false;

  constructor(engine: Engine, map: HeldMap, layout: Layout, options?: RouterOptions) {
    const { native, definitions, mapsAndRouters } = engine;
    this.#engine = engine;
    this.#map = map;
    this.#layout = layout;
    this.#request = new Request(definitions, options, map);
    this.#live = this.#request.live();
    this.#recipe = {
      bytes: SCRATCH_BYTES_A_CELL * map.width * map.height,
      make: () => this.#make(this.#request.replayed()),
      free: native.c.lab_router_free,
    };
    native.enter(() => mapsAndRouters.add(this.#recipe, () => this.#make(this.#live)));
  }

  #make(listener: Listener): Pointer {
    const { native } = this.#engine;
    const { uses } = this.#request;
    const options = pass(native, this.#isPrepared ? [...uses, ["prepare", true]] : uses);
    const map = this.#map.handle();
    const call = (router: Pointer): number => native.c.lab_router_new(map, options, router);
    return native.make(call, native.c.lab_router_free, listener);
  }

  #handle(): Pointer {
    return this.#engine.mapsAndRouters.handleOf(this.#recipe);
  }

  route(from?: Place, to?: Place): RouteResult {
    const { native, definitions } = this.#engine;
    const ends = usesOf(definitions, { from, to }, this.#map);
    const warnings: string[] = [];
    return resultOf(this.#engine, {
      layout: this.#layout,
      warnings,
      live: this.#request.live(warnings),
      replayed: this.#request.replayed(),
      subject: () => this.#handle(),
      call: (router, answer) => native.c.lab_router_ask(router, pass(native, ends), answer),
    }) as RouteResult;
  }

  cost(from?: Place, to?: Place): number | null {
    const [start, goal] = [cellOf("from", from), cellOf("to", to)];
    if (!start || !goal) return this.route(from, to).cost;
    const { native } = this.#engine;
    return native.enter(() => {
      const router = this.#handle();
      const cost = native.reserve(24) >>> 0;
      const [first, second] = [cost + 8, cost + 16];
      const { view } = native;
      for (const axis of [0, 1] as const) {
        view.setInt32(first + 4 * axis, start[axis], true);
        view.setInt32(second + 4 * axis, goal[axis], true);
      }
      native.check(
        () => native.c.lab_router_route(router, first, second, cost, 0, 0, 0),
        this.#live,
      );
      const found = native.view.getFloat64(cost, true);
      return Number.isFinite(found) ? found : null;
    });
  }

  prepare(): boolean {
    const { native } = this.#engine;
    return native.enter(() => {
      const router = this.#handle();
      const flag = native.fill(4, (into) => native.c.lab_router_prepare(router, into), this.#live);
      const isIndexed = new Int32Array(flag)[0] !== 0;
      this.#isPrepared = isIndexed;
      return isIndexed;
    });
  }
}
