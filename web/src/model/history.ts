const MOST_STEPS = 300;

export class History<State> {
  #past: State[] = [];
  #future: State[] = [];
  #gesture: unknown;

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that have the same `gesture` are one step. */
  commit(state: State, gesture: unknown = {}): void {
    if (gesture !== this.#gesture) this.#past = [...this.#past.slice(1 - MOST_STEPS), this.present];
    this.#gesture = gesture;
    this.#future = [];
    this.present = state;
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.#gesture = undefined;
  }
}
