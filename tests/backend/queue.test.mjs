// The queue behind the Edge Function: who may call, calls that race or die, costly runs, and fair turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Caller, withCommunity } from "./community.mjs";
import { crowdedPlatformer, longestWait, platformer, runOf } from "./games.mjs";

const path = "/functions/v1/verify-runs";
const { level, win, cheat } = platformer;

test("queue", (t) =>
  withCommunity(async (community) => {
    const { sql, guest, service, backend } = community;
    const author = await community.player();

    async function publish(board = level) {
      const id = await author.publish(board, win);
      await author.verify();
      return id;
    }
    /** @type {(player: Caller, id: string, count: number) => Promise<unknown>} */
    const sendMany = (player, id, count) =>
      sql.begin(async (as) => {
        await as`select set_config('request.jwt.claim.sub', ${player.id}, true)`;
        await as`select public.record_completed_run(gen_random_uuid(), ${id}, 1, ${sql.json(win)})
                 from generate_series(1, ${count}::int)`;
      });
    const clears = async (/** @type {string} */ id) => (await guest.call("get_level", { level_id: id })).clears;
    const stateOf = async (/** @type {Caller} */ sender, /** @type {string} */ id) =>
      (await sender.call("my_checks", { ids: [id] })).checks[id];
    /** As the function does. */
    async function lease(rules = {}) {
      const { checks } = await service.call("lease_checks", { rules });
      return checks.map((/** @type {any} */ it) => ({ ...it, replay: JSON.parse(it.replay) }));
    }
    const endLeases = () => sql`update private.checks set leased_until = '-infinity'`;
    const result = { outcome: "won", tick: 9, elapsed: 9, score: 7 };

    await t.test("players and the secret key may call the function, and only it can record a verdict", async () => {
      const id = await publish();
      const run = runOf(id, cheat);
      await author.call("record_completed_run", run);
      const [{ id: queued }] = await sql`select id::int from private.checks where run_id = ${run.run_id}`;
      const verdicts = [{ id: queued, try: 1, result, rules: 1 }];

      const gone = await community.player();
      await gone.call("delete_account");
      const strangers = [guest, gone, new Caller(backend, { token: `${author.token.slice(0, -4)}AAAA` })];
      for (const caller of [...strangers, new Caller({ url: backend.url, key: "sb_secret_wrong" })]) {
        assert.equal((await caller.send("POST", path, {})).status, 401);
      }
      assert.equal((await author.send("GET", path)).status, 405);
      for (const caller of [guest, author]) {
        assert.equal((await caller.post("record_verdicts", { verdicts })).body.code, "42501");
        assert.equal((await caller.post("lease_checks", { rules: {} })).body.code, "42501");
      }
      assert.equal((await stateOf(author, run.run_id)).state, "pending");

      assert.deepEqual(await author.send("POST", path, { p_verdicts: verdicts }), { status: 200, body: { left: 0 } });
      assert.deepEqual([(await stateOf(author, run.run_id)).state, await clears(id)], ["refused", 0]);
      await author.win(id, win);
      assert.deepEqual(await service.send("POST", path, {}), { status: 200, body: { left: 0 } });
      assert.equal(await clears(id), 1);
    });

    await t.test("a call does a bounded batch, and calls at once count each run once", async () => {
      const id = await publish();
      await sendMany(await community.player(), id, 700);
      const { body } = await author.send("POST", path, {});
      assert.ok(body.left >= 200 && body.left < 700, body.left);
      assert.equal(await clears(id), 700 - body.left);

      const [first, second] = await Promise.all([lease(), lease()]);
      assert.equal(new Set([...first, ...second].map((it) => it.id)).size, 100);
      // Their leases run out, so that others play the same runs while these two still answer.
      await endLeases();
      const late = (/** @type {any[]} */ batch) =>
        service.call("record_verdicts", { verdicts: batch.map((it) => ({ id: it.id, result, rules: 1 })) });
      await Promise.all([author.verify(), service.verify(), late(first), late(first), late(second)]);
      const stats = await author.call("level_stats", { level_id: id });
      assert.deepEqual([stats.plays, stats.clears, stats.players], [700, 700, 1]);
    });

    await t.test("a call that is killed with a batch in hand loses nothing", async () => {
      const id = await publish();
      await sendMany(await community.player(), id, 20);
      // The level's row is held, so that the call stops at its first verdict.
      await sql.begin(async (holder) => {
        await holder`select from public.levels where id = ${id} for no key update`;
        const call = author.send("POST", path, {});
        const stuck = () => sql`select pid from pg_stat_activity where wait_event = 'transactionid'`;
        while ((await stuck()).length === 0) await setTimeout(20);
        await backend.functions.stop();
        await sql`select pg_cancel_backend(${(await stuck())[0].pid})`;
        assert.equal((await call).status, 546);
      });
      assert.deepEqual([(await author.send("POST", path, {})).body, await clears(id)], [{ left: 20 }, 0]);
      await endLeases();
      await author.verify();
      assert.equal(await clears(id), 20);
    });

    await t.test("a run that kills every call is set aside, and those of its batch are not", async () => {
      const id = await publish();
      const [player, other] = [await community.player(), await community.player()];
      const poison = runOf(id, { ...win, endTick: 666 });
      await other.win(id, win);
      await player.call("record_completed_run", poison);
      await sendMany(other, id, 3);
      let deaths = 0;
      for (let batch; (batch = await lease()).length > 0; ) {
        if (batch.some((/** @type {any} */ it) => it.replay.endTick === 666)) ++deaths;
        else await service.call("record_verdicts", { verdicts: [{ id: batch[0].id, result, rules: 1 }] });
        await endLeases();
      }
      assert.deepEqual([deaths, await clears(id), (await stateOf(player, poison.run_id)).code], [4, 4, "check_failed"]);

      assert.equal((await sql`select moderation.check_again() as count`)[0].count, 1);
      assert.equal((await player.call("record_completed_run", poison)).pending, true);
      await player.verify();
      assert.equal(await clears(id), 5);
    });

    await t.test("a run that is handed back unplayed has lost no try", async () => {
      const id = await publish();
      await sendMany(author, id, 2);
      for (let round = 0; round < 6; ++round) {
        const batch = await lease();
        assert.equal(batch.length, 2);
        await service.call("record_verdicts", { verdicts: batch });
      }
      await author.verify();
      assert.equal(await clears(id), 2);
    });

    await t.test("a run that is too costly is set aside, and the next on its level is ranked", async () => {
      const id = await publish(crowdedPlatformer(10_000));
      const costly = runOf(id, longestWait);
      await author.call("record_completed_run", costly);
      await author.win(id, win);
      await author.verify();
      assert.deepEqual([(await stateOf(author, costly.run_id)).code, await clears(id)], ["too_costly", 1]);
      await author.win(await publish(crowdedPlatformer(500)), longestWait);
      await author.verify();
      assert.equal((await author.list("my_recent_plays"))[0].outcome, "won");
    });

    await t.test("players take turns, and one can have only so much waiting", async () => {
      const id = await publish();
      const [flooder, other] = [await community.player(), await community.player()];
      await sql`update private.rate_limits set per_hour = 5000 where kind = 'runs'`;
      await sendMany(flooder, id, 1200);
      const { status, body } = await flooder.post("record_completed_run", runOf(id, win));
      assert.deepEqual([status, body.code], [429, "PT429"]);

      // However little a call gets done, the other's run is next but one.
      for (let round = 0; round < 3; ++round) {
        await other.win(id, { ...win, endTick: 777 });
        const batch = await lease();
        assert.equal(batch[1].replay.endTick, 777);
        const verdicts = batch.map((/** @type {any} */ it, /** @type {number} */ at) =>
          at < 2 ? { id: it.id, result, rules: 1 } : { id: it.id, try: it.try },
        );
        await service.call("record_verdicts", { verdicts });
      }
      await flooder.call("delete_account");
      assert.deepEqual(await other.call("checks_left"), { left: 0 });
    });

    await t.test("what needs a newer function waits for it, and holds nobody up", async () => {
      await sql`select private.seed_level('future', ${sql.json({ ...level, rules: 7 })})`;
      const run = runOf("future", { ...win, rules: 7, inputs: [[1, "Dash"]] });
      await author.call("record_completed_run", run);
      const id = await publish();
      assert.equal((await guest.call("get_level", { level_id: id })).revision, 1);
      assert.deepEqual(await stateOf(author, run.run_id), { state: "pending", needsNewerFunction: true });

      // A newer function needs no migration: it says what it has, and its word on a level's number is taken.
      const [leased] = await lease({ platformer: 7 });
      assert.deepEqual(leased.replay.inputs, [[1, "Dash"]]);
      const newer = await author.publish({ ...level, rules: 5 }, run.replay);
      const verdicts = [leased, ...(await lease())].map((it) => ({ id: it.id, result, rules: 7 }));
      await service.call("record_verdicts", { verdicts });
      assert.equal(await clears("future"), 1);
      assert.equal((await guest.call("get_level", { level_id: newer })).level.rules, 7);
    });
  }));
