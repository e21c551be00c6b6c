// Files that are picked or dropped.

import { baseName, type Files, mapNames, sourceOf, withFiles } from "../model/source";
import { withConfig, withSource } from "../model/switching";
import type { Workbench } from "../workbench";
import { byId, rebuild, tieMenu } from "./dom";
import { attempt, say } from "./toast";

/** A menu of more would be of no use, and slow to build. */
const MOST_CHOICES = 1000;

type Found = [path: string, file: Blob];

async function filesUnder(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found[][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return found.flat();
    const shown = batch.filter(({ name }) => !name.startsWith("."));
    found.push(...(await Promise.all(shown.map(filesUnder))));
  }
}

async function droppedFiles({ items }: DataTransfer): Promise<Files> {
  const pending = [...items].map((item): Found[] | Promise<Found[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [[file.name, file]] : [];
  });
  return new Map((await Promise.all(pending)).flat());
}

async function openMap(workbench: Workbench, files: Files, name: string): Promise<void> {
  const source = await sourceOf(files, name);
  workbench.change(withSource(workbench.catalogue, workbench.draft, source));
}

/** Files that the open map lacks, or that cannot be maps, join it. Any others replace it. */
async function open(workbench: Workbench, files: Files): Promise<void> {
  if (files.size === 0) return;
  const [name] = mapNames(files).filter((one) => !workbench.missing.includes(baseName(one)));
  if (name) return openMap(workbench, files, name);
  const { source, settings } = workbench.draft;
  workbench.change({ source: withFiles(source, files), settings: withConfig(settings, files) });
  say(`Added ${[...files.keys()].join(", ")} to ${source.name}.`);
}

function followDrops(workbench: Workbench): void {
  const veil = byId("drop");
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    veil.hidden = false;
  };
  veil.ondragleave = () => {
    veil.hidden = true;
  };
  document.ondrop = (event) => {
    const { dataTransfer } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    veil.hidden = true;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    attempt("open that", async () => open(workbench, await droppedFiles(dataTransfer)));
  };
}

function offerOtherMaps(workbench: Workbench): void {
  const menu = byId<HTMLSelectElement>("map-choice");
  menu.onchange = () =>
    attempt("open that", () => openMap(workbench, workbench.draft.source.files, menu.value));
  let listed: { files: Files; names: string[] } | undefined;
  workbench.watch(() => {
    const { files, name } = workbench.draft.source;
    if (listed?.files !== files) listed = { files, names: mapNames(files).slice(0, MOST_CHOICES) };
    const names = [...new Set([name, ...listed.names])];
    rebuild(menu, names, () => names.map((one) => new Option(one, one)));
    menu.value = name;
    menu.hidden = listed.names.length < 2;
    byId("map-name").hidden = !menu.hidden;
  });
}

export function offerOpening(workbench: Workbench): void {
  for (const id of ["file-picker", "folder-picker"]) {
    const picker = byId<HTMLInputElement>(id);
    picker.onchange = () => {
      const picked = [...(picker.files ?? [])];
      picker.value = "";
      const files = new Map(picked.map((file) => [file.webkitRelativePath || file.name, file]));
      attempt("open that", () => open(workbench, files));
    };
  }
  byId("open-files").onclick = byId("add-files").onclick = () => byId("file-picker").click();
  byId("open-folder").onclick = () => byId("folder-picker").click();
  tieMenu("open");
  followDrops(workbench);
  offerOtherMaps(workbench);
}
