// Only compiled: what a TypeScript caller may write, and what it may not.

import { type Cell, LabyrinthError, load, type RouteResult } from "labyrinth-grid";

const lab = await load();
const map = lab.parseMap("S.G", { name: "a.txt", wall: [1, 2] });
const route: RouteResult = lab.route(map, {
  from: [0, 0],
  to: ["G", { x: 2, y: 0 }],
  cost: { "~": 2 },
});

export const last: Cell | undefined = route.moves.at(-1)?.to;
export const field: Float64Array = lab.ask("distance", map, { agent: "0.5m" }).field;
export const mismatches: number = lab.route(map, { scenarios: "a.scen" }).mismatches;
export const isLimit = (error: unknown) =>
  error instanceof LabyrinthError && error.code === "past_limit";

// @ts-expect-error: there may be no route.
export const cost: number = route.cost;
// @ts-expect-error: no such option.
lab.route(map, { jump_energy: 1 });
// @ts-expect-error: no such rule.
lab.route(map, { corners: "never mind" });
// @ts-expect-error: the footprint is required.
lab.placements(map, {});
