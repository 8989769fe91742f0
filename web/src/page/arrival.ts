// Whether all of the page has arrived. A browser shows half a page without a word.

/** The id of the page's last element. */
export const END_OF_PAGE = "end-of-page";

/** A page that is `stalled` may yet go on. `whole` and `cut-off` are final. */
export type Arrival = "under-way" | "stalled" | "whole" | "cut-off";

/** After this much silence the page counts as stalled. Chromium reports no broken connection. */
const PATIENCE_SECONDS = 8;

/** Calls the listener now and whenever the state may have changed. Returns a function to stop. */
export function watchArrival(listener: (arrival: Arrival) => void): () => void {
  let last = progress();
  let silentSeconds = 0;

  function arrival(): Arrival {
    if (document.getElementById(END_OF_PAGE)) return "whole";
    if (document.readyState !== "loading") return "cut-off";
    if (progress() !== last) silentSeconds = 0;
    return silentSeconds < PATIENCE_SECONDS ? "under-way" : "stalled";
  }

  function look(): void {
    const found = arrival();
    if (found === "whole" || found === "cut-off") stop();
    listener(found);
    // What the listener has added to the page is no progress.
    last = progress();
  }

  function stop(): void {
    clearInterval(clock);
    observer.disconnect();
    document.removeEventListener("readystatechange", look);
  }

  // Ticks are counted, since the time for which a device has slept says nothing of the connection.
  const clock = setInterval(() => {
    silentSeconds++;
    look();
  }, 1000);
  const observer = new MutationObserver(look);
  if (document.body) observer.observe(document.body, { childList: true });
  document.addEventListener("readystatechange", look);
  look();
  return stop;
}

/** A value that changes as the page arrives, since the browser adds to the body's last node. */
function progress(): string {
  const places: (number | undefined)[] = [document.scripts.length];
  let node: Node | null = document.body ?? document.head;
  for (; node; node = node.lastChild) places.push(node.childNodes.length, node.nodeValue?.length);
  return places.join();
}

/** What to do about a page that is stalled or cut off. */
export function adviceOnIncomplete(t: (key: string) => string): string {
  const isSaved = !location.protocol.startsWith("http");
  return isSaved ? `${t("incomplete.advice")} ${t("incomplete.saved")}` : t("incomplete.advice");
}
