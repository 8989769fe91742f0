// Links out of the page. Their addresses may come from the user's text.

import { element } from "./dom";

/** Null unless the text is an http or https address. A name and password are left out. */
export function webAddress(text: string): URL | null {
  const address = URL.canParse(text) ? new URL(text) : null;
  if (!address || !["http:", "https:"].includes(address.protocol)) return null;
  return Object.assign(address, { username: "", password: "", hash: "" });
}

/** It opens in a new tab, and tells that site nothing of this page. */
export function outwardLink(href: string, words: string): HTMLElement {
  const link = element("a", "", words);
  return Object.assign(link, { href, target: "_blank", rel: "noopener noreferrer" });
}

/** It shows where it leads. */
export function linkTo(text: string, shown: "address" | "path" = "address"): HTMLElement {
  const address = webAddress(text);
  if (!address) return element("span", "", text);
  const { href, pathname, search } = address;
  const link = outwardLink(href, shown === "path" ? pathname + search : href);
  link.translate = false;
  return link;
}
