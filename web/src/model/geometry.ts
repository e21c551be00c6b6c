export type Cell = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells, corners included. */
export interface Box {
  readonly first: Cell;
  readonly last: Cell;
}

export const boxOf = (cell: Cell): Box => ({ first: cell, last: cell });

export const sameCell = (one: Cell, other: Cell): boolean =>
  one[0] === other[0] && one[1] === other[1];

export const isOneCell = (box: Box): boolean => sameCell(box.first, box.last);

export const contains = ({ first, last }: Box, [x, y]: Cell): boolean =>
  x >= first[0] && x <= last[0] && y >= first[1] && y <= last[1];

export const isInside = (size: Size, [x, y]: Cell): boolean =>
  x >= 0 && y >= 0 && x < size.width && y < size.height;

export const indexOf = (size: Size, [x, y]: Cell): number => y * size.width + x;

export const cellAt = (size: Size, index: number): Cell => [
  index % size.width,
  Math.floor(index / size.width),
];

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** As the command line writes a place. */
export const placeText = (box: Box): string =>
  isOneCell(box) ? box.first.join() : `${box.first.join()}:${box.last.join()}`;

export function* cellsIn({ first, last }: Box): Generator<Cell> {
  for (let y = first[1]; y <= last[1]; y++) {
    for (let x = first[0]; x <= last[0]; x++) yield [x, y];
  }
}

/** Each cell shares a side with the one before, so a painted line has no gap at a corner. */
export function* line(from: Cell, to: Cell): Generator<Cell> {
  const across = Math.abs(to[0] - from[0]);
  const down = Math.abs(to[1] - from[1]);
  for (let x = 0, y = 0; x <= across && y <= down; ) {
    yield [from[0] + x * Math.sign(to[0] - from[0]), from[1] + y * Math.sign(to[1] - from[1])];
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
  }
}

export function squareAround([x, y]: Cell, side: number): Box {
  const before = Math.floor((side - 1) / 2);
  return { first: [x - before, y - before], last: [x - before + side - 1, y - before + side - 1] };
}
