// A caller's arrays, copied into the forms that the C API makes a map of.

import type { MapArrays } from "./api.js";
import { LabyrinthError } from "./error.js";
import type { Size } from "./uses.js";

interface Packed extends Size {
  readonly walls: Uint8Array;
  readonly costs: Float64Array | null;
  readonly frame: Float64Array | null;
}

function refuse(why: string): never {
  throw new LabyrinthError("bad_call", `createMap ${why}`);
}

const isSide = (side: unknown): side is number => typeof side === "number" && (side | 0) === side;
const isOdd = (item: unknown): boolean => typeof item !== "number" && typeof item !== "boolean";

function check(name: string, array: ArrayLike<unknown>, { width, height }: Size): void {
  if (array.length !== width * height)
    refuse(`has ${array.length} ${name} for ${width} by ${height} cells`);
  const odd = ArrayBuffer.isView(array) ? -1 : Array.from(array).findIndex(isOdd);
  if (odd >= 0) refuse(`needs numbers, and ${name}[${odd}] is not one`);
}

function packedFrame({
  resolution,
  origin = [0, 0],
  yaw = 0,
}: NonNullable<MapArrays["frame"]>): Float64Array {
  return Float64Array.of(resolution, origin[0], origin[1], yaw);
}

export function packed({
  width,
  height,
  walls,
  costs,
  frame,
  ...rest
}: Partial<MapArrays>): Packed {
  for (const name of Object.keys(rest)) refuse(`has no option "${name}"`);
  if (!isSide(width) || !isSide(height)) refuse("needs a whole width and height");
  if (!walls && !costs) refuse("needs walls or costs");
  if (walls) check("walls", walls, { width, height });
  if (costs) check("costs", costs, { width, height });

  const flags = new Uint8Array(width * height);
  if (walls) for (let at = 0; at < flags.length; ++at) flags[at] = Number(walls[at]) === 0 ? 0 : 1;
  return {
    width,
    height,
    walls: flags,
    costs: costs ? new Float64Array(costs) : null,
    frame: frame ? packedFrame(frame) : null,
  };
}
