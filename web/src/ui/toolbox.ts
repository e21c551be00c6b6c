// The chosen tool with its brush, and the gesture that it begins on a cell.

import type { Glyph } from "../drawing/glyphs";
import { css, currentPalette, hueOfPair } from "../drawing/palette";
import type { Editor, Gesture } from "../editor";
import type { End } from "../model/ends";
import { type Brush, doorLetters } from "../model/painting";
import type { Role } from "../model/scene";
import type { Workbench } from "../workbench";
import { byId, checkChip, chip, icon, make, rebuild } from "./dom";

export type Tool = "move" | Role | Brush["kind"];

const TOOLS: Readonly<Record<Tool, readonly [title: string, glyph: Glyph, key: string]>> = {
  move: ["Move", "move", "m"],
  start: ["Start", "start", "s"],
  goal: ["Goal", "goal", "g"],
  wall: ["Wall", "wall", "w"],
  floor: ["Erase", "floor", "e"],
  terrain: ["Terrain", "terrain", "t"],
  ice: ["Ice", "ice", "i"],
  holes: ["Hole", "hole", "h"],
  door: ["Door", "door", "d"],
  doorKey: ["Key", "key", "k"],
  lock: ["Lock", "lock", "l"],
  lockKey: ["Lock key", "key", "j"],
};
const NAMES = Object.keys(TOOLS) as Tool[];
const BROAD: readonly Tool[] = ["wall", "floor", "terrain", "ice", "holes"];
const SIDES = ["1", "3", "9"];
const COSTS = ["2", "3", "5", "9"];

export class Toolbox {
  tool: Tool = "wall";
  readonly #chosen = { size: "1", cost: "3", pair: "" };

  constructor(
    private readonly workbench: Workbench,
    private readonly editor: Editor,
  ) {
    for (const tool of NAMES) {
      const [title, glyph, key] = TOOLS[tool];
      const button = chip("tool", tool, () => this.choose(tool), icon(glyph), title);
      button.title = `${title} (${key.toUpperCase()})`;
      byId("tools").append(button);
      const term = make("dt", {}, make("kbd", {}, key.toUpperCase()));
      byId("tool-keys").append(term, make("dd", {}, title));
    }
    workbench.watch(() => this.#show());
  }

  /** How many cells wide the tool is. */
  get side(): number {
    return BROAD.includes(this.tool) ? Number(this.#chosen.size) : 1;
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.#show();
  }

  chooseByKey(key: string): boolean {
    const tool = NAMES.find((name) => TOOLS[name][2] === key);
    if (tool) this.choose(tool);
    return tool !== undefined;
  }

  /** Any tool drags the end that it is pressed on. Null if there is nothing to do but pan. */
  begin(end: End | undefined, asAnother: boolean): Gesture | null {
    const { tool, editor } = this;
    if (end) return editor.drag(end);
    if (tool === "move") return null;
    if (tool === "start" || tool === "goal") return editor.place(tool, asAnother);
    const { cost, pair } = this.#chosen;
    return editor.paint({ kind: tool, cost: Number(cost), letter: pair }, this.side);
  }

  beginErasing(end: End | undefined): Gesture {
    if (!end) return this.editor.paint({ kind: "floor" }, this.side);
    this.editor.remove(end);
    return () => {};
  }

  #show(): void {
    const { tool } = this;
    const hasPair = tool === "door" || tool === "doorKey";
    const doors = hasPair ? doorLetters(this.workbench.catalogue, this.workbench.draft) : new Map();
    if (hasPair && !doors.has(this.#chosen.pair)) [this.#chosen.pair = ""] = doors.keys();
    const brush = byId("brush");
    rebuild(brush, [tool, [...doors]], () => [
      ...(tool === "terrain" ? [this.#choice("cost", COSTS)] : []),
      ...(BROAD.includes(tool) ? [this.#choice("size", SIDES)] : []),
      ...(hasPair ? [this.#choice("pair", [...doors.keys()], doors)] : []),
    ]);
    checkChip(byId("tools"), "tool", tool);
    for (const [group, value] of Object.entries(this.#chosen)) checkChip(brush, group, value);
  }

  #choice(group: "size" | "cost" | "pair", values: string[], pairs?: Map<string, number>): Node {
    const chips = values.map((value) => {
      const choose = (): void => {
        this.#chosen[group] = value;
      };
      const one = chip(group, value, choose, value);
      const pair = pairs?.get(value);
      if (pair !== undefined)
        one.style.setProperty("--accent", css(currentPalette()[hueOfPair(pair)]));
      return one;
    });
    const label = make("span", { className: "quiet" }, group);
    return make("div", { role: "radiogroup", ariaLabel: group }, label, ...chips);
  }
}
