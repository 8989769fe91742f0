// From a file's bytes to the editor's text.

/** Each with the catalogue's name for what it writes. */
export const ENCODINGS = {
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

function decode(bytes: Uint8Array, encoding: string, ignoreBOM: boolean): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM }).decode(bytes);
  } catch {
    return null;
  }
}

function utf16Order(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Without a BOM, ASCII in UTF-16 is legal UTF-8 with a NUL beside each letter.
  if (bytes.subarray(0, 8).filter((byte) => byte === 0).length < 4) return null;
  return first === 0 ? "utf-16be" : "utf-16le";
}

/** The exact text, BOM included, or null when the bytes are not UTF-8. */
export function exactText(bytes: Uint8Array): string | null {
  return utf16Order(bytes) ? null : decode(bytes, "utf-8", true);
}

/** Something to look at, with U+FFFD for each bad byte. It must never be written back. */
export function approximateText(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}

/** The text in the encoding that the user picked, or null when the bytes do not fit it. */
export function convertedText(bytes: Uint8Array, encoding: string): string | null {
  return decode(bytes, encoding, false);
}

/** The choice to offer first: what the bytes show or the file declares, else the commonest. */
export function likelyEncoding(bytes: Uint8Array): string {
  const declared = /encoding=["']([\w-]+)/.exec(approximateText(bytes.subarray(0, 200)))?.[1];
  const named = utf16Order(bytes) ?? canonicalName(declared);
  return named && named in ENCODINGS ? named : "windows-1252";
}

function canonicalName(label: string | undefined): string | null {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return null;
  }
}
