// Saves the map that the command names, and the answer as the program writes it.

import { isEmbedded } from "../examples";
import { type Lane, valueIn } from "../lane";
import { caseName } from "../model/command";
import { baseName, contentOf, stemOf } from "../model/source";
import type { Workbench } from "../workbench";
import { byId, make, setText, tieMenu } from "./dom";
import { attempt } from "./toast";

const MILLISECONDS_TO_DOWNLOAD = 60_000;

function download(name: string, content: Blob | string | Uint8Array): void {
  // Any other type would let the browser add an extension of its own to the name.
  const file = new Blob([content as BlobPart], { type: "application/octet-stream" });
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_DOWNLOAD);
}

const isCase = ({ catalogue, draft }: Workbench): boolean =>
  catalogue.question(draft.question).isProblem;

async function saveMap(workbench: Workbench, chores: Lane): Promise<void> {
  const { request } = workbench;
  const { source } = request;
  if (isCase(workbench)) {
    return download(caseName(request), valueIn(await chores.run("writeCase", request)));
  }
  download(baseName(source.name), contentOf(source));
  for (const [name, file] of source.rows ? [] : source.files) {
    if (name !== source.name && isEmbedded(file)) download(name, file);
  }
}

export function offerSaving(workbench: Workbench, chores: Lane): void {
  tieMenu("save");
  byId("save-map").onclick = () => attempt("save the map", () => saveMap(workbench, chores));
  workbench.watch(() => {
    const { request } = workbench;
    setText(
      byId("saved-name"),
      isCase(workbench) ? caseName(request) : baseName(request.source.name),
    );
  });

  for (const kind of ["png", "svg", "json"] as const) {
    const button = byId<HTMLButtonElement>(`save-${kind}`);
    button.onclick = () =>
      attempt("save the answer", async () => {
        const { source, question } = workbench.draft;
        const content = valueIn(await workbench.solver.run("export", kind));
        download(`${stemOf(source.name)}-${question}.${kind}`, content);
      });
    workbench.watch(() => {
      button.disabled = workbench.isBusy || !workbench.answer?.overlay;
    });
  }
}
