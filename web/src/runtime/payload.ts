// The runtime travels in `data-payload` elements after the page's script, so that the editor works
// while it arrives. The elements stay in the document, for a restart and for a saved copy.

/** Files by name: gzipped, in base64, in pieces. */
export type Payload = Record<string, string[]>;

function elements(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("[data-payload]")];
}

async function arrival(onProgress?: (fraction: number) => void): Promise<HTMLElement[]> {
  if (document.readyState === "loading") {
    const observer = new MutationObserver(() => {
      onProgress?.(Number(elements().at(-1)?.dataset.progress ?? 0));
    });
    observer.observe(document.body, { childList: true });
    await new Promise((done) =>
      document.addEventListener("readystatechange", done, { once: true }),
    );
    observer.disconnect();
  }
  return elements();
}

export async function readPayload(onProgress: (fraction: number) => void): Promise<Payload> {
  const payload: Payload = {};
  for (const element of await arrival(onProgress)) {
    const name = element.dataset.payload ?? "";
    payload[name] = [...(payload[name] ?? []), element.textContent];
  }
  return payload;
}

/** The payload's elements as HTML, once all of them have arrived. */
export async function payloadMarkup(): Promise<string> {
  return (await arrival()).map((element) => element.outerHTML).join("\n");
}

/** The content of one file of the payload. */
export function unpack(pieces: string[]): Promise<ArrayBuffer> {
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
