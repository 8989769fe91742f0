// The runtime travels in `data-payload` elements after the page's script, so that the editor works
// while it arrives. The elements stay in the document, for a restart and for a saved copy.

import type { Payload } from "./messages";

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
