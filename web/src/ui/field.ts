// One option's row in a form, made from its definition. The library alone checks what is typed.

import type { Catalogue } from "../model/catalogue";
import type { Use } from "../model/settings";
import { icon, make, rebuild } from "./dom";

/** Changes in a row that have the same `gesture` are undone together. */
export type OnChange = (uses: readonly Use[], gesture?: unknown) => void;

type Control = HTMLInputElement | HTMLSelectElement;

export class Field {
  readonly element: HTMLElement;
  readonly #controls = make("div", { className: "controls" });
  #uses: readonly Use[] = [];

  constructor(
    private readonly catalogue: Catalogue,
    readonly key: string,
    private readonly onChange: OnChange,
  ) {
    const { flag, help, repeats } = this.#option;
    const name = make("span", { className: "name" }, flag.slice(2));
    const side = repeats ? this.#button("plus", `Add ${flag}`, () => this.#add()) : this.#controls;
    const head = make(repeats ? "div" : "label", { className: "head" }, name, side);
    this.element = make(
      "div",
      { className: "field" },
      head,
      make("p", { className: "quiet" }, help),
    );
    if (repeats) this.element.append(this.#controls);
  }

  get #option() {
    return this.catalogue.option(this.key);
  }

  /** `paths` are the files that an option may name. */
  show(uses: readonly Use[], paths: readonly string[] = []): void {
    const { type, repeats, choices } = this.#option;
    this.#uses = uses;
    const offered = type === "path" ? paths : choices;
    rebuild(this.#controls, [repeats && uses.length, offered], () => {
      if (repeats) return uses.map((_, use) => this.#row(use));
      if (type === "flag") return [this.#switch()];
      return [type === "path" || offered?.length ? this.#menu(offered ?? []) : this.#box(0, 0)];
    });
    const words = uses.flat();
    for (const [index, control] of this.#all().entries()) {
      const word = words[index] ?? "";
      if (control instanceof HTMLInputElement && type === "flag") control.checked = uses.length > 0;
      else if (control.value !== word) control.value = word;
    }
  }

  #all(): Control[] {
    return [...this.#controls.querySelectorAll<Control>("input, select")];
  }

  #switch(): Control {
    const input = make("input", { type: "checkbox", role: "switch", name: this.#option.flag });
    input.onchange = () => this.onChange(input.checked ? [[]] : []);
    return input;
  }

  #menu(choices: readonly string[]): Control {
    const fallback = this.#option.default ?? "";
    const others = choices.filter((choice) => choice !== fallback);
    const options = [new Option(fallback || "–", ""), ...others.map((one) => new Option(one, one))];
    const menu = make("select", { name: this.#option.flag }, ...options);
    menu.onchange = () => this.#write(0, 0, menu.value, {});
    return menu;
  }

  #box(use: number, word: number): Control {
    const { flag, valueName, repeats, default: fallback } = this.#option;
    const meaning = valueName?.split(" ")[word] ?? "";
    const input = make("input", {
      type: "text",
      name: flag,
      placeholder: fallback ?? meaning,
      ariaLabel: repeats ? `${flag} ${meaning}` : null,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: false,
    });
    let visit = {};
    input.onblur = () => {
      visit = {};
    };
    input.oninput = () => this.#write(use, word, input.value, visit);
    return input;
  }

  #row(use: number): HTMLElement {
    const boxes = this.catalogue.wordTypes(this.key).map((_, word) => this.#box(use, word));
    const remove = this.#button("cross", `Remove this ${this.#option.flag}`, () => {
      this.onChange(this.#uses.toSpliced(use, 1));
      this.element.querySelector("button")?.focus();
    });
    return make("div", { className: "use" }, ...boxes, remove);
  }

  #button(glyph: "plus" | "cross", title: string, onclick: () => void): HTMLElement {
    return make("button", { type: "button", title, onclick }, icon(glyph));
  }

  #add(): void {
    const words = this.catalogue.wordTypes(this.key).map(() => "");
    this.onChange([...this.#uses, words]);
    this.#all().at(-words.length)?.focus();
  }

  #write(use: number, word: number, text: string, gesture: unknown): void {
    const old = this.#uses[use];
    if (this.#option.repeats && old)
      this.onChange(this.#uses.with(use, old.with(word, text)), gesture);
    else this.onChange(text === "" ? [] : [[text]], gesture);
  }
}
