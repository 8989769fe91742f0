// The runtime travels in `data-payload` elements after the page's script, so that the editor works
// while it arrives. The elements stay in the document, for a restart and for a saved copy.

import { END_OF_PAGE } from "../page/arrival";

export const PAYLOAD = `[data-payload], #${END_OF_PAGE}`;

/** The pieces that have arrived. One is known to be whole only when something follows it. */
export function payloadPieces() {
  const elements = [...document.querySelectorAll<HTMLElement>(PAYLOAD)];
  return elements.slice(0, -1);
}
