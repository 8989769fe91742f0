// Writes the elements that `src/runtime/payload.ts` reads.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { END_OF_PAGE } from "../src/page/arrival";
import { inWeb } from "./files";

/**
 * The payload is cut into pieces of this length, so that the page can show how much has arrived. It
 * is a multiple of 5, so that each piece decodes alone.
 */
const PIECE = 400_000;

export async function payloadMarkup(files: Record<string, Uint8Array>): Promise<string> {
  const packed = await Promise.all(Object.entries(files).map(([name, data]) => pack(name, data)));
  const elements = packed.flat().map(({ name, text }, index, all) => {
    const progress = (index / all.length).toFixed(2);
    return `<script type="text/plain" data-payload="${name}" data-progress="${progress}">${text}</script>`;
  });
  return [...elements, `<div id="${END_OF_PAGE}" hidden></div>`].join("\n");
}

async function pack(name: string, content: Uint8Array) {
  const python = process.env.PYTHON ?? "python3";
  const packing = promisify(execFile)(python, [inWeb("build/pack.py")], { maxBuffer: Infinity });
  packing.child.stdin?.end(content);
  const text = (await packing).stdout;
  return Array.from({ length: Math.ceil(text.length / PIECE) }, (_, index) => ({
    name,
    text: text.slice(index * PIECE, (index + 1) * PIECE),
  }));
}
