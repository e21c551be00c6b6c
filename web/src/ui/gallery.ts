// The examples, each pictured with its answer.

import type { Subject } from "../drawing/picture";
import { draftOf, EXAMPLES, type Example } from "../examples";
import { Lane, valueIn } from "../lane";
import type { Catalogue } from "../model/catalogue";
import { endsOf } from "../model/ends";
import { requestOf } from "../model/request";
import type { Workbench } from "../workbench";
import { byId, dialogById, make } from "./dom";
import { drawThumbnail } from "./thumbnail";
import { attempt } from "./toast";

async function subjectOf(lane: Lane, catalogue: Catalogue, example: Example): Promise<Subject> {
  const request = requestOf(catalogue, await draftOf(lane, example));
  const { scene } = valueIn(await lane.run("survey", request));
  const { overlay } = valueIn(await lane.run("solve", request));
  if (!scene) throw new Error(`"${example.title}" has no map`);
  return { scene, overlay, ends: endsOf(catalogue, request, scene) };
}

export function offerExamples(workbench: Workbench, chores: Lane): void {
  const dialog = dialogById("gallery");
  const unpictured = EXAMPLES.map((example) => {
    const canvas = make("canvas", { className: "thumbnail" });
    const onclick = (): void =>
      attempt("open the example", async () => {
        workbench.change(await draftOf(chores, example));
        dialog.close();
      });
    const caption = [make("strong", {}, example.title), make("small", {}, example.question)];
    byId("cards").append(
      make("button", { type: "button", className: "card", onclick }, canvas, ...caption),
    );
    return { example, canvas };
  });

  // Pictures are made only while they can be seen, by a worker that is then let go.
  let lane: Lane | undefined;
  const picture = async (): Promise<void> => {
    lane = new Lane(0);
    try {
      for (let next = unpictured[0]; next && dialog.open; next = unpictured[0]) {
        const subject = await subjectOf(lane, workbench.catalogue, next.example);
        if (!dialog.open) break;
        drawThumbnail(next.canvas, subject);
        unpictured.shift();
      }
    } finally {
      lane.stop();
      lane = undefined;
    }
  };
  byId("examples").onclick = () => {
    dialog.showModal();
    if (!lane) attempt("picture the examples", picture);
  };
}
