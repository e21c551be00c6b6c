// The few functions of Node's that the package uses, so that building it needs nothing from npm.

declare module "node:fs" {
  export function readFileSync(file: string | URL | number): Uint8Array<ArrayBuffer>;
  export function readdirSync(path: string): string[];
  export function statSync(
    path: string,
    options: { throwIfNoEntry: false },
  ): { isFile(): boolean } | undefined;
}

declare module "node:path" {
  export const sep: string;
  export function resolve(path: string): string;
}

declare module "node:url" {
  export function fileURLToPath(url: URL): string;
}
