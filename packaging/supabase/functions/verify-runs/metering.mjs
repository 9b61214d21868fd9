// Makes a WebAssembly module count its own work, and trap when a budget is spent.
//
// A call into a module cannot be interrupted, and the platform kills a function that computes for too long. Counting
// instructions bounds every game's loading and playing alike, and gives the same verdict on a fast or a busy machine.
//
// Code jumps backward only to the start of a loop, and never into the middle of a block. So a charge at any point can
// pay for the rest of its block, which is never less than is then executed.

const sections = { import: 2, global: 6, export: 7, code: 10 };
const op = {
  ...{ unreachable: 0x00, block: 0x02, loop: 0x03, if: 0x04, else: 0x05, end: 0x0b, brIf: 0x0d, brTable: 0x0e },
  ...{ globalGet: 0x23, globalSet: 0x24, i64Const: 0x42, f32Const: 0x43, f64Const: 0x44, i64LtS: 0x53, i64Sub: 0x7d },
  prefix: 0xfc,
};
const i64 = 0x7e;
const noResult = 0x40;

/** How many LEB128 numbers follow an instruction, as [first opcode, last opcode, count]. */
const immediates = [
  [0x00, 0x01, 0], [0x02, 0x04, 1], [0x05, 0x05, 0], [0x0b, 0x0b, 0], [0x0c, 0x0d, 1], [0x0f, 0x0f, 0], [0x10, 0x10, 1],
  [0x11, 0x11, 2], [0x1a, 0x1b, 0], [0x20, 0x24, 1], [0x28, 0x3e, 2], [0x3f, 0x42, 1], [0x45, 0xc4, 0],
].reduce((counts, [first, last, count]) => counts.fill(count, first, last + 1), new Int8Array(256).fill(-1));
/** The same after the prefix: eight saturating conversions, then memory.init, data.drop, memory.copy, memory.fill. */
const prefixedImmediates = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

/** Calls, and divisions of 32 and of 64 bits, take many times as long as the other instructions. */
const prices = new Uint8Array(256).fill(1).fill(10, 0x10, 0x12).fill(10, 0x6d, 0x71).fill(20, 0x7f, 0x83);
/** Code that a branch may skip is paid for in advance unless it costs this much. Each charge takes time itself. */
const leastCharge = 40;

class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isAtEnd() {
    return this.at >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  /** An unsigned LEB128 number. It also serves to skip a signed one. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** Bytes that follow their length. */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  rest() {
    return this.bytes.subarray(this.at);
  }

  /** Passes over an instruction, and gives its opcode. */
  instruction() {
    const opcode = this.byte();
    if (opcode === op.f32Const || opcode === op.f64Const) {
      this.at += opcode === op.f32Const ? 4 : 8;
      return opcode;
    }
    let count = immediates[opcode];
    if (opcode === op.brTable) count = this.number() + 1;
    if (opcode === op.prefix) count = prefixedImmediates[this.number()] ?? -1;
    if (count < 0) throw new Error(`The instruction 0x${opcode.toString(16)} cannot be metered.`);
    while (count-- > 0) this.number();
    return opcode;
  }
}

/**
 * LEB128 of a number that is not negative, in a form that reads the same as signed and as unsigned.
 * @param {number} value
 * @returns {number[]}
 */
const encoded = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)]);

/** @param {ArrayLike<number>[]} parts */
function joined(parts) {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

const withSize = (/** @type {Uint8Array} */ bytes) => joined([encoded(bytes.length), bytes]);

/**
 * @param {Uint8Array} body
 * @param {number[]} fuel The index of the global.
 */
function meteredFunction(body, fuel) {
  const reader = new Reader(body);
  for (let locals = reader.number(); locals > 0; --locals) {
    reader.number();
    reader.byte();
  }
  const codeStart = reader.at;
  const instructions = [];
  while (!reader.isAtEnd) instructions.push({ opcode: reader.instruction(), after: reader.at });

  const charge = (/** @type {number} */ price) =>
    [op.globalGet, fuel, op.i64Const, encoded(price), op.i64Sub, op.globalSet, fuel].flat();
  // Only a loop can go on for long, since the stack bounds recursion.
  const trapIfSpent = [op.globalGet, ...fuel, op.i64Const, 0, op.i64LtS, op.if, noResult, op.unreachable, op.end];

  // From the end backward, with what is still unpaid in this block and in those around it.
  /** @type {ArrayLike<number>[]} */
  const parts = [];
  const outer = [];
  let unpaid = 0;
  let copiedFrom = body.length;
  for (const { opcode, after } of instructions.reverse()) {
    const followsBranch = opcode === op.brIf || opcode === op.if || opcode === op.end;
    if (opcode === op.loop || opcode === op.else || (followsBranch && unpaid >= leastCharge)) {
      parts.push(body.subarray(after, copiedFrom), opcode === op.loop ? trapIfSpent : [], charge(unpaid));
      copiedFrom = after;
      unpaid = 0;
    }
    if (opcode === op.end) {
      outer.push(unpaid);
      unpaid = 0;
    } else if (opcode === op.block || opcode === op.loop || opcode === op.if) {
      unpaid += outer.pop() ?? 0;
    }
    unpaid += prices[opcode];
  }
  parts.push(body.subarray(codeStart, copiedFrom), charge(unpaid), body.subarray(0, codeStart));
  return joined(parts.reverse());
}

/**
 * The module with an exported global `fuel`, a BigInt that starts at 0. A call that takes it below 0 traps, after which
 * the instance must not be used again.
 * @param {Uint8Array} module It imports nothing, and has a global, as all that clang compiles has for its stack.
 */
export function metered(module) {
  const reader = new Reader(module);
  /** @type {ArrayLike<number>[]} */
  const parts = [module.subarray(0, (reader.at = 8))];
  /** @type {number[]} */
  let fuel = [];
  while (!reader.isAtEnd) {
    const id = reader.byte();
    let content = reader.sized();
    const items = new Reader(content);
    if (id === sections.import) {
      throw new Error("A module with imports cannot be metered.");
    } else if (id === sections.global) {
      const count = items.number();
      fuel = encoded(count);
      content = joined([encoded(count + 1), items.rest(), [i64, 1, op.i64Const, 0, op.end]]);
    } else if (id === sections.export) {
      const name = withSize(new TextEncoder().encode("fuel"));
      content = joined([encoded(items.number() + 1), items.rest(), name, [3, ...fuel]]);
    } else if (id === sections.code) {
      const bodies = Array.from({ length: items.number() }, () => withSize(meteredFunction(items.sized(), fuel)));
      content = joined([encoded(bodies.length), ...bodies]);
    }
    parts.push([id], withSize(content));
  }
  return joined(parts);
}
