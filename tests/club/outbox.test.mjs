// The page's outbox against a host that fails at random.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import vm from "node:vm";

const SCRIPT = new vm.Script(["common/storage.js", "club/api.js", "club/outbox.js"]
  .map((name) => fs.readFileSync(new URL(`../../resources/player/${name}`, import.meta.url), "utf8"))
  .join("\n") + "\nnew ClubOutbox({ status: 'online' });");

/** Gives whole numbers below a bound. */
function randomOf(seed) {
  let state = seed;
  return (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
}

/** What the tabs share. Its methods are not among its keys, as in a browser. */
function newStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/** Its requests and its timers wait until the test serves them. */
function openTab(localStorage) {
  const [requests, timers] = [[], new Set()];
  const outbox = SCRIPT.runInNewContext({
    localStorage, crypto: { getRandomValues: (bytes) => bytes }, AbortController, say: String, addEventListener() {},
    setTimeout: (act) => timers.add(act) && act,
    clearTimeout: (act) => timers.delete(act),
    fetch: (_, { body }) => new Promise((answer, fail) => requests.push({ id: JSON.parse(body).id, answer, fail })),
  });
  return { outbox, requests, passTime: () => [...timers].forEach((act) => timers.delete(act) && act()) };
}

const reply = (status, json) => ({
  status, ok: status === 200, headers: new Map([["Content-Type", "application/json"]]), json: async () => json,
});

test("no item is lost to failures, reloads or a second tab, and none stays", async () => {
  for (let seed = 1; seed <= 40; seed += 1) {
    const random = randomOf(seed);
    const storage = newStorage();
    const tabs = [openTab(storage), openTab(storage)];
    const [made, stored] = [[], new Set()];
    const serve = ({ id, answer }) => {
      if (id.startsWith("bad")) return answer(reply(422, { error: "bad-replay" }));
      stored.add(id);
      return answer(reply(200, {}));
    };
    const fates = [
      serve,
      (request) => serve({ ...request, answer: () => request.fail(new TypeError("The answer was lost.")) }),
      ({ fail }) => fail(new TypeError("No network.")),
      ({ answer }) => answer(reply(503, { error: "not-stored" })),
      ({ answer }) => answer(reply(429, { error: "too-frequent" })),
      ({ answer }) => answer({ ...reply(403), headers: new Map([["Content-Type", "text/html"]]) }),
    ];
    for (let step = 0; step < 80; step += 1) {
      const at = random(2);
      const { outbox, requests, passTime } = tabs[at];
      const choice = random(12);
      if (choice < 3) {
        made.push(`${random(6) === 0 ? "bad" : "run"}-${step}`);
        outbox.add({ path: random(4) === 0 ? "levels" : "runs", body: { id: made.at(-1) }, isWin: random(2) === 0 });
      } else if (choice === 3) {
        tabs[at] = openTab(storage);
      } else if (requests.length > 0) {
        fates[random(fates.length)](requests.shift());
      } else {
        passTime();
      }
      await settled();
    }

    const [{ outbox, requests, passTime }] = tabs;
    outbox.resume();
    for (let step = 0; step < 2 * made.length + 2; step += 1) {
      if (requests.length > 0) serve(requests.shift());
      else passTime();
      await settled();
    }
    assert.deepEqual([...stored].sort(), made.filter((id) => id.startsWith("run")).sort(), `seed ${seed}`);
    assert.equal(outbox.waiting.length, 0, `seed ${seed}`);
  }
});
