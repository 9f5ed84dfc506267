// The state as the fragment of an address: `#v1.`, then JSON in the zlib format, in base64url.
// A browser never sends a fragment to the server, and zlib's checksum shows damage.

import { condensed, restored, type State } from "../state";

const PREFIX = "#v1.";
const MAX_CHARACTERS = 32_000;
const MAX_BYTES = 256 << 10;

const DAMAGED = "This link is damaged, perhaps cut short when it was copied.";
const OVERSIZED = "This link holds more than the playground opens.";
const TOO_NEW = "This link comes from a later version of the playground.";

/** A link that cannot be opened. Its message is for the visitor. */
export class LinkError extends Error {}

/** The bytes of a stream, or undefined as soon as they pass `limit`. */
async function collect(stream: ReadableStream<Uint8Array>, limit: number): Promise<Uint8Array | undefined> {
  const [reader, bytes] = [stream.getReader(), new Uint8Array(limit)];
  for (let length = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    if (length + value.length > limit) return reader.cancel().then(() => undefined);
    bytes.set(value, length);
    length += value.length;
  }
}

/** The fragment for `state`, or undefined if it is too much for a link. */
export async function toFragment(state: State): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(condensed(state))]);
  if (json.size > MAX_BYTES) return undefined;
  const room = Math.floor(((MAX_CHARACTERS - PREFIX.length) * 3) / 4);
  const bytes = await collect(json.stream().pipeThrough(new CompressionStream("deflate")), room);
  if (!bytes) return undefined;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The state that `fragment` holds. Throws a `LinkError`. */
export async function fromFragment(fragment: string): Promise<State> {
  if (fragment.length > MAX_CHARACTERS) throw new LinkError(OVERSIZED);
  if (!fragment.startsWith(PREFIX)) throw new LinkError(/^#v\d+\./.test(fragment) ? TOO_NEW : DAMAGED);
  try {
    const binary = atob(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const json = await collect(packed.stream().pipeThrough(new DecompressionStream("deflate")), MAX_BYTES);
    if (!json) throw new LinkError(OVERSIZED);
    return restored(JSON.parse(new TextDecoder().decode(json)));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  }
}
