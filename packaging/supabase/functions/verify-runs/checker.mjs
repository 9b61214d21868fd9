// Plays a replay by the real rules, within a budget of work, and words the verdict. It knows no game.
import { moduleBytes, RulesModule, RulesRefusal } from "./embedded_rules.mjs";
import { metered } from "./metering.mjs";

/** In the instructions of metering.mjs. `./dev bench backend` measures how long the two can take. */
const budgets = { level: 1_500_000_000n, replay: 4_000_000_000n };

/** Loading a level takes longer than most runs on it. */
const keptLevels = { count: 8, bytesEach: 4 << 20 };

/** The module's error codes, as in docs/wasm.md. */
const codes = { unknownGame: 2, badLevel: 3, noStart: 4, firstOfInputs: 8, tooLong: 12 };

const compiled = new WebAssembly.Module(metered(moduleBytes));

/**
 * @typedef {{refused: string, message: string}} Refusal
 * @typedef {{result: Record<string, unknown>, rules: number} | Refusal} Verdict
 */

/**
 * @param {RulesRefusal} refusal
 * @returns {Refusal}
 */
function worded({ code, key, input, tick, message }) {
  if (code === codes.noStart) return { refused: "player-count", message };
  if (code === codes.badLevel || code === codes.unknownGame) {
    return { refused: "bad_level", message: `The rules do not accept the level's "${key || "keys"}".` };
  }
  if (code === codes.tooLong) return { refused: "replay_too_long", message };
  if (code >= codes.firstOfInputs) {
    return { refused: "illegal_replay", message: `Input ${input}, at tick ${tick}, is not allowed there.` };
  }
  return { refused: "bad_replay", message };
}

/** An instance of the module with a level loaded. */
class Session {
  #instance = new WebAssembly.Instance(compiled);
  #fuel = /** @type {WebAssembly.Global} */ (this.#instance.exports.fuel);
  #rules = this.#within(budgets.level, () => new RulesModule(this.#instance));

  get isSpent() {
    return this.#fuel.value < 0n;
  }

  get bytes() {
    return /** @type {WebAssembly.Memory} */ (this.#instance.exports.memory).buffer.byteLength;
  }

  /** @param {unknown} level */
  load(level) {
    return this.#within(budgets.level, () => this.#rules.loadLevel(level));
  }

  /** @param {unknown} replay */
  play(replay) {
    return this.#within(budgets.replay, () => this.#rules.playReplay(replay));
  }

  /**
   * @template T
   * @param {bigint} budget
   * @param {() => T} work
   */
  #within(budget, work) {
    this.#fuel.value = budget;
    return work();
  }
}

export class Checker {
  /** @type {Map<string, {session: Session, rules: number, problem?: string}>} By text, the latest used last. */
  #loaded = new Map();

  /**
   * @param {string} level JSON.
   * @param {string} replay JSON.
   * @returns {Verdict}
   */
  check(level, replay) {
    const known = this.#loaded.get(level);
    const session = known?.session ?? this.#freeSession();
    // It is put back only if all goes well, since a trap leaves the instance's memory half changed.
    this.#loaded.delete(level);
    try {
      const { rules, problem } = known ?? session.load(JSON.parse(level));
      if (problem) return { refused: problem, message: `The level is a draft: it breaks the rule "${problem}".` };
      const state = session.play(JSON.parse(replay));
      if (session.bytes <= keptLevels.bytesEach) this.#loaded.set(level, { session, rules });
      const { outcome, tick, elapsedTicks, score, moves, coins, seconds, column, row } = state;
      const result = { outcome, tick, elapsed: elapsedTicks, score, moves, coins, seconds, x: column, y: row };
      return { result, rules };
    } catch (error) {
      if (error instanceof RulesRefusal) return worded(error);
      if (session.isSpent) {
        return { refused: "too_costly", message: "Replaying it takes more work than the server allows." };
      }
      console.error(error);
      return { refused: "check_failed", message: "The server could not finish replaying it." };
    }
  }

  #freeSession() {
    if (this.#loaded.size < keptLevels.count) return new Session();
    const [[level, { session }]] = this.#loaded;
    this.#loaded.delete(level);
    return session;
  }
}

/**
 * The newest rules of a game that the module has. It looks at a level's number before the rest.
 * @param {string} mode
 */
export function newestRules(mode) {
  const session = new Session();
  for (let rules = 1; ; ++rules) {
    try {
      session.load({ mode, rules });
    } catch (error) {
      if (!(error instanceof RulesRefusal)) throw error;
      if (error.code === RulesRefusal.NEWER_RULES || error.code === codes.unknownGame) return rules - 1;
    }
  }
}
