import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, inRepository, lab } from "./support.js";

process.chdir(inRepository("tests/vectors"));

const camelCase = (name) => name.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase());

function inCamelCase(value) {
  if (Array.isArray(value)) return value.map(inCamelCase);
  if (typeof value !== "object" || value === null) return value;
  const rename = ([key, inner]) => [
    camelCase(key),
    key === "properties" ? inner : inCamelCase(inner),
  ];
  return Object.fromEntries(Object.entries(value).map(rename));
}

function add(options, [flag, ...values]) {
  const name = camelCase(flag);
  const value = values.length === 2 ? values : (values[0] ?? true);
  options[name] = lab.definitions.options[name]?.repeats
    ? [...(options[name] ?? []), value]
    : value;
}

function answer({ verb, name, path, read, with: given }) {
  if (verb === "judge") return lab.judge(name, readFileSync(path), given);
  return lab[name](lab.loadMap(path, read), given);
}

const checks = {
  error: (vector, code) => assertRefused(() => answer(vector), code),
  lines: (vector, lines) => assert.deepEqual(answer(vector), lines.split("|")),
  json(vector, json) {
    const result = answer(vector);
    assert.equal(result.json(), `${json}\n`);
    for (const [key, value] of Object.entries(inCamelCase(JSON.parse(json)))) {
      const own = result[key];
      // JSON gives only the number of a mask's members.
      assert.deepEqual(own instanceof Uint8Array ? own.filter(Boolean).length : own, value, key);
    }
  },
};

const blocks = readFileSync("vectors.txt", "utf8")
  .split(/^case /m)
  .slice(1);
test("there are vectors", () => assert.ok(blocks.length > 40));

for (const block of blocks) {
  const [title, ...lines] = block.split("\n").filter((line) => /^[^#]/.test(line));
  test(title, () => {
    const vector = { read: { onWarning: assert.fail }, with: { onWarning: assert.fail } };
    const [ending, ...expected] = lines.at(-1).split(" ");
    for (const [verb, ...words] of lines.slice(0, -1).map((line) => line.split(" "))) {
      if (verb === "read" || verb === "with") add(vector[verb], words);
      else Object.assign(vector, { verb, name: words[0], path: words[1] });
    }
    checks[ending](vector, expected.join(" "));
  });
}
