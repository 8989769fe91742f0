// The two ways out of the page, both on the user's own click: a download and the clipboard.

import { element } from "../page/dom";
import { t } from "../page/language";
import { confirm, refuse } from "../page/notices";

const DOWNLOAD_START_MS = 60_000;

export function download(name: string, content: Blob): void {
  const link = element("a");
  // With a more telling type, some browsers change the name's extension to suit it.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_START_MS);
}

export function gzip(content: Blob): Promise<Blob> {
  return new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** Copies a text to the clipboard, and says whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    confirm(t("save.copied"));
    return true;
  } catch {
    refuse(t("save.no-clipboard"));
    return false;
  }
}
