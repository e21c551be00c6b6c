// The three judge problems: how a map is written as a case, and which question draws its answer.

import { type Cell, indexOf, type Size } from "./geometry";
import type { Settings } from "./settings";

export interface Board extends Size {
  readonly walls: Uint8Array;
}

export interface Problem {
  readonly summary: string;
  /** Whether a case says where its ends are. Otherwise they are its corners. */
  readonly hasEnds: boolean;
  readonly write: (board: Board, ends: readonly Cell[]) => string;
  readonly drawnAs: string;
  readonly drawnWith: (size: Size) => Settings;
}

function rowsOf(board: Board, symbols: string, ends: readonly Cell[] = []): string {
  const codes = new TextEncoder().encode(symbols);
  const cells = board.walls.map((wall) => codes[wall] ?? 0);
  for (const [index, end] of ends.entries()) cells[indexOf(board, end)] = codes[2 + index] ?? 0;
  const text = new TextDecoder().decode(cells);
  const row = (y: number): string => `${text.slice(y * board.width, (y + 1) * board.width)}\n`;
  return Array.from({ length: board.height }, (_, y) => row(y)).join("");
}

const farCorner = ({ width, height }: Size): string => `${width - 1},${height - 1}`;

export const PROBLEMS = new Map<string, Problem>([
  [
    "minotaur",
    {
      summary: "The smallest square that parts the two corners: side, column and row, from 1",
      hasEnds: false,
      write: (board) => `${board.width} ${board.height}\n${rowsOf(board, ".#")}`,
      drawnAs: "block",
      drawnWith: (size) => ({ from: [["0,0"]], to: [[farCorner(size)]] }),
    },
  ],
  [
    "wallpaper",
    {
      summary: "The area of wall in a square maze that is entered at two corners",
      hasEnds: false,
      write: (board) => `${board.height}\n${rowsOf(board, ".#")}`,
      drawnAs: "walls",
      drawnWith: (size) => ({
        entrance: [["0,0"], [farCorner(size)]],
        cellSize: [["3"]],
        height: [["3"]],
      }),
    },
  ],
  [
    "banana",
    {
      summary: "The fewest moves, with three slides and three units of jump energy",
      hasEnds: true,
      write: (board, ends) => `${board.height} ${board.width}\n${rowsOf(board, "01cp", ends)}`,
      drawnAs: "route",
      drawnWith: () => ({ slides: [["3"]], jumpEnergy: [["3"]] }),
    },
  ],
]);
