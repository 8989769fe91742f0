// Knows whether the results belong to the text, and keeps Python running.

import type {
  Command,
  Compared,
  Explained,
  Export,
  ListRead,
  Opened,
  Outcome,
  Queries,
  ReferenceQuestion,
  Refused,
  Results,
  View,
} from "./protocol";
import type { Gathered, Handed } from "./runtime/messages";
import { Runtime, type Stage } from "./runtime/runtime";

export type Status =
  | { state: "loading"; stage: Stage; fraction: number }
  | { state: "checking"; fraction: number }
  | { state: "ready"; results: Results }
  | { state: "failed"; reason: string }
  /** The page did not finish loading, which no restart can mend. */
  | { state: "failed"; incomplete: true };

interface Client {
  view(): View;
  onStatus(status: Status): void;
  /** A new Python knows nothing, and needs the texts and options again. */
  onRestart(): void;
}

const STARTING: Status = { state: "loading", stage: "download", fraction: 0 };

/**
 * The page's only way to the core. It reports the status of the check, and restarts a Python that
 * fails. A question that a failure cuts short is answered with null, and the status says why.
 */
export class Checker {
  status = STARTING;
  /** How often Python has been restarted. */
  restarts = 0;
  private runtime = this.start();
  /** Null from any change until the results for it arrive. */
  private results: Results | null = null;
  private version = 0;
  private tasks = 0;
  private hasWorked = false;

  constructor(private readonly client: Client) {}

  get ready(): boolean {
    return this.status.state === "ready";
  }

  send(command: Command): void {
    this.runtime.send(command);
    this.invalidate();
  }

  /** Marks the results on screen as out of date, after a change of text, file or language. */
  invalidate(): void {
    this.version++;
    this.results = null;
    this.refresh();
    this.settle();
  }

  /** Asks for another part of the same results, as after scrolling. */
  refresh(): void {
    this.runtime.show(this.client.view());
  }

  /** Runs a task that is about to change the text. Until it ends, the checker is not `ready`. */
  async during<Value>(task: () => Promise<Value>): Promise<Value> {
    this.tasks++;
    this.settle();
    try {
      return await task();
    } finally {
      this.tasks--;
      this.settle();
    }
  }

  openBytes(file: number, name: string, bytes: Uint8Array): Promise<Opened | null> {
    return this.runtime.openBytes(file, name, bytes).catch(() => null);
  }

  takeIn(uploads: Handed[]): Promise<Gathered | null> {
    return this.runtime.takeIn(uploads).catch(() => null);
  }

  compareWith(uploads: Handed[]): Promise<Compared | Refused | null> {
    return this.runtime.compareWith(uploads).catch(() => null);
  }

  readLists(uploads: Handed[]): Promise<ListRead | Refused | null> {
    return this.runtime.readLists(uploads).catch(() => null);
  }

  matter(paths: string[]): Promise<boolean[] | null> {
    return this.runtime.ask("matter", { paths }).catch(() => null);
  }

  reference(question: ReferenceQuestion): Promise<Explained | null> {
    return this.runtime.ask("reference", question).catch(() => null);
  }

  /**
   * Asks the core a question. If the text changes meanwhile, the answer is null, since its offsets
   * would be wrong.
   */
  async ask<Query extends keyof Queries>(query: Query, question: Queries[Query]["ask"]) {
    const asked = this.version;
    const answer = await this.runtime.ask(query, question).catch(() => null);
    return asked === this.version ? answer : null;
  }

  export(request: Export): Promise<Outcome | null> {
    return this.runtime.export(request).catch(() => null);
  }

  restart(): void {
    this.restarts++;
    this.hasWorked = false;
    this.results = null;
    this.runtime = this.start();
    this.report(STARTING);
    this.client.onRestart();
  }

  private start(): Runtime {
    return new Runtime({
      onStartup: (stage, fraction) => this.report({ state: "loading", stage, fraction }),
      onIncomplete: () => this.report({ state: "failed", incomplete: true }),
      onProgress: (fraction) => {
        if (!this.ready) this.report({ state: "checking", fraction });
      },
      onResults: (results) => {
        this.hasWorked = true;
        this.results = results;
        this.report(this.idleOrBusy());
      },
      onFailure: (reason) => {
        // Only a Python that has given results is restarted unasked, so a failure cannot loop.
        if (this.hasWorked) this.restart();
        else this.report({ state: "failed", reason });
      },
    });
  }

  private idleOrBusy(): Status {
    const { results, tasks } = this;
    return results && tasks === 0
      ? { state: "ready", results }
      : { state: "checking", fraction: 0 };
  }

  private settle(): void {
    if (this.ready || this.status.state === "checking") this.report(this.idleOrBusy());
  }

  private report(status: Status): void {
    this.status = status;
    this.client.onStatus(status);
  }
}
