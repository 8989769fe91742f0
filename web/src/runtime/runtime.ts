// The page's handle on Python, which runs in a worker.

import type { Arrival } from "../page/arrival";
import type {
  Command,
  Compared,
  Export,
  ListRead,
  Opened,
  Outcome,
  Queries,
  Refused,
  Results,
  View,
} from "../protocol";
import type {
  Batch,
  Call,
  FromWorker,
  Gathered,
  Handed,
  Question,
  Stage,
  Unzipped,
} from "./messages";
import { deliverPayload } from "./payload";

export type { Stage } from "./messages";

export interface Listener {
  /** Called during the start-up. `fraction` is the share of it that is done. */
  onStartup(stage: Stage, fraction: number): void;
  /** Called when the rest of the page has not come. If it comes after all, the start-up goes on. */
  onIncomplete(): void;
  /** Called while a check takes more than one slice. */
  onProgress(fraction: number): void;
  /** Called with results that reflect every command and view so far. */
  onResults(results: Results): void;
  /** Called at most once. This runtime is then stopped, and a new one can take over. */
  onFailure(reason: string): void;
}

const STAGES: Record<Stage, [from: number, to: number]> = {
  download: [0, 0.4],
  unpack: [0.4, 0.5],
  python: [0.5, 0.8],
  install: [0.8, 1],
};

/** A browser does not tell of a worker that hangs or is killed, so long silence is a failure. */
const PATIENCE_SECONDS = 60;

/** One worker with Python in it. Calls made before it has started wait, and keep their order. */
export class Runtime {
  private worker: Worker | null = null;
  private stopDelivering = () => {};
  private started = false;
  private stopped: Error | null = null;
  private calls: Call[] = [];
  private view: View | null = null;
  private version = 0;
  private versionShown = 0;
  private flushDue = false;
  private replies: { resolve(value: unknown): void; reject(error: Error): void }[] = [];
  private watchdog: number | undefined;

  constructor(private readonly listener: Listener) {
    this.start().catch((error) => this.fail(String(error)));
  }

  send(command: Command): void {
    this.calls.push(command);
    this.changed();
  }

  /** Opens a file from bytes. They are copied, so the caller may go on using them. */
  openBytes(file: number, name: string, bytes: Uint8Array): Promise<Opened> {
    this.changed();
    return this.put({ type: "openBytes", file, name, bytes });
  }

  async takeIn(handed: Handed[]): Promise<Gathered> {
    const uploads = await this.readable(handed);
    const { kept, ...intake } = await this.put<Unzipped>({ type: "takeIn", uploads });
    const blobs = [...handed.map(({ blob }) => blob), ...kept.map((bytes) => new Blob([bytes]))];
    const sitemaps = intake.sitemaps.map(({ name, content }) => ({
      name,
      blob: blobs[content] as Blob,
    }));
    return { ...intake, sitemaps };
  }

  async compareWith(handed: Handed[]): Promise<Compared | Refused> {
    return this.put({ type: "compareWith", uploads: await this.readable(handed) });
  }

  async readLists(handed: Handed[]): Promise<ListRead | Refused> {
    return this.put({ type: "readLists", uploads: await this.readable(handed) });
  }

  show(view: View): void {
    this.view = view;
    this.changed();
  }

  ask<K extends keyof Queries>(
    query: K,
    question: Queries[K]["ask"],
  ): Promise<Queries[K]["answer"]> {
    return this.put({ type: "ask", query, question });
  }

  export(request: Export): Promise<Outcome> {
    return this.put({ type: "export", request });
  }

  /** Ends the worker and rejects every open and later question. */
  stop(reason = "Python was stopped."): void {
    this.stopped ??= new Error(reason);
    this.stopDelivering();
    this.worker?.terminate();
    this.worker = null;
    clearTimeout(this.watchdog);
    for (const { reject } of this.replies.splice(0)) reject(this.stopped);
  }

  /** Reads the uploads beforehand if the worker cannot, as WebKit keeps blobs from it. */
  private async readable(handed: Handed[]): Promise<Handed[]> {
    if (await this.put<boolean>({ type: "canRead", blob: new Blob(["?"]) })) return handed;
    const uploads: Handed[] = [];
    for (const upload of handed) {
      uploads.push({ ...upload, buffer: await upload.blob.arrayBuffer().catch(() => undefined) });
    }
    return uploads;
  }

  private async start(): Promise<void> {
    // Pyodide needs a module worker, and from file:// Chromium starts one only from a data: address.
    const address = `data:text/javascript;base64,${btoa(WORKER_SOURCE)}`;
    this.worker = new Worker(address, { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = (event) => this.fail(event.message || "The worker could not start.");

    // The listener must not hear from us before our constructor has returned.
    await Promise.resolve();
    // The worker unpacks and compiles one file while the next is arriving.
    this.stopDelivering = deliverPayload({
      onDelivery: (file) => this.worker?.postMessage(file),
      onArrival: (arrival, fraction) => this.follow(arrival, fraction),
    });
  }

  private follow(arrival: Arrival, fraction: number): void {
    if (arrival === "under-way") {
      this.announce("download", fraction);
    } else if (arrival === "whole") {
      this.announce("unpack");
      this.watch();
    } else if (!this.stopped) {
      if (arrival === "cut-off") this.stop("The page did not finish loading.");
      this.listener.onIncomplete();
    }
  }

  private announce(stage: Stage, share = 0): void {
    const [from, to] = STAGES[stage];
    if (!this.stopped) this.listener.onStartup(stage, from + share * (to - from));
  }

  private changed(): void {
    this.version++;
    this.flushSoon();
  }

  private put<Answer>(question: Question): Promise<Answer> {
    if (this.stopped) return Promise.reject(this.stopped);
    this.calls.push(question);
    this.flushSoon();
    return new Promise((resolve, reject) => this.replies.push({ resolve, reject }));
  }

  /** Sends the calls of this tick as one message, since a key brings both an edit and a view. */
  private flushSoon(): void {
    if (this.flushDue || !this.started) return;
    this.flushDue = true;
    queueMicrotask(() => {
      this.flushDue = false;
      const batch: Batch = { calls: this.calls.splice(0), view: this.view, version: this.version };
      this.worker?.postMessage(batch);
      if (this.watchdog === undefined) this.watch();
    });
  }

  private receive(message: FromWorker): void {
    if (this.stopped) return;
    switch (message.type) {
      case "startup":
        this.announce(message.stage);
        break;
      case "started":
        this.started = true;
        this.flushSoon();
        break;
      case "progress":
        this.listener.onProgress(message.fraction);
        break;
      case "results":
        this.versionShown = message.version;
        if (message.version === this.version) this.listener.onResults(JSON.parse(message.json));
        break;
      case "reply":
        this.replies.shift()?.resolve(message.value);
        break;
      case "failure":
        this.fail(message.reason);
    }
    this.watch();
  }

  /** Restarts the timer that takes a silent worker for failed, if an answer is outstanding. */
  private watch(): void {
    clearTimeout(this.watchdog);
    const owesResults = this.view !== null && this.versionShown !== this.version;
    const owes = !this.started || owesResults || this.replies.length > 0;
    const giveUp = () => this.fail(`Python has not answered for ${PATIENCE_SECONDS} seconds.`);
    this.watchdog =
      owes && this.worker ? window.setTimeout(giveUp, PATIENCE_SECONDS * 1000) : undefined;
  }

  private fail(reason: string): void {
    if (this.stopped) return;
    this.stop(reason);
    this.listener.onFailure(reason);
  }
}
