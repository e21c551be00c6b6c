// The form for a new map, which `generate` makes.

import { typed } from "../examples";
import type { Lane } from "../lane";
import { requestOf } from "../model/request";
import { withUses } from "../model/settings";
import { type Source, sourceOfText } from "../model/source";
import { withSource } from "../model/switching";
import type { Workbench } from "../workbench";
import type { Recipe } from "../worker/tasks";
import { byId, checkChip, chip, dialogById } from "./dom";
import { Field } from "./field";
import { drawThumbnail } from "./thumbnail";

export function offerGenerator(workbench: Workbench, chores: Lane): void {
  const { catalogue } = workbench;
  const { operand, options } = catalogue.definitions.generate;
  const dialog = dialogById("generator");
  const use = byId<HTMLButtonElement>("use-recipe");
  let recipe: Recipe = { family: "caves", settings: typed("size 64x40") };

  const preview = async (source: Source, of: Recipe): Promise<void> => {
    const request = requestOf(catalogue, { source, question: "show", settings: {} });
    const outcome = await chores.run("survey", request);
    const scene = outcome && "value" in outcome ? outcome.value.scene : null;
    if (of !== recipe || !scene || !dialog.open) return;
    drawThumbnail(byId("preview"), { scene, overlay: null, ends: [] });
    use.disabled = false;
    use.onclick = () => {
      workbench.change(withSource(catalogue, workbench.draft, source));
      dialog.close();
    };
  };

  const change = async (changes: Partial<Recipe>): Promise<void> => {
    const wanted = { ...recipe, ...changes };
    recipe = wanted;
    use.disabled = true;
    checkChip(byId("families"), "family", recipe.family);
    for (const field of fields) field.show(recipe.settings[field.key] ?? []);
    const outcome = await chores.run("generate", wanted);
    if (!outcome || wanted !== recipe) return;
    byId("recipe-fault").textContent =
      "failure" in outcome ? catalogue.withFlags(outcome.failure) : "";
    if ("failure" in outcome) return;
    const source = await sourceOfText(`${wanted.family}.txt`, outcome.value);
    if (wanted === recipe) await preview(source, wanted);
  };

  const fields = options
    .filter((name) => catalogue.option(name).group === catalogue.option("size").group)
    .map(
      (name) =>
        new Field(catalogue, name, (uses) =>
          change({ settings: withUses(recipe.settings, name, uses) }),
        ),
    );
  byId("recipe").append(...fields.map((field) => field.element));
  for (const family of operand?.choices ?? []) {
    byId("families").append(chip("family", family, () => change({ family }), family));
  }
  byId("new").onclick = () => {
    dialog.showModal();
    void change({});
  };
}
