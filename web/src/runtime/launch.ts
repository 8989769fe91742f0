// Starts a worker and hands it the payload as that arrives.

import { type Arrival, watchArrival } from "../page/arrival";
import type { Delivery, FromWorker } from "./messages";
import { payloadPieces } from "./payload";

export type News = FromWorker | { type: "arrival"; arrival: Arrival; fraction: number };

let ahead: Launch | undefined;

/** Lets Python start before there is a `Runtime`. The first one takes this launch over. */
export function launchAhead(): void {
  ahead = new Launch();
}

export function launch(): Launch {
  const taken = ahead ?? new Launch();
  ahead = undefined;
  return taken;
}

export class Launch {
  private worker: Worker | undefined;
  private delivered = 0;
  private stopWatching = () => {};
  private readonly missed: News[] = [];
  private tell: (news: News) => void = (news) => this.missed.push(news);

  constructor() {
    try {
      // Pyodide needs a module worker, which Chromium starts from file:// only at a data: address.
      const address = `data:text/javascript;base64,${btoa(WORKER_SOURCE)}`;
      this.worker = new Worker(address, { type: "module" });
      this.worker.onmessage = ({ data }) => this.tell(data);
      this.worker.onerror = ({ message }) =>
        this.tell({ type: "failure", reason: message || "The worker could not start." });
      this.stopWatching = watchArrival((arrival) => this.deliver(arrival));
    } catch (error) {
      this.tell({ type: "failure", reason: String(error) });
    }
  }

  /** The listener first hears what it has missed. */
  listen(listener: (news: News) => void): void {
    this.tell = listener;
    for (const news of this.missed.splice(0)) listener(news);
  }

  post(message: unknown): void {
    this.worker?.postMessage(message);
  }

  stop(): void {
    this.stopWatching();
    this.worker?.terminate();
    this.worker = undefined;
  }

  private deliver(arrival: Arrival): void {
    const pieces = payloadPieces();
    for (const { dataset, textContent } of pieces.slice(this.delivered)) {
      this.post({ name: dataset.payload ?? "", text: textContent } satisfies Delivery);
    }
    this.delivered = pieces.length;
    if (arrival === "whole") this.post(null satisfies Delivery);
    this.tell({ type: "arrival", arrival, fraction: Number(pieces.at(-1)?.dataset.progress ?? 0) });
  }
}
