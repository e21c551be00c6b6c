// Hands the library the files that a map or an option names.

import { baseName, type Files } from "../model/source";

/** A fault in what was asked that the page finds before the library can. */
export class Refusal extends Error {}

export function contentsOf(file: Blob | string): Uint8Array<ArrayBuffer> | string {
  return typeof file === "string"
    ? file
    : new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
}

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

export class Shelf {
  /** The names, without their folders, that were asked for in vain. */
  readonly missing = new Set<string>();

  constructor(private readonly files: Files) {}

  /** A path that ends in a slash asks for the names in that folder. */
  readonly fetch = (asked: string): Uint8Array | string | undefined => {
    const path = normalised(asked);
    if (asked.endsWith("/")) return this.#namesIn(path === "" ? "" : `${path}/`).join("\n");
    // Files that are picked one by one come without their folders.
    const file = this.files.get(path) ?? this.files.get(baseName(path));
    if (!file) this.missing.add(baseName(path));
    try {
      return file && contentsOf(file);
    } catch {
      this.missing.add(baseName(path));
      throw new Refusal(`${path} has changed since it was opened: open it again`);
    }
  };

  #namesIn(folder: string): string[] {
    return [...this.files.keys()].filter((path) => path === folder + baseName(path)).map(baseName);
  }
}
