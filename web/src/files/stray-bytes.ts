// A robots.txt keeps its bytes that are not UTF-8. The core hands each over as the private character
// U+F700 plus its value (see `sitemapcore/bridge/stray_bytes.py`), and saving turns it back.

export const STAND_IN = /([\uf780-\uf7ff])/;

export function byteOf(standIn: string): number {
  return standIn.charCodeAt(0) - 0xf700;
}

export function withStrayBytes(text: string): Blob {
  const parts = text.split(STAND_IN);
  return new Blob(parts.map((part, index) => (index % 2 ? Uint8Array.of(byteOf(part)) : part)));
}
