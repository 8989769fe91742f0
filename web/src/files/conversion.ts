// Converts a file that is not UTF-8: all of it, or only the bytes that stray into UTF-8 text.

import type { Language } from "../protocol";
import { approximateText, decode, utf16Order } from "./decoding";

/** The encodings on offer, each with the catalogue's key for the script that it is used for. */
export const ENCODINGS: Record<string, string> = {
  "windows-1252": "western",
  "iso-8859-15": "western",
  "windows-1254": "turkish",
  "windows-1250": "central",
  "iso-8859-2": "central",
  "windows-1257": "baltic",
  "windows-1251": "cyrillic",
  "koi8-r": "cyrillic",
  "windows-1253": "greek",
  "windows-1255": "hebrew",
  "windows-1256": "arabic",
  shift_jis: "japanese",
  "euc-jp": "japanese",
  "euc-kr": "korean",
  gb18030: "chinese",
  big5: "chinese",
  "utf-16le": "unicode",
  "utf-16be": "unicode",
};

const USUAL_ENCODING: Record<Language, string> = {
  en: "windows-1252",
  da: "windows-1252",
  tr: "windows-1254",
};

/** The start of an XML declaration, and then the encoding that it names. */
const DECLARED = /(<\?xml\s[^<>]*?\bencoding\s*=\s*["'])([^"'<>]*)/;

/** The declaration is looked for this far in, since stray output may stand before it. */
const HEAD = 32_768;

/**
 * The encoding to offer first: the one that the bytes show, else the declared one, else the usual
 * one for the language.
 */
export function likelyEncoding(bytes: Uint8Array, language: Language): string {
  return utf16Order(bytes) ?? declaredEncoding(bytes) ?? USUAL_ENCODING[language];
}

function declaredEncoding(bytes: Uint8Array): string | null {
  try {
    const label = DECLARED.exec(approximateText(bytes.subarray(0, HEAD)))?.[2];
    const { encoding } = new TextDecoder(label);
    // The bytes have shown that they are neither UTF-8 nor UTF-16.
    return encoding.startsWith("utf-") ? null : encoding;
  } catch {
    return null;
  }
}

/** The length of the UTF-8 character that starts here, or 0 if none does (RFC 3629, section 4). */
function characterLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  const second = bytes[at + 1] ?? 0;
  if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return 0;
  if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return 0;
  for (let n = 2; n < length; n++) if (((bytes[at + n] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}

/** How many characters beyond ASCII are good UTF-8, and how many bytes are not. */
export function census(bytes: Uint8Array): { good: number; stray: number } {
  const found = { good: 0, stray: 0 };
  for (let at = utf16Order(bytes) ? bytes.length : 0; at < bytes.length; ) {
    const length = characterLength(bytes, at);
    if (length === 0) found.stray++;
    if (length > 1) found.good++;
    at += length || 1;
  }
  return found;
}

/** Reads each run of stray bytes in the given encoding, and all the rest as UTF-8. */
function decodeStrays(bytes: Uint8Array, encoding: string): string | null {
  const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  const other = new TextDecoder(encoding, { fatal: true });
  const pieces: string[] = [];
  try {
    for (let at = 0; at < bytes.length; ) {
      const start = at;
      while (at < bytes.length && characterLength(bytes, at) > 0) at += characterLength(bytes, at);
      const stray = at;
      while (at < bytes.length && characterLength(bytes, at) === 0) at++;
      pieces.push(
        utf8.decode(bytes.subarray(start, stray)),
        other.decode(bytes.subarray(stray, at)),
      );
    }
  } catch {
    return null;
  }
  return pieces.join("");
}

/** Reads all in the given encoding, except a UTF-8 BOM that stands before the first other letter. */
function decodeAll(bytes: Uint8Array, encoding: string): string | null {
  const lead =
    /^[\p{ASCII}\ufeff]*\ufeff/u.exec(approximateText(bytes.subarray(0, HEAD)))?.[0] ?? "";
  const rest = decode(bytes.subarray(new TextEncoder().encode(lead).length), encoding, false);
  return rest === null ? null : lead + rest;
}

/** The text, declared as UTF-8, or null when the bytes do not fit the encoding. */
export function convertedText(bytes: Uint8Array, encoding: string, keepUtf8: boolean) {
  const text = keepUtf8 ? decodeStrays(bytes, encoding) : decodeAll(bytes, encoding);
  if (text === null) return null;
  const head = text
    .slice(0, HEAD)
    .replace(DECLARED, (all, start, name) => (/^utf-8$/i.test(name) ? all : `${start}UTF-8`));
  return head + text.slice(HEAD);
}
