// The files of a map. A grid of '#' and '.' is held as rows instead, so that it can be painted.

/** By path. A blob is read only if the map names it, so a whole folder costs nothing. */
export type Files = ReadonlyMap<string, Blob>;

export interface Source {
  readonly name: string;
  /** Null where `rows` stand for the file. */
  readonly content: Blob | null;
  /** Edits share the rows that they leave alone. */
  readonly rows: readonly string[] | null;
  /** All that was opened together. */
  readonly files: Files;
  /** Differs for each content. */
  readonly revision: number;
  /** Differs for each map that is opened, and lasts through its edits. */
  readonly lineage: number;
}

export const WALL = "#";
export const FLOOR = ".";

/** Where several files are opened together, the map is the first of these that there is. */
const MAP_FIRST = [/\.(ldtk|tmx|tmj)$/i, /\.(ya?ml|ldtkl)$/i, /\.(txt|map|csv|json)$/i, /^/];
const NEVER_A_MAP = /\.(tsx|tsj|tx|tj|tiled-project|tiled-workbench|toml|scen)$/i;
const MOST_BYTES_AS_ROWS = 1 << 24;

let revisions = 0;

function plainRows(text: string): string[] | null {
  if (!text.includes(FLOOR) || /[^!-~\r\n]|[,;|]/.test(text)) return null;
  if (!text.includes(WALL) && /[X1+-]/.test(text)) return null;
  const rows = text.trimEnd().split(/\r?\n/);
  return rows.every((row) => row.length === rows[0]?.length && !row.includes("\r")) ? rows : null;
}

export function mapNames(files: Files): string[] {
  const rank = (name: string): number => MAP_FIRST.findIndex((kind) => kind.test(name));
  const names = [...files.keys()].filter((name) => !NEVER_A_MAP.test(name));
  return names.sort((one, other) => rank(one) - rank(other) || one.localeCompare(other));
}

export async function sourceOf(files: Files, name: string): Promise<Source> {
  const file = files.get(name) ?? new Blob();
  // A file that is changed on disk can no longer be read, so the page keeps a copy.
  const content = new Blob([await file.arrayBuffer()]);
  const rows = content.size <= MOST_BYTES_AS_ROWS ? plainRows(await content.text()) : null;
  const revision = ++revisions;
  return { name, content: rows ? null : content, rows, files, revision, lineage: revision };
}

export const sourceOfText = (name: string, text: string): Promise<Source> =>
  sourceOf(new Map([[name, new Blob([text])]]), name);

export const withFiles = (source: Source, more: Files): Source => ({
  ...source,
  files: new Map([...source.files, ...more]),
  revision: ++revisions,
});

/** It is now another file than the one that was opened, and so has left its folder. */
export const withRows = (source: Source, rows: readonly string[]): Source => ({
  ...source,
  name: source.rows ? baseName(source.name) : `${stemOf(source.name)}.txt`,
  content: null,
  rows,
  revision: ++revisions,
});

export const contentOf = ({ content, rows }: Source): Blob | string =>
  content ?? `${rows?.join("\n")}\n`;

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const stemOf = (path: string): string => baseName(path).replace(/(?<=.)\.[^.]*$/, "");

export const holds = (rows: readonly string[], symbol: string): boolean =>
  rows.some((row) => row.includes(symbol));
