import type { Delivery } from "./messages";
import { unpack } from "./unpacking";

/** The files of the payload as they reach the worker, each of which can be taken once. */
export class Inbox {
  private readonly files = new Map<string, Promise<ArrayBuffer>>();
  private complete = false;
  private arrival = Promise.withResolvers<void>();

  put(delivery: Delivery): void {
    if (delivery) this.files.set(delivery.name, unpack(delivery.pieces));
    else this.complete = true;
    this.arrival.resolve();
    this.arrival = Promise.withResolvers();
  }

  async take(name: string): Promise<ArrayBuffer> {
    while (!this.files.has(name) && !this.complete) await this.arrival.promise;
    const content = this.files.get(name);
    if (!content) throw new Error(`This copy of the page is incomplete: it lacks ${name}.`);
    this.files.delete(name);
    return content;
  }

  async wheels(): Promise<string[]> {
    while (!this.complete) await this.arrival.promise;
    return [...this.files.keys()].filter((name) => name.endsWith(".whl"));
  }
}
