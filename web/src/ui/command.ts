import { commandOf } from "../model/command";
import type { Workbench } from "../workbench";
import { byId, make, rebuild } from "./dom";
import { attempt, say } from "./toast";

export function showCommand(workbench: Workbench): void {
  const code = byId("command");
  workbench.watch(() => {
    const phrases = commandOf(workbench.catalogue, workbench.request);
    rebuild(code, phrases, () =>
      phrases.flatMap(([first = "", ...words], index) => [
        index === 0 ? "" : " ",
        make("span", {}, make("b", {}, first), ...words.map((word) => ` ${word}`)),
      ]),
    );
  });
  byId("copy").onclick = () =>
    attempt("copy", async () => {
      await navigator.clipboard.writeText(code.textContent);
      say("Copied. Save the map, and run the command beside it.");
    });
}
