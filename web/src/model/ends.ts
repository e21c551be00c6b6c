// The starts and goals that a question shows, and what moving one does to the draft.

import type { Catalogue } from "./catalogue";
import type { Draft } from "./draft";
import { type Box, boxOf, type Cell, isOneCell, placeText } from "./geometry";
import { symbolAt, withSymbol } from "./painting";
import { PROBLEMS } from "./problems";
import type { Request } from "./request";
import type { Role, Scene } from "./scene";
import { isComplete, keyOf, optionOf, withUse, withUses } from "./settings";
import { FLOOR, withRows } from "./source";

export interface End {
  readonly role: Role;
  readonly box: Box;
  /** The setting that moves it; null where a problem fixes it. */
  readonly key: string | null;
  /** Which use of that key names it; null where the map suggested it. */
  readonly use: number | null;
}

const OPTIONS = { start: "from", goal: "to" } as const;
const ROLES: Readonly<Record<string, Role>> = {
  from: "start",
  entrance: "start",
  to: "goal",
  target: "goal",
};

/** Null if the question has no such end. */
export function keyOfEnd(catalogue: Catalogue, question: string, role: Role): string | null {
  const option = OPTIONS[role];
  return catalogue.question(question).options.includes(option) ? keyOf(question, option) : null;
}

function suggestedEnds(catalogue: Catalogue, request: Request, scene: Scene, role: Role): End[] {
  const { question, given } = request;
  const key = keyOfEnd(catalogue, question, role);
  const needsNone = given.entrance || (question === "distance" && given.to);
  if (key !== OPTIONS[role] || given[key] || needsNone) return [];
  return (scene.suggested[role]?.boxes ?? []).map((box) => ({ role, box, key, use: null }));
}

export function endsOf(catalogue: Catalogue, request: Request, scene: Scene): End[] {
  if (PROBLEMS.get(request.question)?.hasEnds === false) {
    const role = request.question === "wallpaper" ? "start" : "goal";
    return [
      { role: "start", box: boxOf([0, 0]), key: null, use: null },
      { role, box: boxOf([scene.width - 1, scene.height - 1]), key: null, use: null },
    ];
  }
  const given = scene.places.flatMap(({ key, use, boxes }) => {
    const role = ROLES[optionOf(key)];
    if (!role || !request.settings[key]?.[use] || request.unused.includes(key)) return [];
    return boxes.map((box) => ({ role, box, key, use }));
  });
  return [
    ...suggestedEnds(catalogue, request, scene, "start"),
    ...suggestedEnds(catalogue, request, scene, "goal"),
    ...given,
  ];
}

/** The symbol that is this end, if it is one in a grid that can be edited. */
function symbolOfEnd(draft: Draft, scene: Scene, end: End): string | null {
  if (!draft.source.rows || end.key === null || !isOneCell(end.box)) return null;
  const name =
    end.use === null ? scene.suggested[end.role]?.marker : draft.settings[end.key]?.[end.use]?.[0];
  return name === symbolAt(draft.source.rows, end.box.first) ? name : null;
}

/** An end that is a symbol moves in the map, unless it would cover another; else in the options. */
export function withEndMoved(draft: Draft, scene: Scene, end: End, to: Cell): Draft {
  if (end.key === null) return draft;
  const { source, settings } = draft;
  const symbol = symbolOfEnd(draft, scene, end);
  if (source.rows && symbol !== null) {
    const lifted = withSymbol(source.rows, [end.box.first], FLOOR);
    if (symbolAt(lifted, to) === FLOOR) {
      return { ...draft, source: withRows(source, withSymbol(lifted, [to], symbol)) };
    }
  }
  const uses = [...(settings[end.key] ?? [])];
  uses[end.use ?? 0] = [to.join()];
  return { ...draft, settings: withUses(settings, end.key, uses) };
}

/** The places that stand for a role now, whether given or suggested. */
export function placesOf(draft: Draft, scene: Scene, role: Role): readonly (readonly string[])[] {
  const given = draft.settings[OPTIONS[role]]?.filter(isComplete);
  if (given?.length) return given;
  const { marker, boxes = [] } = scene.suggested[role] ?? {};
  return marker ? [[marker]] : boxes.map((box) => [placeText(box)]);
}

/** One more end, beside those that there are. */
export function withEndAdded(draft: Draft, scene: Scene, key: string, at: Cell): Draft {
  const role = ROLES[key];
  const settings = role
    ? withUses(draft.settings, key, placesOf(draft, scene, role))
    : draft.settings;
  return { ...draft, settings: withUse(settings, key, [at.join()]) };
}

export function withoutEnd(draft: Draft, { key, use }: End): Draft {
  if (key === null || use === null) return draft;
  const others = (draft.settings[key] ?? []).filter((_, index) => index !== use);
  return { ...draft, settings: withUses(draft.settings, key, others) };
}
