// The package as it is, with no bundler, from a server of the test's own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";

const PAGE = `<!doctype html><script type="module">
  let body;
  try {
    const lab = await (await import("/browser.js")).load();
    body = lab.route(lab.parseMap("S.#\\n..G\\n"), { diagonal: true }).cost;
  } catch (error) {
    body = error;
  }
  fetch("/report", { method: "POST", body: String(body) });
</script>`;

test("the package runs in Chromium", { timeout: 300_000 }, async (context) => {
  const server = createServer(async (request, response) => {
    if (request.url === "/report") server.emit("report", await text(request));
    const file = `node_modules/labyrinth-grid${request.url}`;
    const isFile = /^\/[\w-]+\.(js|wasm)$/.test(request.url) && existsSync(file);
    response.setHeader("content-type", isFile ? "text/javascript" : "text/html");
    response.end(isFile ? readFileSync(file) : PAGE);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const flags = [
    "--headless",
    "--no-sandbox",
    "--disable-background-networking",
    "--user-data-dir=profile",
  ];
  const address = `http://127.0.0.1:${server.address().port}/`;
  const browser = spawn("chromium", [...flags, address], { stdio: "ignore" });
  context.after(async () => {
    server.close();
    server.closeAllConnections();
    if (browser.kill()) await once(browser, "exit");
  });
  await once(browser, "spawn");
  assert.deepEqual(await once(server, "report"), [`${1 + Math.SQRT2}`]);
});
