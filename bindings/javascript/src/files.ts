// The files that a map names, in whatever form the caller gave them.

import { LabyrinthError } from "./error.js";
import { encode } from "./native.js";
import type { Content, Files } from "./values.js";

/** Always a copy, which later changes to the original do not touch. */
export function bytesOf(content: Content, what: string): Uint8Array {
  if (typeof content === "string") return encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content.slice(0));
  if (ArrayBuffer.isView(content)) {
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength).slice();
  }
  throw new LabyrinthError("bad_call", `${what} must be text or bytes`);
}

/** As the library writes a path: forward slashes, and no "." or needless "..". */
function normal(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]+/)) {
    const last = parts.at(-1);
    if (part === ".." && last && last !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

function lookUp(files: Record<string, Content>, path: string): Content | undefined {
  const known = Object.keys(files);
  if (!path.endsWith("/")) {
    const key = known.find((other) => normal(other) === path);
    return key === undefined ? undefined : files[key];
  }
  const folder = path === "./" ? "" : path;
  const inside = known.map(normal).filter((other) => other.startsWith(folder));
  const names = inside.map((other) => other.slice(folder.length));
  return names.filter((name) => !name.includes("/")).join("\n");
}

export function readFrom(files: Files | undefined, path: string): Uint8Array | null {
  const content = typeof files === "function" ? files(path) : files && lookUp(files, path);
  return content === undefined || content === null ? null : bytesOf(content, `the file ${path}`);
}
