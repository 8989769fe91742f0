// From a file's bytes to the editor's text.

export function decode(bytes: Uint8Array, encoding: string, ignoreBOM: boolean): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM }).decode(bytes);
  } catch {
    return null;
  }
}

export function utf16Order(bytes: Uint8Array): string | null {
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

/** A text for display only, with U+FFFD for each bad byte. It must never be saved. */
export function approximateText(bytes: Uint8Array): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}
