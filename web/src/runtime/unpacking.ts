// Undoes what `build/pack.py` has done to a file: gzip, and then Ascii85.

/** The digits are written as `!` to `u`, with `~` for `<`. */
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => (code === 126 ? 60 : code) - 33);

export function unpack(pieces: string[]): Promise<ArrayBuffer> {
  const packed = new ReadableStream({
    start(controller) {
      for (const piece of pieces) controller.enqueue(fromAscii85(piece));
      controller.close();
    },
  });
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Five digits make four bytes. The last group may be short, and is filled up with the highest. */
function fromAscii85(text: string): Uint8Array {
  const codes = new TextEncoder().encode(`${text}uuuu`);
  const bytes = new DataView(new ArrayBuffer(codes.length));
  for (let from = 0, to = 0; from < text.length; to += 4) {
    let value = 0;
    for (const end = from + 5; from < end; from++) {
      value = (Math.imul(value, 85) + (DIGITS[codes[from] as number] as number)) | 0;
    }
    bytes.setInt32(to, value);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((text.length * 4) / 5));
}
