import type { Settings } from "./settings";
import type { Source } from "./source";

/** All that undo brings back. It is never changed in place. */
export interface Draft {
  readonly source: Source;
  readonly question: string;
  /** For every question: each takes those that it knows. */
  readonly settings: Settings;
}
