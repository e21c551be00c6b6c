// The chosen question's options, in the groups that its definition gives.

import { keyOf, optionOf, withUses } from "../model/settings";
import type { Workbench } from "../workbench";
import { byId, make, rebuild, setText } from "./dom";
import { Field } from "./field";

interface Group {
  readonly element: HTMLDetailsElement;
  /** Names the options that are set, so that a closed group hides nothing. */
  readonly badge: HTMLElement;
  readonly fields: readonly Field[];
}

function groupsOf(workbench: Workbench, opened: Set<string>): Group[] {
  const { catalogue } = workbench;
  const { name: question, options, required } = catalogue.question(workbench.draft.question);
  const titleOf = (option: string): string => catalogue.option(option).group;
  for (const option of required) opened.add(titleOf(option));
  return [...new Set(options.map(titleOf))].map((title) => {
    const keys = options.filter((one) => titleOf(one) === title).map((one) => keyOf(question, one));
    const fields = keys.map(
      (key) =>
        new Field(catalogue, key, (uses, gesture) => {
          workbench.change({ settings: withUses(workbench.draft.settings, key, uses) }, gesture);
        }),
    );
    const badge = make("span", { className: "badge" });
    const element = make(
      "details",
      { open: opened.has(title) },
      make("summary", {}, title, badge),
      ...fields.map((field) => field.element),
    );
    element.ontoggle = () => opened[element.open ? "add" : "delete"](title);
    return { element, badge, fields };
  });
}

export function showOptions(workbench: Workbench): void {
  const { catalogue } = workbench;
  const opened = new Set<string>();
  const note = make("p", { id: "unused", className: "quiet" });
  let groups: Group[] = [];

  workbench.watch(() => {
    const { question, settings, source, unused } = workbench.request;
    rebuild(byId("options"), question, () => {
      groups = groupsOf(workbench, opened);
      return [note, ...groups.map((group) => group.element)];
    });
    const paths = [...source.files.keys()].filter((path) => /\.(toml|scen)$/i.test(path));
    const nameOf = (key: string): string => catalogue.option(key).flag.slice(2);
    for (const { badge, fields } of groups) {
      for (const field of fields) field.show(settings[field.key] ?? [], paths);
      const set = fields.filter(({ key }) => settings[key]);
      setText(badge, set.map(({ key }) => nameOf(key)).join(", "));
    }
    const ignored = unused.filter((key) => key === optionOf(key)).map(nameOf);
    setText(
      note,
      ignored.length > 0 ? `Kept, but of no use to ${question}: ${ignored.join(", ")}.` : "",
    );
  });
}
