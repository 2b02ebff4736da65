// Unpacks what scripts/pack.ts packs, with the small wasm module built from unpack/.
import { UNPACKER } from "../../generated/unpacker";

interface Unpacker {
  memory: WebAssembly.Memory;
  unpack(start: number, packed: number, unpacked: number): void;
}

const PAGE_BYTES = 65_536;

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const bytes = bytesOf(base64);
  const [length, stream] = [new DataView(bytes.buffer).getUint32(0, true), bytes.subarray(4)];
  // An instance for each call, so that its memory goes when the result does.
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(UNPACKER)));
  const { memory, unpack } = instance.exports as unknown as Unpacker;
  const start = PAGE_BYTES * memory.grow(Math.ceil((stream.length + length) / PAGE_BYTES));
  new Uint8Array(memory.buffer).set(stream, start);
  unpack(start, stream.length, length);
  return new Uint8Array(memory.buffer, start + stream.length, length);
}
