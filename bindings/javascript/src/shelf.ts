// Why nothing needs freeing. A finaliser would not do: none runs until the caller's loop has ended.

import type { Pointer } from "./c-api.js";

/** How to make a handle again, after the shelf has let it go. */
export interface Recipe {
  /** Roughly what the handle holds. */
  readonly bytes: number;
  make(): Pointer;
  free(handle: Pointer): void;
}

/** Keeps the handles that were last used, and frees the rest. */
export class Shelf {
  /** The oldest use comes first. */
  readonly #handles = new Map<Recipe, Pointer>();
  #bytes = 0;

  /** It keeps `fewest` whatever their size. */
  constructor(private readonly limits: { fewest: number; most: number; bytes: number }) {}

  /** The handle lasts until the next call. */
  handleOf(recipe: Recipe): Pointer {
    const handle = this.#handles.get(recipe);
    if (handle === undefined) return this.add(recipe, () => recipe.make());
    this.#handles.delete(recipe);
    this.#handles.set(recipe, handle);
    return handle;
  }

  /** For the first time, when the handle may be made in another way. */
  add(recipe: Recipe, make: () => Pointer): Pointer {
    const { fewest, most, bytes } = this.limits;
    for (const [oldest, handle] of this.#handles) {
      const count = this.#handles.size;
      if (count < fewest || (count < most && this.#bytes <= bytes)) break;
      this.#handles.delete(oldest);
      this.#bytes -= oldest.bytes;
      oldest.free(handle);
    }
    const handle = make();
    this.#handles.set(recipe, handle);
    this.#bytes += recipe.bytes;
    return handle;
  }
}
