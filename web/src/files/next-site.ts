// Tells another site's sitemap from a new version of the open one, when it is pasted over that.

import type { OpenFile } from "./open-file";
import type { Settings } from "./settings";

/** A text is looked at no further than this, since it may be huge. */
const HEAD = 32_768;

const FIRST_HOST = /(?:<loc>\s*(?:<!\[CDATA\[)?|^)https?:\/\/(?:www\.)?([^\s/:<\]]+)/m;

function headOf({ text }: OpenFile): string {
  return typeof text === "string" ? text.slice(0, HEAD) : text.sliceString(0, HEAD);
}

/** It is, if neither the open files, their pages nor the options mention its first host. */
export function isOfAnotherSite(text: string, files: OpenFile[], settings: Settings) {
  const host = FIRST_HOST.exec(text.slice(0, HEAD))?.[1];
  const builds = [...files, ...settings.extras].map(({ build }) => build ?? "");
  const known = [settings.url, settings.robots, ...files.map(headOf), ...builds];
  return host !== undefined && !known.some((other) => other.includes(host));
}
