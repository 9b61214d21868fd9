// The frame of share codes and run codes, and the run code itself. docs/formats.md describes them.
/* global bytesOf */
/* exported CodeReader, crc32, framedCode, readRunCode, runCodeOf, varint */
"use strict";

/** @typedef {Replay & {id?: string, player?: string, usedUndo?: boolean, level?: Level}} SharedReplay */

const MOST_CODE_BYTES = 32 * 1024 * 1024;

/** @param {ArrayLike<number> & Iterable<number>} bytes */
function crc32(bytes) {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit += 1) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** @param {number} number */
function varint(number) {
  const bytes = [];
  for (let rest = number; rest > 0 || bytes.length === 0; rest >>>= 7) {
    bytes.push(rest > 127 ? (rest & 127) | 128 : rest);
  }
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} stream */
async function piped(bytes, stream) {
  let size = 0;
  const bounded = new TransformStream({
    transform(piece, output) {
      if ((size += piece.length) > MOST_CODE_BYTES) throw new RangeError("The code is over the limit of 32 MiB.");
      output.enqueue(piece);
    },
  });
  const result = new Blob([bytes]).stream().pipeThrough(stream).pipeThrough(bounded);
  return new Uint8Array(await new Response(result).arrayBuffer());
}

/** Reads the parts of a code in turn, and throws at whatever is cut short or damaged. */
class CodeReader {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /**
   * A reader of the body of the frame that this text begins with. A chat may have wrapped it, or put words after it.
   * @param {string} text
   */
  static async ofFrame(text) {
    const [digits] = /^[\w-]*/.exec(text.replace(/[\s>]/g, "")) ?? [""];
    const bytes = bytesOf(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
    const frame = new CodeReader(bytes);
    const head = frame.number();
    const body = frame.take(head >>> 1);
    const framed = bytes.subarray(0, bytes.length - frame.rest.length);
    if (new DataView(frame.take(4).slice().buffer).getUint32(0) !== crc32(framed)) throw new RangeError("Damaged.");
    return new CodeReader(head % 2 === 1 ? await piped(body, new DecompressionStream("deflate-raw")) : body);
  }

  /** @param {number} count */
  take(count) {
    if (!(count >= 0 && count <= this.rest.length)) throw new RangeError("Cut short.");
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  number() {
    let number = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      [byte] = this.take(1);
      number |= (byte & 127) << shift;
    }
    return number;
  }

  text(length = this.number()) {
    return new TextDecoder().decode(this.take(length));
  }
}

/** What `CodeReader.ofFrame` reads. @param {Uint8Array<ArrayBuffer>} plain */
async function framedCode(plain) {
  const small = await piped(plain, new CompressionStream("deflate-raw"));
  const body = small.length < plain.length ? small : plain;
  const framed = [...varint(2 * body.length + Number(body === small)), ...body];
  const sum = crc32(framed);
  const sumBytes = [24, 16, 8, 0].map((shift) => (sum >>> shift) & 255);
  const letters = [...framed, ...sumBytes].map((byte) => String.fromCharCode(byte));
  return btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {SharedReplay} replay */
async function runCodeOf({ mode, rules, id = "", player = "", usedUndo = false, endTick, inputs }) {
  const text = (/** @type {string} */ words) => {
    const bytes = new TextEncoder().encode(words);
    return [...varint(bytes.length), ...bytes];
  };
  const actions = [...new Set(inputs.map(([, action]) => action))];
  const head = [
    text(mode), varint(rules), text(id), text(player), Number(usedUndo), varint(endTick), text(`${actions}`),
  ];
  const steps = inputs.flatMap(([tick, action, ...target], at) => [
    tick - (inputs[at - 1]?.[0] ?? 0),
    2 * actions.indexOf(action) + Number(target.length > 0),
    ...target.map((part = 0) => (part < 0 ? -2 * part - 1 : 2 * part)),
  ].flatMap(varint));
  return `LCR1-${await framedCode(Uint8Array.from([head.flat(), steps].flat()))}`;
}

/**
 * The run code in a text, if it has one.
 * @param {string} text
 * @returns {Promise<SharedReplay | undefined>}
 */
async function readRunCode(text) {
  const [, rest] = text.split(/(?<![\w-])LCR1-(.*)/s);
  if (rest === undefined) return undefined;
  const code = await CodeReader.ofFrame(rest);
  const [mode, rules, id, player] = [code.text(), code.number(), code.text(), code.text()];
  const [usedUndo, endTick, actions] = [code.number() === 1, code.number(), code.text().split(",")];
  const signed = (folded = code.number()) => (folded % 2 === 0 ? folded / 2 : (-1 - folded) / 2);
  /** @type {TimedInput[]} */
  const inputs = [];
  for (let tick = 0; code.rest.length > 0; ) {
    tick += code.number();
    const kind = code.number();
    inputs.push(kind % 2 === 0 ? [tick, actions[kind >> 1]] : [tick, actions[kind >> 1], signed(), signed()]);
  }
  return { mode, rules, id, player, usedUndo, endTick, inputs };
}
