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

/** Some mail programs and editors hand over a sitemap with its tags escaped. */
const DOCUMENT_START = /(<|&lt;)(\?xml\s|!doctype|(\w+:)?(urlset|sitemapindex|rss|feed|html)\b)/i;
const SITEMAP_ROOT = /<(\w+:)?(urlset|sitemapindex|rss|feed)\b/i;
const ADDRESS_LINE = /^\ufeff?https?:\/\//im;
const ROBOTS_LINE = /^\ufeff?user-agent *:/im;
const TAG = /<\/?[a-z][^<>]*>/i;

export function hasTags(text: string): boolean {
  return TAG.test(text);
}

/**
 * Whether a paste is a whole document: it has a declaration or a root, and then an element's end.
 * Either alone may be just a correction.
 */
export function isMarkupDocument(text: string): boolean {
  const start = text.search(DOCUMENT_START);
  return start >= 0 && ["</", "/>", "&lt;/"].some((end) => text.includes(end, start));
}

/**
 * Whether a paste is a text sitemap, a robots.txt or a table. One line may be just a correction.
 */
export function isPlainDocument(text: string): boolean {
  return hasPlainLines(text) && (ADDRESS_LINE.test(text) || ROBOTS_LINE.test(text));
}

/** A rough guess at whether a text is a sitemap, for use until Python has read it. */
export function looksLikeSitemap(text: string): boolean {
  return SITEMAP_ROOT.test(text) || (hasPlainLines(text) && ADDRESS_LINE.test(text));
}

/** The name of a sitemap's root element, or "" for a text sitemap. */
export function rootOf(text: string): string {
  return SITEMAP_ROOT.exec(text)?.[2]?.toLowerCase() ?? "";
}

function hasPlainLines(text: string): boolean {
  return !hasTags(text) && /[\r\n]/.test(text.trim());
}

/** Gives a text these line ends. If none is given, the text keeps its own. */
export function withLineEnd(text: string, lineEnd: string | undefined): string {
  // A line that is copied from a CRLF file ends in its CR, and the editor adds the LF itself.
  return lineEnd ? text.replace(/\r{0,2}\n|\r(?!\r?$)/g, lineEnd) : text;
}
