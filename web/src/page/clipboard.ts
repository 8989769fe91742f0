// What a paste holds, and whether it is a whole file or a piece for the text that is open.

export interface Pasted {
  text: string;
  files: File[];
}

export function pastedIn({ clipboardData }: ClipboardEvent): Pasted {
  // Cells copied from a spreadsheet come with a picture of themselves.
  const richText = clipboardData?.types.includes("text/html");
  const files = richText ? [] : [...(clipboardData?.files ?? [])];
  return { text: clipboardData?.getData("text/plain") ?? "", files };
}

const DOCUMENT_START = /<(\?xml\s|!doctype|(\w+:)?(urlset|sitemapindex|rss|feed|html)\b)/i;
const TAG = /<\/?[a-z][^<>]*>/i;
const SITE_ADDRESS = /^(\S+:\/\/\S+|([\p{L}\d:-]+\.)+\p{L}{2,}([:/]\S*)?)$/u;

/**
 * A `document` has a declaration or a root, and an end tag after that; either alone may be a
 * correction. `lines` are several lines without markup, such as a text sitemap or a robots.txt.
 */
export function shapeOf(pasted: string): "document" | "lines" | "address" | "piece" {
  const text = pasted.trim();
  const start = text.search(DOCUMENT_START);
  if (start >= 0 && text.includes("</", start)) return "document";
  if (TAG.test(text)) return "piece";
  if (/[\r\n]/.test(text)) return "lines";
  return SITE_ADDRESS.test(text) ? "address" : "piece";
}

/** Without a line end to follow, the text keeps those that it has. */
export function withLineEnd(text: string, lineEnd: string | undefined): string {
  // A line that is copied from a CRLF file ends in its CR, and the editor adds the LF itself.
  return lineEnd ? text.replace(/\r{0,2}\n|\r(?!\r?$)/g, lineEnd) : text;
}
