// The runtime travels in `data-payload` elements after the page's script, so that the editor works
// while it arrives. The elements stay in the document, for a restart and for a saved copy.

import { type Arrival, END_OF_PAGE, watchArrival } from "../page/arrival";
import type { Delivery } from "./messages";

export const PAYLOAD = `[data-payload], #${END_OF_PAGE}`;

interface Recipient {
  onDelivery(delivery: Delivery): void;
  onArrival(arrival: Arrival, fraction: number): void;
}

/** Hands each file over as soon as it is whole, until the returned function is called. */
export function deliverPayload({ onDelivery, onArrival }: Recipient): () => void {
  const begun = new Set<string>();

  return watchArrival((arrival) => {
    const arrived = [...document.querySelectorAll<HTMLElement>(PAYLOAD)];
    // A file is known to be whole only when something else follows it.
    const unfinished = arrived.at(-1)?.dataset;
    for (const name of arrived.map(({ dataset }) => dataset.payload)) {
      if (!name || name === unfinished?.payload || begun.has(name)) continue;
      begun.add(name);
      const pieces = arrived.filter(({ dataset }) => dataset.payload === name);
      onDelivery({ name, pieces: pieces.map((piece) => piece.textContent) });
    }
    if (arrival === "whole") onDelivery(null);
    onArrival(arrival, Number(unfinished?.progress ?? 0));
  });
}
