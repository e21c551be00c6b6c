import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { load } from "labyrinth-grid";
import { assertRefused, inRepository, lab, read } from "./support.js";

test("text, bytes and part of a buffer read alike", () => {
  const bytes = new TextEncoder().encode("xxS.#\r\n..G\r\n");
  for (const content of [
    "S.#\n..G",
    bytes.subarray(2),
    bytes.slice(2).buffer,
    "\ufeffS.#\n..G\n",
  ]) {
    assert.deepEqual([...lab.parseMap(content).walls], [0, 0, 1, 0, 0, 0]);
  }
  assertRefused(() => lab.parseMap(undefined), "bad_call", /text or bytes/);
  assertRefused(() => lab.parseMap(""), "bad_input");
  assertRefused(() => lab.parseMap("S..\n.\n..G\n", { name: "é.txt" }), "bad_input", /^é\.txt:2/);
});

test("pictures are decoded, and a broken one is refused", () => {
  for (const name of ["maze.png", "puzzle.jpg"]) {
    const bytes = read(`examples/${name}`);
    assert.equal(lab.route(lab.parseMap(bytes, { name })).status, "found");
    assertRefused(() => lab.parseMap(bytes.subarray(0, bytes.length / 2), { name }), "bad_input");
  }
});

test("Tiled's compressions are read", () => {
  const tiles = Buffer.from(Uint32Array.of(0, 1, 0, 0).buffer);
  const storedFrame = Buffer.from([
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0x20,
    16,
    (16 << 3) | 1,
    0,
    0,
    ...tiles,
  ]);
  const forms = { zlib: deflateSync(tiles), gzip: gzipSync(tiles), zstd: storedFrame };
  for (const [compression, data] of Object.entries(forms)) {
    const text = `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>
      <layer name="Walls" width="2" height="2">
      <data encoding="base64" compression="${compression}">${data.toString("base64")}</data>
      </layer></map>`;
    assert.deepEqual([...lab.parseMap(text).walls], [0, 1, 0, 0], compression);
  }
});

test("a NumPy array is read", () => {
  const header = "{'descr': '|u1', 'fortran_order': False, 'shape': (1, 3), }".padEnd(117);
  const file = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n\x00\x01\x00`, "latin1");
  assert.deepEqual([...lab.parseMap(file).walls], [0, 1, 0]);
});

test("the files that a map names come from an object, a function or the disk", () => {
  const [yaml, image] = [read("examples/warehouse.yaml"), read("examples/warehouse.png")];
  const { walls } = lab.loadMap(pathToFileURL(inRepository("examples/warehouse.yaml")));
  const name = "maps/warehouse.yaml";
  const lookUp = (path) => (path === "maps/warehouse.png" ? image : null);
  for (const files of [{ "./maps\\warehouse.png": image }, lookUp]) {
    assert.deepEqual(lab.parseMap(yaml, { name, files }).walls, walls);
  }
  const onDisk = { name: inRepository("examples/warehouse.yaml") };
  assertRefused(() => lab.parseMap(yaml, onDisk), "missing_file", /warehouse\.png/);
  assertRefused(() => lab.loadMap(inRepository("examples")), "missing_file", /examples/);

  const broken = () => {
    throw new RangeError("no disk");
  };
  assert.throws(() => lab.parseMap(yaml, { name, files: broken }), RangeError);
});

test("a map is made of arrays", () => {
  const frame = { resolution: 0.5, origin: [-1, 0] };
  const map = lab.createMap({
    width: 2,
    height: 2,
    walls: [false, 256, 0, 0],
    costs: [1, 1, 7, 2],
    frame,
  });
  assert.deepEqual([...map.walls], [0, 1, 0, 0]);
  assert.deepEqual([...map.costs], [1, Number.POSITIVE_INFINITY, 7, 2]);
  assert.deepEqual(map.frame, { ...frame, yaw: 0 });
  assert.deepEqual(map.toWorld([1, 1]), [-0.25, 0.25]);
  assert.deepEqual(map.toCell([-0.25, 0.25]), [1, 1]);
  assert.equal(lab.route(map, { from: [0, 0], to: "-0.25m,0.25m" }).cost, 9);
  assert.deepEqual([...lab.createMap({ width: 2, height: 1, costs: [1, -1] }).walls], [0, 1]);
});

test("wrong arrays are refused", () => {
  const refused = (arrays, message) =>
    assertRefused(() => lab.createMap(arrays), "bad_call", message);
  refused({ width: 2, height: 2, walls: [0, 0, 0] }, /3 walls for 2 by 2/);
  refused({ width: 2, height: 1, walls: [[0], [0]] }, /walls\[0\]/);
  refused({ width: 2, height: 1, walls: ".#" }, /walls\[0\]/);
  refused({ width: 2, height: 1, wall: [0, 0] }, /no option "wall"/);
  refused({ width: 2, height: 1 }, /walls or costs/);
  refused({ width: 1.5, height: 2, walls: [0, 0, 0] }, /whole width/);
  assertRefused(() => lab.createMap({ width: 0, height: 0, walls: [] }), "bad_input");
  assertRefused(
    () => lab.createMap({ width: 1, height: 1, walls: [0], frame: {} }),
    "bad_input",
    /resolution/,
  );
});

test("cells are selected", () => {
  const map = lab.parseMap("S~#\n~.G\n", { named: "~" });
  assert.deepEqual([...map.select("~")], [0, 1, 0, 1, 0, 0]);
});

test("a map belongs to the library that made it", async () => {
  const other = await load();
  assertRefused(() => other.route(lab.parseMap("S.G")), "bad_call", /same load/);
});
