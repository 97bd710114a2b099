// SHA-256 (FIPS 180-4). Loading node:crypto takes a quarter of the time that a hook may use, and many times
// as long as this takes for one entry. Whatever reads a log checks it with node:crypto.

const BLOCK_BYTES = 64;
const ROUNDS = 64;

type State = [number, number, number, number, number, number, number, number];

const PRIMES: number[] = [];
for (let n = 2; PRIMES.length < ROUNDS; n++) if (PRIMES.every((prime) => n % prime !== 0)) PRIMES.push(n);

const fractionBits = (root: number) => ((root % 1) * 2 ** 32) | 0;
const CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime))) as State;

/** The same as `hashOf`, for the one short text that a writer seals. */
export function entryHashOf(text: string): string {
  const message = padded(Buffer.from(text));
  let state = START;
  for (let offset = 0; offset < message.byteLength; offset += BLOCK_BYTES)
    state = compressed(state, scheduleOf(message, offset));
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A 1 bit, zeros, and the length in bits as the last eight bytes of a block. */
function padded(bytes: Uint8Array): DataView {
  const whole = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  whole.set(bytes);
  whole[bytes.length] = 0x80;
  const message = new DataView(whole.buffer);
  message.setBigUint64(whole.length - 8, BigInt(bytes.length * 8));
  return message;
}

function scheduleOf(message: DataView, offset: number): Int32Array {
  const words = new Int32Array(ROUNDS);
  for (let at = 0; at < 16; at++) words[at] = message.getInt32(offset + 4 * at);
  for (let at = 16; at < ROUNDS; at++) {
    const far = words[at - 15] as number;
    const near = words[at - 2] as number;
    const mixed =
      (turned(far, 7) ^ turned(far, 18) ^ (far >>> 3)) + (turned(near, 17) ^ turned(near, 19) ^ (near >>> 10));
    words[at] = mixed + (words[at - 16] as number) + (words[at - 7] as number);
  }
  return words;
}

function compressed(state: State, words: Int32Array): State {
  let [a, b, c, d, e, f, g, h] = state;
  for (let at = 0; at < ROUNDS; at++) {
    const input = (CONSTANTS[at] as number) + (words[at] as number);
    const first = h + (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g)) + input;
    const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = (d + first) | 0;
    d = c;
    c = b;
    b = a;
    a = (first + second) | 0;
  }
  return [a, b, c, d, e, f, g, h].map((word, at) => (word + (state[at] as number)) | 0) as State;
}

function turned(word: number, bits: number): number {
  return (word >>> bits) | (word << (32 - bits));
}
