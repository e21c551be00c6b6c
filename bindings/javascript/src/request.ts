// One call's options and callbacks, and a record from which the call can be made again.

import type { Definitions } from "./definitions.js";
import { LabyrinthError } from "./error.js";
import { readFrom } from "./files.js";
import { DEAF, type Listener } from "./native.js";
import { type Size, type Use, usesOf } from "./uses.js";
import type { Callbacks, Files } from "./values.js";

/** What a request takes from the map that it is about. */
export interface Subject extends Size {
  readonly files: Files | undefined;
}

export class Request {
  readonly uses: readonly Use[];
  readonly warnings: string[] = [];
  readonly #callbacks: Required<Omit<Callbacks, "files">>;
  readonly #files: Files | undefined;
  readonly #filesRead = new Map<string, Uint8Array | null>();

  constructor(definitions: Definitions, options: Callbacks | undefined, map: Subject | null) {
    const { files, onWarning, onProgress, ...rest } = checkedOptions(options);
    this.uses = usesOf(definitions, rest, map);
    this.#files = files ?? map?.files;
    this.#callbacks = {
      onWarning: onWarning ?? ((warning) => console.warn(`labyrinth: warning: ${warning}`)),
      onProgress: onProgress ?? DEAF.report,
    };
  }

  /** For the first time. */
  live(warnings: string[] = this.warnings): Listener {
    return {
      warn: (warning) => {
        warnings.push(warning);
        this.#callbacks.onWarning(warning);
      },
      report: this.#callbacks.onProgress,
      supply: (path) => {
        const content = readFrom(this.#files, path);
        this.#filesRead.set(path, content);
        return content;
      },
    };
  }

  /** For any later time: in silence, and with the files as they were. */
  replayed(): Listener {
    return { ...DEAF, supply: (path) => this.#filesRead.get(path) ?? null };
  }
}

export function checkedOptions<Options extends object>(
  options: Options | undefined,
): Partial<Options> {
  if (options === undefined || options === null) return {};
  if (typeof options === "object" && !Array.isArray(options)) return options;
  throw new LabyrinthError("bad_call", "options must be an object, such as {from: [0, 0]}");
}
