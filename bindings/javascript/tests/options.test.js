import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, lab } from "./support.js";

const marsh = lab.parseMap("S.~.G\n.###.\n.....\n", { named: "~" });
const cost = (options) => lab.route(marsh, options).cost;
const maskOf = (...members) => Uint8Array.from({ length: 15 }, (_, at) => members.includes(at));

test("a place has many forms", () => {
  const corner = { first: [0, 2], last: { x: 1, y: 2 } };
  const forms = [[1, 2], { x: 1, y: 2 }, "1,2", corner, maskOf(10, 11), [[0, 2], "1,2"], [corner]];
  for (const from of forms) assert.equal(cost({ from }), 5);
  const goal = lab.show(marsh).markers.find(({ name }) => name === "G");
  assert.equal(cost({ to: goal }), 4);
});

test("an empty place does not fall back on a marker", () => {
  assertRefused(() => cost({ to: [] }), "bad_input");
  assert.equal(cost({ to: undefined, from: null }), 4);
});

test("pairs come as an object, a list or a Map", () => {
  const forms = [{ "~": 3 }, [["~", 3]], new Map([["~", "3"]]), [[[2, 0], 3]], [[maskOf(2), 3]]];
  for (const given of forms) assert.equal(cost({ cost: given }), 6);
  assert.equal(cost({ cost: { "~": Number.POSITIVE_INFINITY } }), 8);
  assertRefused(() => cost({ cost: ["~", 3] }), "bad_option", /cost takes pairs/);
  assertRefused(() => cost({ cost: new Float64Array(15) }), "bad_option", /cost takes pairs/);
});

test("the later of close and open wins", () => {
  assert.equal(cost({ open: "~", close: "~" }), 8);
  assert.equal(cost({ close: [[2, 0]], open: { x: 2, y: 0 } }), 4);
});

test("what could be misread is refused", () => {
  assertRefused(() => cost({ close: [2, 0] }), "bad_option", /close is ambiguous/);
  assertRefused(() => cost({ from: [0.5, 0] }), "bad_option", /from needs two whole numbers/);
  assertRefused(() => cost({ from: [2 ** 32, 0] }), "bad_option", /from needs two whole/);
  assertRefused(() => cost({ from: [0, 0, 1] }), "bad_option", /from needs two whole/);
  assertRefused(() => cost({ from: "S\0ilent" }), "bad_option", /null character/);
  assertRefused(() => cost({ from: new Uint8Array(4) }), "bad_option", /4 cells.* 5 by 3/);
  assertRefused(() => cost({ slides: 1.5 }), "bad_option", /`slides` must be a whole number/);
  assertRefused(() => cost({ slides: Number.NaN }), "bad_option", /`slides` must be/);
  assertRefused(() => cost({ slides: [] }), "bad_option", /slides cannot be a list/);
  assertRefused(() => cost({ diagonal: "no" }), "bad_option", /`diagonal` must be true or false/);
  assertRefused(() => lab.route(marsh, [0, 0]), "bad_call", /options must be an object/);
  assertRefused(() => lab.route("S.G"), "bad_call", /parseMap/);
});

test("messages spell options as JavaScript does", () => {
  assertRefused(() => cost({ jumpEnergy: -1 }), "bad_option", /^`jumpEnergy` must be/);
  assertRefused(() => cost({ jump_energy: 1 }), "bad_option", /jumpEnergy/);
  assertRefused(() => cost({ start: [0, 0] }), "bad_option", /from/);
  assertRefused(() => cost({ constructor: 1 }), "bad_option", /no option/);
  assertRefused(() => lab.ask("rout", marsh), "bad_option", /route/);
});

test("what is ignored gets a warning", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  const { warnings } = lab.route(marsh, { ice: "x" });
  assert.equal(warnings.length, 1);
  assert.deepEqual(warn.mock.calls[0].arguments, [`labyrinth: warning: ${warnings[0]}`]);

  const heard = [];
  lab.route(marsh, { ice: "x", onWarning: (one) => heard.push(one) });
  assert.deepEqual(heard, warnings);
  assert.equal(warn.mock.callCount(), 1);
});
