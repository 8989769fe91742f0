import type { Delivery } from "./messages";

type Bytes = Uint8Array<ArrayBuffer>;

/** The files of the payload, unpacked as their pieces reach the worker. Each can be taken once. */
export class Inbox {
  private readonly files = new Map<string, Promise<Bytes>>();
  private current: { name: string; packed: WritableStreamDefaultWriter } | undefined;
  private complete = false;
  private arrival = Promise.withResolvers<void>();

  put(delivery: Delivery): void {
    if (delivery?.name !== this.current?.name) {
      this.current?.packed.close();
      if (delivery) this.begin(delivery.name);
    }
    if (delivery) this.current?.packed.write(fromAscii85(delivery.text));
    else this.complete = true;
    this.arrival.resolve();
    this.arrival = Promise.withResolvers();
  }

  async take(name: string): Promise<Bytes> {
    while (!this.files.has(name) && !this.complete) await this.arrival.promise;
    const content = this.files.get(name);
    if (!content) throw new Error(`This copy of the page is incomplete: it lacks ${name}.`);
    this.files.delete(name);
    return content;
  }

  async wheels(): Promise<string[]> {
    while (!this.complete) await this.arrival.promise;
    return [...this.files.keys()].filter((name) => name.endsWith(".whl"));
  }

  private begin(name: string): void {
    const { readable, writable } = new DecompressionStream("gzip");
    this.current = { name, packed: writable.getWriter() };
    this.files.set(name, gather(readable));
  }
}

async function gather(stream: ReadableStream<Uint8Array>): Promise<Bytes> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
  }
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

/** `build/pack.py` writes the digits as `!` to `u`, with `~` for `<`. */
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => (code === 126 ? 60 : code) - 33);

/** Five digits make four bytes. The last group may be short, and is filled up with the highest. */
function fromAscii85(text: string): Bytes {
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
