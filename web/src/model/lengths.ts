/** A length or a size in cells, given one that may be in metres. `type` is its option's. */
export function inCells(word: string, type: string, resolution: number | null): string {
  if (resolution === null || !word.endsWith("m")) return word;
  const round = { whole: Math.floor, size: Math.ceil }[type] ?? ((cells: number) => cells);
  const side = (metres: string): number =>
    round(Number((Number.parseFloat(metres) / resolution).toFixed(6)));
  return word.split(/x/i).map(side).join("x");
}
