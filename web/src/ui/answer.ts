// The answer in words, or why there is none, with what can be done about it.

import { generated, JUDGE_CASE } from "../examples";
import type { Lane } from "../lane";
import type { Workbench } from "../workbench";
import { byId, make, rebuild, setText } from "./dom";
import { attempt } from "./toast";

/** A file of many cases has a line for each. */
const MOST_LINES = 200;

function timeText(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return milliseconds < 1 ? "under 1 ms" : `${Math.round(milliseconds)} ms`;
}

function linesOf({ activity, answer, failure, catalogue }: Workbench): string[] {
  if (activity === "stopped") return ["Stopped."];
  if (failure !== null) return catalogue.withFlags(failure).split("\n");
  if (!answer) return ["Working…"];
  const lines = catalogue.withFlags(answer.summary).trimEnd().split("\n");
  const more = lines.length - MOST_LINES;
  return more > 0 ? [...lines.slice(0, MOST_LINES), `and ${more} more`] : lines;
}

function showActions(workbench: Workbench): void {
  const { activity, answer, failure, missing, progress, catalogue, draft } = workbench;
  setText(byId("time"), answer ? timeText(answer.milliseconds) : "");
  byId("stop").hidden = byId("progress").hidden = activity !== "slow";
  if (progress === null) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = progress;
  byId("retry").hidden = activity !== "stopped";
  byId("add-files").hidden = missing.length === 0;
  setText(byId("add-files"), `Add ${missing.join(", ")}…`);
  byId("sample-case").hidden = failure === null || !catalogue.question(draft.question).isProblem;
}

export function showAnswer(workbench: Workbench, chores: Lane): void {
  byId("stop").onclick = () => workbench.stop();
  byId("retry").onclick = () => workbench.refresh();
  byId("sample-case").onclick = () =>
    attempt("make a map", async () => {
      workbench.change({ source: await generated(chores, JUDGE_CASE), settings: {} });
    });

  workbench.watch(() => {
    const { answer, failure } = workbench;
    const [headline = "", ...details] = linesOf(workbench);
    const warnings = (answer?.warnings ?? []).map((text) => workbench.catalogue.withFlags(text));
    const section = byId("answer");
    section.ariaBusy = `${workbench.isBusy || workbench.isReading}`;
    section.classList.toggle("failed", failure !== null);
    section.classList.toggle("tabular", answer?.question === "matrix");
    setText(byId("headline"), headline);
    setText(byId("details"), details.join("\n"));
    rebuild(byId("warnings"), warnings, () => warnings.map((text) => make("li", {}, text)));
    showActions(workbench);
  });
}
