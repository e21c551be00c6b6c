// The entry for browsers, workers and bundlers.

import type { Labyrinth, Setup } from "./api.js";
import { LabyrinthError, load as loadCore } from "./core.js";

export * from "./core.js";

async function download(): Promise<ArrayBuffer> {
  const address = new URL("./labyrinth.wasm", import.meta.url);
  const response = await fetch(address);
  if (response.ok) return response.arrayBuffer();
  const advice = "serve the file there, or pass its bytes as load({wasm})";
  throw new LabyrinthError("missing_file", `${address}: status ${response.status}: ${advice}`);
}

/** Starts the library. Call it once, and keep what it gives. */
export async function load({ wasm }: Setup = {}): Promise<Labyrinth> {
  return loadCore({ wasm: wasm ?? (await download()) });
}
