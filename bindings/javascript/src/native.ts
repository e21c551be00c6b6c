// One instance of labyrinth.wasm: its memory, its errors and its callbacks.

import { type CApi, Codes, type Pointer } from "./c-api.js";
import { type ErrorCode, LabyrinthError } from "./error.js";
import { systemImports } from "./system.js";

/** Who hears from the library during one call. */
export interface Listener {
  readonly warn: (warning: string) => void;
  readonly report: (share: number) => void;
  readonly supply: (path: string) => Uint8Array | null;
}

export const DEAF: Listener = { warn: () => {}, report: () => {}, supply: () => null };

export const encode = (text: string): Uint8Array => encoder.encode(text);
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Native {
  c!: CApi;
  #view = new DataView(new ArrayBuffer(0));
  #bytes = new Uint8Array(0);
  #state: "idle" | "busy" | "broken" = "idle";
  #cleanUps: (() => void)[] = [];
  #listener = DEAF;
  /** What a callback threw. It must not unwind through C++, so it waits for the call's end. */
  #thrown: { readonly error: unknown } | null = null;

  static async load(module: WebAssembly.Module): Promise<Native> {
    const native = new Native();
    const imports = { ...systemImports(module, () => native.view), host: native.#callbacks() };
    native.c = (await WebAssembly.instantiate(module, imports)).exports as unknown as CApi;
    native.c._initialize();
    return native;
  }

  /** Read these two anew after each call, since growing the memory empties the old ones. */
  get view(): DataView {
    if (this.bytes.buffer !== this.#view.buffer) this.#view = new DataView(this.bytes.buffer);
    return this.#view;
  }
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.c.memory.buffer);
    return this.#bytes;
  }

  /** Every use of the library is within one of these, at whose end its scratch memory is freed. */
  enter<Value>(work: () => Value): Value {
    if (this.#state === "busy")
      throw new LabyrinthError("bad_call", "a callback may not use the library");
    if (this.#state === "broken")
      throw new LabyrinthError("fault", "the library has crashed: load() it again");
    this.#state = "busy";
    try {
      const value = work();
      this.#leave();
      return value;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.#state = "broken";
      else this.#leave();
      throw error;
    }
  }

  #leave(): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    this.#state = "idle";
  }

  onLeaving(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp);
  }

  /** Makes a call that returns a code, and throws unless all went well. */
  check(call: () => number, listener: Listener = DEAF): void {
    this.#listener = listener;
    const code = call();
    const thrown = this.#thrown;
    this.#listener = DEAF;
    this.#thrown = null;
    if (thrown) throw thrown.error;
    if (code === Codes.ok) return;
    const name = this.textAt(this.c.lab_code_name(code)) as ErrorCode;
    throw new LabyrinthError(name, this.textAt(this.c.lab_error_message()));
  }

  /** For a call that makes a handle. */
  make(
    call: (handle: Pointer) => number,
    free: (handle: Pointer) => void,
    listener?: Listener,
  ): Pointer {
    const place = this.copy(new Int32Array(1));
    const handle = (): Pointer => this.view.getInt32(place >>> 0, true);
    try {
      this.check(() => call(place), listener);
    } catch (error) {
      // A callback may have thrown in a call that went well.
      free(handle());
      throw error;
    }
    return handle();
  }

  /** For a call that hands out text. */
  take(
    call: (text: Pointer, size: Pointer) => number,
    listener?: Listener,
  ): Uint8Array<ArrayBuffer> {
    const size = this.reserve(4);
    const text = this.make((place) => call(place, size), this.c.lab_free, listener);
    this.onLeaving(() => this.c.lab_free(text));
    return new Uint8Array(this.read(text, this.view.getUint32(size >>> 0, true)));
  }

  /** For a call that writes into its caller's buffer. */
  fill(size: number, call: (buffer: Pointer) => number, listener?: Listener): ArrayBuffer {
    const buffer = this.reserve(size);
    this.check(() => call(buffer), listener);
    return this.read(buffer, size);
  }

  reserve(size: number): Pointer {
    const block = size < 2 ** 32 ? this.c.malloc(size) : 0;
    if (block === 0) throw outOfMemory();
    this.onLeaving(() => this.c.free(block));
    return block;
  }

  /** A null byte follows the copy. */
  copy({ buffer, byteOffset, byteLength }: ArrayBufferView): Pointer {
    const block = this.reserve(byteLength + 1);
    this.bytes.set(new Uint8Array(buffer, byteOffset, byteLength), block >>> 0);
    this.bytes[(block >>> 0) + byteLength] = 0;
    return block;
  }

  text(text: string): Pointer {
    if (text.includes("\0")) {
      throw new LabyrinthError("bad_option", `${JSON.stringify(text)} holds a null character`);
    }
    const room = 3 * text.length;
    const block = this.reserve(room + 1);
    const start = block >>> 0;
    const { written } = encoder.encodeInto(text, this.bytes.subarray(start, start + room));
    this.bytes[start + written] = 0;
    return block;
  }

  read(block: Pointer, size: number): ArrayBuffer {
    return this.bytes.buffer.slice(block >>> 0, (block >>> 0) + size);
  }

  textAt(text: Pointer): string {
    return decode(this.bytes.subarray(text >>> 0, this.bytes.indexOf(0, text >>> 0)));
  }

  /** Runs a callback, and gives `failure` if it or an earlier one threw. */
  #guard(failure: number, callback: () => number): number {
    if (this.#thrown) return failure;
    try {
      return callback();
    } catch (error) {
      this.#thrown = { error };
      return failure;
    }
  }

  #callbacks(): WebAssembly.ModuleImports {
    return {
      warn: (_: Pointer, warning: Pointer) =>
        this.#guard(0, () => {
          this.#listener.warn(this.textAt(warning));
          return 0;
        }),
      report: (_: Pointer, share: number) =>
        this.#guard(1, () => {
          this.#listener.report(share);
          return 0;
        }),
      supply: (_: Pointer, path: Pointer, file: Pointer) =>
        this.#guard(Codes.ioFailure, () => {
          const content = this.#listener.supply(this.textAt(path));
          if (!content) return Codes.missingFile;
          this.c.lab_file_append(file, this.copy(content), content.length);
          return Codes.ok;
        }),
    };
  }
}

export function outOfMemory(): LabyrinthError {
  return new LabyrinthError("out_of_memory", "out of memory: WebAssembly has at most 4 GB");
}
