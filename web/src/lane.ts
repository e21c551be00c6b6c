// A worker in which only the newest task matters.

import workerScript from "embedded-worker";
import { compileLibrary } from "./packed";
import type { Input, Order, Output, Report, Task } from "./worker/tasks";

/** Null when the task was stopped, or gave way to a newer one. */
export type Outcome<Value> = { readonly value: Value } | { readonly failure: string } | null;

interface Job {
  readonly task: Task;
  readonly input: unknown;
  readonly settle: (outcome: Outcome<never>) => void;
}

const wasm = compileLibrary();
const scriptUrl = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));

export class Lane {
  onProgress: (share: number) => void = () => {};
  #worker: Worker | undefined;
  #running: Job | undefined;
  #waiting: Job | undefined;
  #timer: number | undefined;
  #isOverdue = false;

  /** A task that has run for `patience` milliseconds is stopped as soon as another waits. */
  constructor(private readonly patience: number) {}

  run<Name extends Task>(task: Name, input: Input<Name>): Promise<Outcome<Output<Name>>> {
    return new Promise((settle) => {
      this.#waiting?.settle(null);
      this.#waiting = { task, input, settle };
      this.#advance();
    });
  }

  stop(): void {
    this.#waiting?.settle(null);
    this.#waiting = undefined;
    this.#discardWorker();
    this.#finish(null);
  }

  #advance(): void {
    if (!this.#waiting) return;
    if (!this.#running) {
      [this.#running, this.#waiting] = [this.#waiting, undefined];
      void this.#send(this.#running);
    } else if (this.#isOverdue) {
      this.#discardWorker();
      this.#finish(null);
    }
  }

  async #send({ task, input }: Job): Promise<void> {
    this.#worker ??= this.#startWorker();
    const worker = this.#worker;
    try {
      worker.postMessage({ wasm: await wasm, task, input } satisfies Order);
    } catch (error) {
      this.#receive({ kind: "crashed", message: `${error}` });
    }
  }

  #startWorker(): Worker {
    const worker = new Worker(scriptUrl);
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.#receive(data);
    worker.onerror = ({ message }) => this.#receive({ kind: "crashed", message });
    return worker;
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #receive(report: Report): void {
    if (report.kind === "started") {
      this.#timer = window.setTimeout(() => {
        this.#isOverdue = true;
        this.#advance();
      }, this.patience);
    } else if (report.kind === "progress") {
      this.onProgress(report.share);
    } else if (report.kind === "done") {
      this.#finish({ value: report.value as never });
    } else {
      if (report.kind === "crashed") this.#discardWorker();
      this.#finish({ failure: report.message });
    }
  }

  #finish(outcome: Outcome<never>): void {
    clearTimeout(this.#timer);
    this.#isOverdue = false;
    this.#running?.settle(outcome);
    this.#running = undefined;
    this.#advance();
  }
}

/** The value of an outcome. Throws its failure. */
export function valueIn<Value>(outcome: Outcome<Value>): Value {
  if (outcome && "value" in outcome) return outcome.value;
  throw new Error(outcome?.failure ?? "it was interrupted");
}
