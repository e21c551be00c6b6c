// What the page carries gzipped, which makes it a third of the size.

import licences from "packed/licences.gz";
import wasm from "packed/wasm.gz";

const unpacked = (bytes: Uint8Array<ArrayBuffer>): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));

export const compileLibrary = async (): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await unpacked(wasm).arrayBuffer());

export const readLicences = (): Promise<string> => unpacked(licences).text();
