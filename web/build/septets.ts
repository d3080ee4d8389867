// Bytes as the text of a `<script>` element, seven bits to a character. That is an eighth shorter
// than base64, which helps to keep the page under 2 MB.

/** HTML replaces a NUL and a carriage return, and a `<` could end the element. */
const UNSAFE = new Set([0x00, 0x0d, 0x3c]);
/** Added to an unsafe value, which leaves its low seven bits as they are. */
const ESCAPE = 0x100;

export function encode(bytes: Uint8Array): string {
  // A byte of padding pushes out the last bits.
  const septets = regroup([...bytes, 0], 8, 7).subarray(0, Math.ceil((bytes.length * 8) / 7));
  const character = (bits: number) => String.fromCharCode(UNSAFE.has(bits) ? bits + ESCAPE : bits);
  return Array.from(septets, character).join("");
}

/** The bytes that were encoded into the element with this id. */
export function embedded(id: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const text = document.getElementById(id)?.textContent ?? "";
  const septets = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at) & 0x7f);
  return new Blob([regroup(septets, 7, 8)]).stream();
}

/** The same bits in groups of another width. Those that fill no group are dropped. */
function regroup(groups: ArrayLike<number>, from: number, to: number): Uint8Array<ArrayBuffer> {
  const regrouped = new Uint8Array(Math.floor((groups.length * from) / to));
  let [bits, count, written] = [0, 0, 0];
  for (let at = 0; at < groups.length; at++) {
    bits = (bits << from) | (groups[at] ?? 0);
    for (count += from; count >= to; count -= to) {
      regrouped[written++] = (bits >> (count - to)) & ((1 << to) - 1);
    }
  }
  return regrouped;
}
