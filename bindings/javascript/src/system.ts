// The system calls that the C library links. Only the clock does anything.

const NOT_SUPPORTED = 52;

export function systemImports(
  module: WebAssembly.Module,
  view: () => DataView,
): WebAssembly.Imports {
  const working: WebAssembly.ModuleImports = {
    clock_time_get(_clock: number, _precision: bigint, nanoseconds: number): number {
      view().setBigUint64(nanoseconds >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    environ_sizes_get(count: number, size: number): number {
      for (const result of [count, size]) view().setUint32(result >>> 0, 0, true);
      return 0;
    },
    environ_get: (): number => 0,
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    // WASI returns an error's number, and Emscripten's own calls its negative.
    const failure = group === "env" ? -NOT_SUPPORTED : NOT_SUPPORTED;
    imports[group] = { ...imports[group], [name]: working[name] ?? ((): number => failure) };
  }
  return imports;
}
