// What web/build puts into the page, and what a worker has that a window has not.

declare module "embedded-worker" {
  const script: string;
  export default script;
}

declare module "packed/*" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "examples/*" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
