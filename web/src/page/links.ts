// Links out of the page. Their addresses may come from the user's text.

import { element } from "./dom";

/** Parses an http or https address, and drops any name and password. Anything else gives null. */
export function webAddress(text: string): URL | null {
  const address = URL.canParse(text) ? new URL(text) : null;
  if (!address || !["http:", "https:"].includes(address.protocol)) return null;
  return Object.assign(address, { username: "", password: "", hash: "" });
}

/** A link that opens in a new tab, and tells that site nothing of this page. */
export function outwardLink(href: string, words: string): HTMLElement {
  const link = element("a", "", words);
  return Object.assign(link, { href, target: "_blank", rel: "noopener noreferrer" });
}

/** A link whose text is its own address or path. */
export function linkTo(text: string, shown: "address" | "path" = "address"): HTMLElement {
  const address = webAddress(text);
  if (!address) return element("span", "", text);
  const { href, pathname, search } = address;
  const link = outwardLink(href, shown === "path" ? pathname + search : href);
  link.translate = false;
  return link;
}
