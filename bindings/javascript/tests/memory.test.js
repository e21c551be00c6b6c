import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "labyrinth-grid";

/** A library, and the size of its memory, which can only grow. */
async function watched(context) {
  const instantiate = context.mock.method(WebAssembly, "instantiate");
  const lab = await load();
  const { exports } = await instantiate.mock.calls[0].result;
  return { lab, memory: () => exports.memory.buffer.byteLength };
}

test("memory stays flat over 100,000 calls that free nothing", async (context) => {
  const { lab, memory } = await watched(context);
  const round = () => {
    const map = lab.parseMap("S.#\n..G\n");
    lab.route(map, { diagonal: true, cost: { G: 2 } });
    lab.router(map).cost([0, 0], [2, 1]);
    assert.throws(() => lab.distance(map, { from: [2, 0] }));
  };
  for (let count = 0; count < 1_000; ++count) round();
  const settled = memory();
  for (let count = 0; count < 20_000; ++count) round();
  assert.equal(memory(), settled);
});

test("large buffers are used again", async (context) => {
  const { lab, memory } = await watched(context);
  const map = lab.parseMap(lab.generate("rooms", { size: 700 }));
  const round = () => [lab.distance(map), lab.block(map), lab.walls(map)];
  for (let count = 0; count < 5; ++count) round();
  const settled = memory();
  for (let count = 0; count < 40; ++count) round();
  assert.equal(memory(), settled);
});

test("what was let go works as before, whatever became of its sources", async () => {
  const lab = await load();
  const bytes = new TextEncoder().encode("S~G\n...\n");
  const files = { "rules.toml": "diagonal = true\n" };
  const mud = Uint8Array.of(0, 1, 0, 0, 0, 0);
  const map = lab.parseMap(bytes, { files, named: "~" });
  const options = { config: "rules.toml", cost: [[mud, 9]] };
  const [router, route] = [lab.router(map, options), lab.route(map, options)];
  const [svg, cost] = [route.svg(), router.cost([0, 0], [2, 0])];
  assert.equal(cost, 2 * Math.SQRT2);

  bytes.fill(35);
  mud.fill(0);
  files["rules.toml"] = "";
  for (let count = 0; count < 600; ++count) lab.route(lab.parseMap("S.G"));
  assert.equal(route.svg(), svg);
  assert.equal(router.cost([0, 0], [2, 0]), cost);
  assert.equal(lab.route(map).cost, 2);
});
