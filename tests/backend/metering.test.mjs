// The counting of a module's instructions, and what the checker does when the module traps.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { metered } from "../../packaging/supabase/functions/verify-runs/metering.mjs";
import { builtFunction } from "../../packaging/supabase/local/functions.mjs";
import { games, platformer } from "./games.mjs";
import { randomRun } from "./random_runs.mjs";

const built = (/** @type {string} */ file) => import(pathToFileURL(path.join(builtFunction, file)).href);

/** @param {Uint8Array} bytes */
const instanceOf = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(/** @type {BufferSource} */ (bytes)));

/**
 * A module with one global, and one function `run` that takes a number.
 * @param {number[]} code
 */
function moduleOf(code) {
  const section = (/** @type {number} */ id, /** @type {number[]} */ bytes) => [id, bytes.length, ...bytes];
  return Uint8Array.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [1, 0x60, 1, 0x7f, 0]),
    ...section(3, [1, 0]),
    ...section(6, [1, 0x7f, 1, 0x41, 0, 0x0b]),
    ...section(7, [1, 3, ...Buffer.from("run"), 0, 0]),
    ...section(10, [1, code.length + 2, 0, ...code, 0x0b]),
  ]);
}

/** @type {(code: number[], argument: number, budget?: bigint) => bigint} */
function spent(code, argument, budget = 1_000_000n) {
  const { run, fuel } = /** @type {any} */ (instanceOf(metered(moduleOf(code))).exports);
  fuel.value = budget;
  run(argument);
  return budget - fuel.value;
}

test("a loop is charged each time round, and an endless one traps", () => {
  // loop: the argument less 1 is kept, and while it is not 0 the loop goes round.
  const countDown = [0x03, 0x40, 0x20, 0, 0x41, 1, 0x6b, 0x22, 0, 0x0d, 0, 0x0b];
  assert.equal(spent(countDown, 1001) - spent(countDown, 1), 6000n);
  assert.throws(() => spent([0x03, 0x40, 0x0c, 0, 0x0b], 0), WebAssembly.RuntimeError);
});

test("a long stretch that a branch skips is not charged", () => {
  const skipping = [0x02, 0x40, 0x20, 0, 0x0d, 0, ...Array(99).fill(0x01), 0x0b];
  assert.equal(spent(skipping, 0) - spent(skipping, 1), 100n);
});

test("an instruction that is not known is an error, and not free", () => {
  assert.throws(() => metered(moduleOf([0xfd, 0])), /0xfd cannot be metered/);
});

test("the metered rules give the same states as the plain ones", async () => {
  const { moduleBytes, RulesModule } = await built("embedded_rules.mjs");
  const instance = instanceOf(metered(moduleBytes));
  /** @type {any} */ (instance.exports.fuel).value = 10n ** 15n;
  const both = [instanceOf(moduleBytes), instance].map((it) => new RulesModule(it));
  const runs = [
    ...Object.values(games).flatMap(({ level, win, death }) => [win, death].map((replay) => ({ level, replay }))),
    ...Array.from({ length: 200 }, (_, seed) => randomRun(seed + 1)),
  ];
  for (const { level, replay } of runs) {
    const [plain, counted] = both.map((rules) => {
      const setup = rules.loadLevel(level);
      try {
        return [setup, rules.playReplay(replay)];
      } catch (refusal) {
        return [setup, { .../** @type {object} */ (refusal) }];
      }
    });
    assert.deepEqual(counted, plain);
  }
});

test("a crash is a verdict on its own run only", async (t) => {
  const { Checker } = await built("checker.mjs");
  const checker = new Checker();
  const logged = t.mock.method(console, "error", () => {});
  const [level, win] = [platformer.level, platformer.win].map((it) => JSON.stringify(it));
  const before = checker.check(level, win);
  // No input is known to crash the module, so it is made to fail with half a value passed to it.
  const entries = t.mock.method(Object, "entries", () => assert.fail());
  const crashed = checker.check(level, win);
  entries.mock.restore();
  assert.deepEqual([crashed.refused, logged.mock.callCount()], ["check_failed", 1]);
  assert.deepEqual([checker.check(level, win), before.result.outcome], [before, "won"]);
});
