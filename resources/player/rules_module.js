// Calls the rules' WebAssembly module, whose interface is in docs/wasm.md. It knows no game and no page.
/* exported RulesModule */
"use strict";

/** The tokens of PlainValueBuilder in app/wasm. */
const TOKENS = { null: 0, flag: 1, number: 2, text: 3, key: 4, list: 5, object: 6, end: 7 };
/** The module refuses what nests deeper, so the rest is not sent. */
const DEEPEST_NESTING = 64;

/** A level, a replay or an input that the rules refuse. */
class RulesRefusal extends Error {
  static NEWER_RULES = 1;

  /** @param {{code: number, message: string, key: string, input: number, tick: number}} reply */
  constructor({ code, message, key, input, tick }) {
    super(message);
    this.code = code;
    this.key = key;
    this.input = input;
    this.tick = tick;
  }
}

/** One instance, which holds one level and one run of it. Its methods throw a RulesRefusal. */
class RulesModule {
  #exports;
  #encoder = new TextEncoder();
  /** @type {Map<string, Uint8Array>} The texts of the value that is being sent. */
  #encoded = new Map();
  #decoder = new TextDecoder();
  /** A view of the module's memory. It becomes empty when that grows. */
  #memory = new Uint8Array();

  /** @param {BufferSource} bytes */
  static async load(bytes) {
    return new RulesModule((await WebAssembly.instantiate(bytes)).instance);
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = /** @type {any} */ (instance.exports);
    this.#exports._initialize();
  }

  /**
   * Starts a run, and gives what never changes in it.
   * @param {unknown} level Parsed JSON.
   */
  loadLevel(level) {
    return this.#call("lc_load_level", level);
  }

  /** This and the next two give the run's state. */
  restart() {
    return this.#call("lc_restart", null);
  }

  /** @param {unknown} input As in a replay without its tick, or null. */
  advance(input) {
    return this.#call("lc_advance", input);
  }

  /** @param {unknown} replay Parsed JSON. */
  playReplay(replay) {
    return this.#call("lc_play_replay", replay);
  }

  /** A tick with no input, which gives only the summary of the state. */
  wait() {
    return this.#call("lc_wait", null);
  }

  /**
   * As `advance`, but it gives only the summary and the events.
   * @param {unknown} input
   */
  step(input) {
    return this.#call("lc_step", input);
  }

  /**
   * What a page needs to show or steer the run.
   * @param {object} request
   */
  view(request) {
    return this.#call("lc_view", request);
  }

  /**
   * The samples of a sound or a tune; none if there is no such name. They are good until the next call.
   * @param {{sound?: string, tune?: string, rate: number}} request
   */
  samplesOf(request) {
    this.#send(request, 0);
    const count = this.#exports.lc_render_sound();
    return new Int16Array(this.#exports.memory.buffer, this.#exports.lc_samples() >>> 0, count);
  }

  /** @param {unknown} input */
  allows(input) {
    this.#send(input, 0);
    return this.#exports.lc_check_input() === 0;
  }

  /** @param {string} command @param {unknown} value */
  #call(command, value) {
    this.#send(value, 0);
    this.#encoded.clear();
    const code = this.#exports[command]();
    const start = this.#exports.lc_reply() >>> 0;
    const memory = new Uint8Array(this.#exports.memory.buffer);
    const reply = JSON.parse(this.#decoder.decode(memory.subarray(start, memory.indexOf(0, start))));
    if (code !== 0) throw new RulesRefusal(reply);
    return reply;
  }

  /** @param {unknown} value @param {number} depth */
  #send(value, depth) {
    const add = this.#exports.lc_add;
    if (typeof value === "string") {
      this.#sendText(TOKENS.text, value);
    } else if (typeof value === "number") {
      add(TOKENS.number, value);
    } else if (typeof value === "boolean") {
      add(TOKENS.flag, Number(value));
    } else if (value === null || typeof value !== "object" || depth > DEEPEST_NESTING) {
      add(TOKENS.null, 0);
    } else if (Array.isArray(value)) {
      add(TOKENS.list, 0);
      for (const item of value) this.#send(item, depth + 1);
      add(TOKENS.end, 0);
    } else {
      add(TOKENS.object, 0);
      for (const [key, member] of Object.entries(value)) {
        this.#sendText(TOKENS.key, key);
        this.#send(member, depth + 1);
      }
      add(TOKENS.end, 0);
    }
  }

  /** @param {number} token @param {string} text */
  #sendText(token, text) {
    // A level is thousands of texts, and nearly all are a few tile names over and over.
    let bytes = this.#encoded.get(text);
    if (!bytes) this.#encoded.set(text, (bytes = this.#encoder.encode(text)));
    const start = this.#exports.lc_text_buffer(bytes.length) >>> 0;
    if (this.#memory.length === 0) this.#memory = new Uint8Array(this.#exports.memory.buffer);
    if (start !== 0) this.#memory.set(bytes, start);
    this.#exports.lc_add(token, 0);
  }
}
