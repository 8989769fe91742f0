// Writes the elements that `src/runtime/payload.ts` reads.

import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Pieces let the page show how much has arrived. A multiple of 4, so that each decodes alone. */
const PIECE = 400_000;

export async function payloadMarkup(files: Record<string, Uint8Array>): Promise<string> {
  const packed = await Promise.all(Object.entries(files).map(([name, data]) => pack(name, data)));
  const elements = packed.flat().map(({ name, text }, index, all) => {
    const progress = (index / all.length).toFixed(2);
    return `<script type="text/plain" data-payload="${name}" data-progress="${progress}">${text}</script>`;
  });
  return elements.join("\n");
}

async function pack(name: string, content: Uint8Array) {
  const text = (await promisify(gzip)(content)).toString("base64");
  return Array.from({ length: Math.ceil(text.length / PIECE) }, (_, index) => ({
    name,
    text: text.slice(index * PIECE, (index + 1) * PIECE),
  }));
}
