/** The content of one file of the payload, unpacked as it is read. */
export function unpack(pieces: string[] = [], type = ""): Response {
  const packed = new Blob(pieces.map(fromBase64)).stream();
  const headers = { "Content-Type": type };
  return new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers });
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
