// The draft that is being edited, and the scene and the answer that follow it.

import { Lane } from "./lane";
import type { Catalogue } from "./model/catalogue";
import type { Draft } from "./model/draft";
import { type End, endsOf } from "./model/ends";
import { History } from "./model/history";
import type { Overlay } from "./model/overlay";
import { type Request, requestOf } from "./model/request";
import type { Scene } from "./model/scene";
import type { Answer } from "./worker/solver";

/** Milliseconds. A new worker takes some tens of them to start. */
const PATIENCE = { reading: 2000, solving: 250 };

/** "slow" is "busy" that has lasted long enough to be shown. */
export type Activity = "idle" | "busy" | "slow" | "stopped";

export class Workbench {
  readonly history: History<Draft>;
  /** Apart from the solver, so that the map follows a brush however long the answer takes. */
  readonly reader = new Lane(PATIENCE.reading);
  readonly solver = new Lane(PATIENCE.solving);
  request: Request;
  activity: Activity = "idle";
  progress: number | null = null;
  isReading = false;
  isUnreadable = false;
  /** The files that the map names, and that were not opened with it. */
  missing: readonly string[] = [];
  answer: Answer | null = null;
  failure: string | null = null;
  #scene: Scene | null = null;
  #listeners: (() => void)[] = [];
  #timer: number | undefined;

  constructor(
    readonly catalogue: Catalogue,
    first: Draft,
  ) {
    this.history = new History(first);
    this.request = requestOf(catalogue, first);
    this.solver.onProgress = (share) => {
      this.progress = share;
      if (this.activity === "slow") this.#notify();
    };
    this.refresh();
  }

  get draft(): Draft {
    return this.history.present;
  }

  /** The last that could be read of this map, which may be some edits behind. */
  get scene(): Scene | null {
    return this.#scene?.lineage === this.draft.source.lineage ? this.#scene : null;
  }

  get isBusy(): boolean {
    return this.activity === "busy" || this.activity === "slow";
  }

  get overlay(): Overlay | null {
    const { scene, answer } = this;
    if (!scene || answer?.lineage !== scene.lineage || !answer.overlay) return null;
    const { width, height } = answer.overlay;
    return width === scene.width && height === scene.height ? answer.overlay : null;
  }

  get ends(): End[] {
    return this.scene ? endsOf(this.catalogue, this.request, this.scene) : [];
  }

  /** Calls `listener` now, and after each change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Changes in a row that have the same `gesture` are undone together. */
  change(change: Partial<Draft>, gesture?: unknown): void {
    const draft = { ...this.draft, ...change };
    const keys = Object.keys(draft) as (keyof Draft)[];
    if (keys.every((key) => draft[key] === this.draft[key])) return;
    this.history.commit(draft, gesture);
    this.refresh();
  }

  undo(): void {
    if (!this.history.canUndo) return;
    this.history.undo();
    this.refresh();
  }

  redo(): void {
    if (!this.history.canRedo) return;
    this.history.redo();
    this.refresh();
  }

  stop(): void {
    if (!this.isBusy) return;
    this.solver.stop();
    this.#settle("stopped", null, null);
  }

  refresh(): void {
    this.request = requestOf(this.catalogue, this.draft);
    void this.#survey(this.request);
    void this.#solve(this.request);
    this.#notify();
  }

  async #survey(request: Request): Promise<void> {
    this.isReading = true;
    const outcome = await this.reader.run("survey", request);
    if (request === this.request) this.isReading = false;
    if (!outcome) return;
    const { scene, missing } = "value" in outcome ? outcome.value : { scene: null, missing: [] };
    this.isUnreadable = scene === null;
    this.missing = missing;
    this.#scene = scene ?? this.#scene;
    this.#notify();
  }

  async #solve(request: Request): Promise<void> {
    this.progress = null;
    if (!this.isBusy) this.#settle("busy", this.answer, this.failure);
    const outcome = await this.solver.run("solve", request);
    if (!outcome) return;
    // While an end is dragged, an answer that is a moment behind is better than none.
    const activity = request === this.request ? "idle" : "busy";
    if ("value" in outcome) this.#settle(activity, outcome.value, null);
    else this.#settle(activity, null, outcome.failure);
  }

  #settle(activity: Activity, answer: Answer | null, failure: string | null): void {
    clearTimeout(this.#timer);
    if (activity === "busy") {
      this.#timer = window.setTimeout(() => this.#settle("slow", null, null), 2 * PATIENCE.solving);
    }
    [this.activity, this.answer, this.failure] = [activity, answer, failure];
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
