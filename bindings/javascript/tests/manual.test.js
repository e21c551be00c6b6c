import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { inRepository, read } from "./support.js";

for (const page of ["README.md", "docs/javascript.md"]) {
  test(`the examples of ${page} print what their comments say`, () => {
    const blocks = [...`${read(page)}`.matchAll(/^```js\n(.*?)^```$/gms)];
    const code = blocks.map((block) => block[1]).join("");
    const expected = [...code.matchAll(/^console\.log.* \/\/ (.*\n)/gm)].map((line) => line[1]);
    assert.ok(expected.length > 0);
    writeFileSync("example.js", code);
    const how = { cwd: inRepository("."), encoding: "utf8" };
    assert.equal(execFileSync(process.execPath, [resolve("example.js")], how), expected.join(""));
  });
}
