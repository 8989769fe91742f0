// The runtime travels in `data-payload` elements after the page's script, so that the editor works
// while it arrives. The elements stay in the document, for a restart and for a saved copy.

function elements(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("[data-payload]")];
}

function isLoading(): boolean {
  return document.readyState === "loading";
}

/** Waits until the browser has read more of the page, if there is more. */
async function moreOfThePage(): Promise<void> {
  if (!isLoading()) return;
  const { promise, resolve } = Promise.withResolvers<unknown>();
  const observer = new MutationObserver(resolve);
  observer.observe(document.body, { childList: true });
  document.addEventListener("readystatechange", resolve, { once: true });
  await promise;
  observer.disconnect();
}

/** Each file of the payload, unpacked as soon as it is whole. */
export async function* payloadFiles(onProgress: (fraction: number) => void) {
  const done = new Set<string>();
  while (true) {
    const arrived = elements();
    const unfinished = isLoading() ? arrived.at(-1)?.dataset : undefined;
    onProgress(isLoading() ? Number(unfinished?.progress ?? 0) : 1);
    const name = arrived.map((element) => element.dataset.payload).find((n) => n && !done.has(n));
    if (name && name !== unfinished?.payload) {
      const pieces = arrived.filter((element) => element.dataset.payload === name);
      yield { name, content: await unpack(pieces.map((piece) => piece.textContent)) };
      done.add(name);
    } else if (isLoading()) {
      await moreOfThePage();
    } else {
      return;
    }
  }
}

/** The payload's elements as HTML, once all of them have arrived. */
export async function payloadMarkup(): Promise<string> {
  while (isLoading()) await moreOfThePage();
  return elements()
    .map((element) => element.outerHTML)
    .join("\n");
}

/** A file is gzipped, and then cut into pieces of base64. */
function unpack(pieces: string[]): Promise<ArrayBuffer> {
  const packed = new ReadableStream({
    start(controller) {
      for (const piece of pieces) controller.enqueue(fromBase64(piece));
      controller.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function fromBase64(text: string): Uint8Array {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
