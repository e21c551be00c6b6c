// The page's entry: it starts a workbench, and ties each part of the page to it.

import { Editor } from "./editor";
import { draftOf, FIRST_EXAMPLE } from "./examples";
import { Lane, valueIn } from "./lane";
import { Catalogue } from "./model/catalogue";
import { showAnswer } from "./ui/answer";
import { showCaption, showLegend } from "./ui/captions";
import { showCommand } from "./ui/command";
import { addGlyphs, byId, messageOf } from "./ui/dom";
import { offerExamples } from "./ui/gallery";
import { offerGenerator } from "./ui/generator";
import { followKeys } from "./ui/keys";
import { offerOpening } from "./ui/opening";
import { showOptions } from "./ui/options";
import { followPointers } from "./ui/pointers";
import { showQuestions } from "./ui/questions";
import { offerSaving } from "./ui/saving";
import { followShortcuts } from "./ui/shortcuts";
import { Stage } from "./ui/stage";
import { say } from "./ui/toast";
import { Toolbox } from "./ui/toolbox";
import { Workbench } from "./workbench";

async function start(): Promise<void> {
  addGlyphs();
  const chores = new Lane(0);
  const catalogue = new Catalogue(valueIn(await chores.run("definitions", null)));
  const workbench = new Workbench(catalogue, await draftOf(chores, FIRST_EXAMPLE));
  const toolbox = new Toolbox(workbench, new Editor(workbench, say));
  const stage = new Stage(workbench, toolbox);

  followPointers(stage, toolbox);
  followKeys(stage, toolbox);
  followShortcuts(workbench, stage, toolbox);
  showCaption(workbench);
  showLegend(workbench);
  showQuestions(workbench);
  showAnswer(workbench, chores);
  showCommand(workbench);
  showOptions(workbench);
  offerExamples(workbench, chores);
  offerGenerator(workbench, chores);
  offerOpening(workbench);
  offerSaving(workbench, chores);
}

start().catch((error: unknown) => {
  byId("headline").textContent = "The playground cannot start in this browser.";
  byId("details").textContent = messageOf(error);
});
