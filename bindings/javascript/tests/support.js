import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LabyrinthError, load } from "labyrinth-grid";

export const lab = await load();
export const inRepository = (path) => join(process.env.REPOSITORY, path);
export const read = (path) => readFileSync(inRepository(path));

export function assertRefused(work, code, message) {
  assert.throws(work, (error) => {
    assert.ok(error instanceof LabyrinthError, error.stack);
    assert.equal(error.code, code, error.message);
    if (message) assert.match(error.message, message);
    return true;
  });
}
