import { withQuestion } from "../model/switching";
import type { Workbench } from "../workbench";
import { byId, checkChip, chip, make, setText } from "./dom";

function ask(workbench: Workbench, question: string): void {
  workbench.change(withQuestion(workbench.draft, workbench.scene, question));
}

export function stepQuestion(workbench: Workbench, step: number): void {
  const names = workbench.catalogue.questions.map(({ name }) => name);
  const next = names.at((names.indexOf(workbench.draft.question) + step) % names.length);
  if (next) ask(workbench, next);
}

export function showQuestions(workbench: Workbench): void {
  const { catalogue } = workbench;
  const list = byId("questions");
  const chips = (areProblems: boolean): HTMLElement[] =>
    catalogue.questions
      .filter(({ isProblem }) => isProblem === areProblems)
      .map(({ name, summary }) =>
        Object.assign(
          chip("question", name, () => ask(workbench, name), name),
          { title: summary },
        ),
      );
  const judge = make("div", {}, make("span", { className: "quiet" }, "judge"), ...chips(true));
  list.append(...chips(false), judge);

  let shown = "";
  workbench.watch(() => {
    const { question } = workbench.draft;
    if (question === shown) return;
    shown = question;
    checkChip(list, "question", question);
    setText(byId("about"), `${catalogue.question(question).summary}.`);
    // On a phone the questions are one long row.
    const label = list.querySelector(":checked")?.parentElement;
    if (label) list.scrollLeft = label.offsetLeft - (list.clientWidth - label.clientWidth) / 2;
  });
}
