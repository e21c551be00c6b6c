// The worker's entry. It is sent one order at a time.

import { LabyrinthError, load } from "labyrinth-grid";
import { Refusal } from "./shelf";
import { type Order, type Report, tasksOf } from "./tasks";

const report = (message: Report): void => postMessage(message);

let tasks: ReturnType<typeof tasksOf> | undefined;

addEventListener("message", async ({ data: { wasm, task, input } }: MessageEvent<Order>) => {
  try {
    tasks ??= tasksOf(await load({ wasm }), (share) => report({ kind: "progress", share }));
    report({ kind: "started" });
    report({ kind: "done", value: tasks[task](input as never) });
  } catch (error) {
    const isRefusal = error instanceof LabyrinthError || error instanceof Refusal;
    report({
      kind: isRefusal ? "refused" : "crashed",
      message: isRefusal ? error.message : `${error}`,
    });
  }
});
