// The entry for Node, which adds maps from the disk.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Labyrinth, Setup } from "./api.js";
import { LabyrinthError, load as loadCore } from "./core.js";

export * from "./core.js";

function listing(folder: string): string | null {
  try {
    return readdirSync(folder).join("\n");
  } catch {
    // A folder that cannot be listed holds no project that a map could use.
    return null;
  }
}

function readDisk(path: string): Uint8Array | string | null {
  if (path.endsWith("/")) return listing(path);
  try {
    // A pipe or a device might never end.
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : null;
  } catch (error) {
    throw new LabyrinthError("io_failure", `${path}: cannot read the file: ${error}`);
  }
}

export async function load({ wasm }: Setup = {}): Promise<Labyrinth> {
  const own = new URL("./labyrinth.wasm", import.meta.url);
  const lab = await loadCore({ wasm: wasm ?? readFileSync(own) });
  lab.loadMap = (path, options) => {
    const name = resolve(path instanceof URL ? fileURLToPath(path) : path).replaceAll(sep, "/");
    const content = readDisk(name);
    if (content === null)
      throw new LabyrinthError("missing_file", `${path}: there is no such file`);
    return lab.parseMap(content, { name, files: readDisk, ...options });
  };
  return lab;
}
