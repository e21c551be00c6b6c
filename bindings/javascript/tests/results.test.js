import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, lab } from "./support.js";

const map = lab.parseMap("S.#\n..G\n");

test("fields, flows and masks are typed arrays", () => {
  const field = Float64Array.of(0, 1, Number.POSITIVE_INFINITY, 1, 2, 3);
  assert.deepEqual(lab.distance(map).field, field);
  assert.deepEqual(lab.distance(map).flow, new Int8Array(0));
  assert.deepEqual(lab.distance(map, { to: "G" }).flow.slice(6), Int8Array.of(1, 0, 1, 0, 0, 0));
  assert.deepEqual(lab.placements(map, { footprint: 1 }).allowed, Uint8Array.of(0, 1, 0, 1, 0, 0));
  assert.equal(lab.placements(lab.parseMap("S#G"), { footprint: [1, 1] }).allowed, null);
  assert.deepEqual(lab.walls(map).reachable, Uint8Array.of(1, 1, 0, 1, 1, 1));
});

test("a result is rendered, and is plain data beside that", () => {
  const route = lab.route(map);
  assert.match(route.summary(), /^Route of cost 3/);
  assert.match(route.svg(), /<svg/);
  assert.equal(Buffer.from(route.png()).toString("latin1", 1, 4), "PNG");
  assert.deepEqual(structuredClone(route), { ...route });
});

test("a router agrees with route", () => {
  const rooms = lab.parseMap(lab.generate("rooms", { size: 200, seed: 3n }));
  const free = [...rooms.walls.keys()].filter((at) => !rooms.walls[at]);
  const cell = (index) => [
    free[index % free.length] % 200,
    Math.floor(free[index % free.length] / 200),
  ];
  const router = lab.router(rooms, { diagonal: true });
  for (let round = 0; round < 60; ++round) {
    if (round === 30) assert.equal(router.prepare(), true);
    const [from, to] = [cell(round * 7919), cell(round * 104729)];
    const { cost } = lab.route(rooms, { from, to, diagonal: true });
    assert.equal(router.cost(from, to), cost);
    assert.equal(router.cost(`${from}`, [to]), cost);
    assert.equal(router.route(from, to).cost, cost);
  }
  assert.equal(lab.router(lab.parseMap("S#G")).cost([0, 0], [2, 0]), null);
  assertRefused(() => router.cost([0, 0], [200, 0]), "bad_input");
});

test("a callback can stop long work, and the library goes on", () => {
  const options = { slides: 40, jumpEnergy: 40, budgets: true };
  const large = lab.parseMap(lab.generate("noise", { size: 1500, density: 0.35 }));
  const stop = new Error("enough");
  const onProgress = (share) => {
    assert.ok(share >= 0 && share <= 1);
    throw stop;
  };
  assert.throws(() => lab.route(large, { ...options, onProgress }), stop);
  assertRefused(
    () => lab.route(large, { ...options, onProgress: () => lab.route(map) }),
    "bad_call",
  );
  assertRefused(() => lab.route(large, { ...options, maxMemory: "1M" }), "past_limit", /maxMemory/);
  assert.equal(lab.route(map).cost, 3);
});
