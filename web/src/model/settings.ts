// Options as they would be typed. The library alone reads and checks their words.

/** The words after one flag: none, one or two. */
export type Use = readonly string[];

/** By the option's name; but see `keyOf`. */
export type Settings = Readonly<Record<string, readonly Use[]>>;

/** These mean something else to their question than to the rest, so it has its own. */
const UNSHARED = new Set(["distance.to", "reach.to", "matrix.from", "matrix.to"]);

export function keyOf(question: string, option: string): string {
  const own = `${question}.${option}`;
  return UNSHARED.has(own) ? own : option;
}

export const optionOf = (key: string): string => key.slice(key.indexOf(".") + 1);

export function withUses(settings: Settings, key: string, uses: readonly Use[]): Settings {
  if (uses.length > 0) return { ...settings, [key]: uses };
  const { [key]: _removed, ...others } = settings;
  return others;
}

export const withUse = (settings: Settings, key: string, use: Use): Settings =>
  withUses(settings, key, [...(settings[key] ?? []), use]);

export const isComplete = (use: Use): boolean => use.every((word) => word !== "");

export const firstWord = (settings: Settings, key: string): string | undefined =>
  settings[key]?.[0]?.[0];
