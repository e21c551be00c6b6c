import { byId, messageOf } from "./dom";

const MILLISECONDS = { least: 2000, perLetter: 50 };

let timer: number | undefined;

export function say(text: string): void {
  const toast = byId("toast");
  toast.textContent = text;
  clearTimeout(timer);
  const time = MILLISECONDS.least + MILLISECONDS.perLetter * text.length;
  timer = window.setTimeout(() => toast.replaceChildren(), time);
}

/** Does the work, and tells the user if it fails. */
export function attempt(what: string, work: () => Promise<void>): void {
  work().catch((error: unknown) => say(`Could not ${what}: ${messageOf(error)}`));
}
