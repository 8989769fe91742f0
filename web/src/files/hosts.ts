// The host of a sitemap's addresses. A paste cannot wait for Python to tell which site it is for.

import type { Text } from "@codemirror/state";
import { webAddress } from "../page/links";

/** A text is looked at no further than this, since it may be huge. */
const HEAD = 32_768;

/** What stands before a page's address: in a sitemap or index, RSS, Atom and a text sitemap. */
const BEFORE_ADDRESS = [
  /<(?!image:)(?:\w+:)?loc>\s*(?:<!\[CDATA\[\s*)?/,
  /<link>\s*(?:<!\[CDATA\[\s*)?/,
  /<link\s[^<>]*?href=["']/,
  /^\ufeff?/,
];
const ORIGIN = new RegExp(
  `(?:${BEFORE_ADDRESS.map(({ source }) => source).join("|")})((?:https?://|www\\.)[^\\s/?#<\\]"']+)`,
  "gim",
);

export function headOf(text: string | Text): string {
  return typeof text === "string" ? text.slice(0, HEAD) : text.sliceString(0, HEAD);
}

/** The host of an address, without `www.`. The address may lack its scheme. */
export function hostOfAddress(address: string): string | null {
  const url = webAddress(address.includes("://") ? address : `https://${address}`);
  return url?.hostname.replace(/^www\./, "") ?? null;
}

/** The most frequent host in a sitemap. The first address alone may be a faulty one. */
export function hostOfSitemap(text: string | Text): string | null {
  const counts = new Map<string, number>();
  for (const [, origin = ""] of headOf(text).matchAll(ORIGIN)) {
    const host = hostOfAddress(origin);
    if (host) counts.set(host, (counts.get(host) ?? 0) + 1);
  }
  const [commonest] = [...counts].sort(([, one], [, other]) => other - one);
  return commonest?.[0] ?? null;
}
