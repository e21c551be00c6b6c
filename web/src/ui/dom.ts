// Elements are made here, and their text is never parsed as markup.

import { GLYPHS, type Glyph, isGlyph } from "../drawing/glyphs";

const SVG = "http://www.w3.org/2000/svg";

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element ${id}`);
  return found as Kind;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function icon(glyph: Glyph): SVGElement {
  const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", GLYPHS[glyph]);
  svg.append(path);
  return svg;
}

export function addGlyphs(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-glyph]")) {
    const { glyph = "" } = element.dataset;
    if (isGlyph(glyph)) element.prepend(icon(glyph));
  }
}

/** Leaves the same text alone, so that a selection lasts and a screen reader stays quiet. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Gives `element` the children that `build` makes, but only when `key` has changed. */
export function rebuild(element: HTMLElement, key: unknown, build: () => (Node | string)[]): void {
  const text = JSON.stringify(key);
  if (builtFrom.get(element) === text) return;
  builtFrom.set(element, text);
  element.replaceChildren(...build());
}

const builtFrom = new WeakMap<HTMLElement, string>();

/** A radio button that looks like its content. */
export function chip(
  group: string,
  value: string,
  onchange: () => void,
  ...content: (Node | string)[]
) {
  const input = make("input", { type: "radio", name: group, value, onchange });
  return make("label", { className: "chip" }, input, ...content);
}

export function checkChip(within: HTMLElement, group: string, value: string): void {
  for (const input of within.querySelectorAll("input")) {
    if (input.name === group) input.checked = input.value === value;
  }
}

/** A dialog closes on a click beside it, as well as by its button and Escape. */
export function dialogById(id: string): HTMLDialogElement {
  const dialog = byId<HTMLDialogElement>(id);
  dialog.setAttribute("closedby", "any");
  return dialog;
}

/** The menu opens under the button `id`, and closes when one of its items is chosen. */
export function tieMenu(id: string): void {
  const menu = byId(`${id}-menu`);
  menu.onbeforetoggle = () => {
    const { left, bottom } = byId(id).getBoundingClientRect();
    menu.style.inset = `${bottom + 6}px auto auto min(${left}px, 100vw - var(--width) - 8px)`;
  };
  menu.onclick = () => menu.hidePopover();
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : `${error}`;
