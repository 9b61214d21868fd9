// What the Edge Function makes of each game's runs and publications, and what can be seen before and after.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { corridor, walk, withCommunity } from "./community.mjs";
import { crates, dungeon, games, native, played, platformer, replayOf, runOf, steps } from "./games.mjs";

/** @typedef {import("./community.mjs").Caller} Caller */

const stateOf = async (/** @type {Caller} */ sender, /** @type {string} */ id) =>
  (await sender.call("my_checks", { ids: [id] })).checks[id];
const pending = { state: "pending", needsNewerFunction: false };

test("checking", (t) =>
  withCommunity(async (community) => {
    const { sql, guest } = community;
    let author = await community.player();
    const listed = async (/** @type {string} */ id) => (await guest.list("browse_levels")).find((it) => it.id === id);
    const table = async (/** @type {string} */ query) => (await guest.send("GET", `/rest/v1/${query}`)).body;

    for (const [name, { level, revised, win, slowWin, death, cheat }] of Object.entries(games)) {
      // One author for all the games would pass the limit of publications in an hour.
      author = await community.player();
      const publish = async () => {
        const id = await author.publish(level, win);
        await author.verify();
        return id;
      };
      /** @type {(id: string, board: object, proof: object, visibility?: string) => Promise<any>} */
      const revise = (level_id, board, replay, visibility = "public") =>
        author.call("publish_level", { level: board, replay, level_id, visibility });

      await t.test(`${name}: a publication has its id at once, and is its author's alone until proved`, async () => {
        const other = await community.player();
        const { id, ...answer } = await author.call("publish_level", { level, replay: win });
        assert.deepEqual(answer, { revision: 1, pending: true });
        assert.equal(await listed(id), undefined);
        for (const call of ["get_level", "level_leaderboard", "list_comments"]) {
          await other.refused("level_not_found", call, { level_id: id });
        }
        await other.refused("level_not_found", "record_completed_run", runOf(id, win));
        assert.deepEqual(await table(`levels?id=eq.${id}`), []);
        assert.deepEqual(await table(`level_revisions?level_id=eq.${id}`), []);
        const [card] = await author.list("my_levels");
        assert.deepEqual([card.id, card.visibility, card.check], [id, "public", { ...pending, revision: 1 }]);
        assert.deepEqual([await stateOf(author, id), await stateOf(other, id)], [pending, undefined]);
        assert.deepEqual(await author.list("my_drafts"), []);

        await other.verify();
        assert.deepEqual([(await listed(id)).check, await stateOf(author, id)], [null, { state: "accepted" }]);
        const { proof } = await guest.call("get_level", { level_id: id });
        assert.deepEqual(proof?.inputs, level.mode === "puzzle" ? undefined : win.inputs);
      });

      await t.test(`${name}: a false proof is never listed, and a true one mends it`, async () => {
        const id = await author.publish(level, cheat);
        await author.call("set_level_visibility", { level_id: id, visibility: "public" });
        assert.equal(await listed(id), undefined);
        await author.verify();
        const { check, visibility } = await author.call("get_level", { level_id: id });
        assert.deepEqual([check.state, check.code, visibility], ["refused", "not_a_win", "private"]);
        assert.match(check.message, /does not win: at tick \d+ the player is still playing/);
        await author.refused("not_proved", "set_level_visibility", { level_id: id, visibility: "public" });
        assert.equal(await listed(id), undefined);

        assert.equal((await revise(id, level, win)).revision, 1);
        await author.verify();
        assert.equal((await listed(id)).revision, 1);
      });

      await t.test(`${name}: the old revision stays listed until the new one is proved`, async () => {
        const id = await publish();
        const shown = async () => [(await listed(id)).name, (await listed(id)).revision];
        for (const replay of [cheat, win]) {
          assert.equal((await revise(id, { ...revised, name: "Second" }, replay)).revision, 2);
          assert.deepEqual(await shown(), [level.name, 1]);
          await guest.refused("revision_not_found", "level_leaderboard", { level_id: id, revision: 2 });
          assert.equal((await table(`level_revisions?level_id=eq.${id}`)).length, 1);
          if (replay === win) await author.win(id, win, 2);
          await author.verify();
          assert.deepEqual(await shown(), replay === win ? ["Second", 2] : [level.name, 1]);
        }
        assert.equal((await guest.call("level_leaderboard", { level_id: id })).total, 1);
        // A board that was proved before needs no second check.
        assert.deepEqual(await revise(id, level, win), { id, revision: 1 });
        assert.deepEqual(await shown(), [level.name, 1]);
      });

      await t.test(`${name}: what its author decides while a level waits is not undone by the verdict`, async () => {
        const id = await publish();
        await revise(id, revised, win);
        await revise(id, { ...level, name: "Back" }, win);
        const withdrawn = await author.publish(level, win);
        await author.call("set_level_visibility", { level_id: withdrawn, visibility: "private" });
        await author.verify();
        assert.deepEqual([(await listed(id)).name, await listed(withdrawn)], ["Back", undefined]);

        await revise(withdrawn, revised, cheat);
        assert.equal(await listed(withdrawn), undefined);
        await revise(id, revised, cheat, "unlisted");
        assert.equal(await listed(id), undefined);
        await author.verify();
      });

      await t.test(`${name}: a run counts from its verdict on, with the score that the rules give`, async () => {
        const id = await publish();
        const [player, liar] = [await community.player(), await community.player()];
        const boastful = { ...win, result: cheat.result };
        const runs = { win: runOf(id, boastful), lie: runOf(id, cheat), lost: runOf(id, death) };
        const waiting = { pending: true, score: 0, moves: null, coins: null, seconds: null, bestScore: null };
        assert.deepEqual(await player.call("record_completed_run", runs.win), waiting);
        assert.deepEqual(await player.call("record_completed_run", runs.win), waiting);
        assert.deepEqual(await liar.call("record_completed_run", runs.lie), waiting);
        const attempt = await player.call("record_attempt", runs.lost);
        assert.deepEqual(attempt, { pending: true, outcome: "abandoned", cell: null });
        await player.refused("run_id_taken", "record_attempt", runs.win);
        await liar.refused("run_id_taken", "record_completed_run", runs.win);

        const counted = async () => {
          const { plays, clears, players, deaths, abandoned } = await author.call("level_stats", { level_id: id });
          const { total } = await guest.call("level_leaderboard", { level_id: id });
          const bests = (await table(`best_scores?level_id=eq.${id}`)).length;
          return { plays, clears, players, deaths, abandoned, total, bests };
        };
        assert.deepEqual(new Set(Object.values(await counted())), new Set([0]));
        assert.equal((await player.call("get_level", { level_id: id })).myBest, null);
        assert.equal((await player.call("my_profile")).global, null);
        await author.refused("run_not_found", "get_replay", { run_id: runs.win.run_id });
        const [latest] = await liar.list("my_recent_plays");
        assert.deepEqual([latest.outcome, latest.score, latest.check], ["pending", 0, pending]);

        await liar.verify();
        const { score } = played(level, win);
        const all = { plays: 2, clears: 1, players: 1, deaths: 1, abandoned: 0, total: 1, bests: 1 };
        assert.deepEqual(await counted(), all);
        const board = await player.call("level_leaderboard", { level_id: id });
        assert.deepEqual([board.verified, board.me.rank, board.me.score], [true, 1, score]);
        assert.equal((await player.call("record_completed_run", runs.win)).score, score);
        assert.equal((await player.call("record_attempt", runs.lost)).outcome, "died");
        assert.equal((await author.call("level_stats", { level_id: id })).deathCells.length, 1);
        const { replay } = await player.call("get_replay", { run_id: runs.win.run_id });
        assert.deepEqual(replay, { rules: 1, ...win });
        assert.equal((await player.call("my_profile")).global?.score, level.mode === "puzzle" ? score : undefined);

        assert.equal((await stateOf(liar, runs.lie.run_id)).code, "not_a_win");
        assert.equal(await stateOf(player, runs.lie.run_id), undefined);
        await liar.refused("not_a_win", "record_completed_run", runs.lie);
        await author.refused("run_not_found", "get_replay", { run_id: runs.lie.run_id });
        assert.equal((await liar.call("level_leaderboard", { level_id: id })).canWatch, level.mode !== "puzzle");
        assert.equal((await liar.call("my_profile")).global, null);
        assert.deepEqual(await counted(), all);
      });

      await t.test(`${name}: a run keeps the standing that it had when it was sent`, async () => {
        const id = await publish();
        const player = await community.player();
        const [first, tie, misfiled] = [runOf(id, slowWin), runOf(id, slowWin), runOf(id, win)];
        await player.call("record_completed_run", first);
        await player.call("record_completed_run", tie);
        await player.call("record_attempt", misfiled);
        // The first is played last, after the board has changed.
        await sql`update private.checks set turn = turn + 10 where run_id = ${first.run_id}`;
        await revise(id, revised, win);
        await player.verify();
        await player.win(id, win, 1);
        await player.verify();
        const { me } = await player.call("level_leaderboard", { level_id: id, revision: 1 });
        assert.deepEqual([me.runId, me.score], [first.run_id, played(level, slowWin).score]);
        assert.equal((await stateOf(player, misfiled.run_id)).code, "is_a_win");
      });

      await t.test(`${name}: rules that the function lacks are refused at once, and other faults by name`, async () => {
        const id = await publish();
        const newer = { ...win, rules: 99 };
        for (const [code, call, args] of /** @type {[string, string, Record<string, unknown>][]} */ ([
          ["unsupported", "publish_level", { level: { ...level, rules: 99 }, replay: newer }],
          ["bad_replay", "publish_level", { level, replay: newer }],
          ["bad_replay", "record_completed_run", runOf(id, newer)],
          ["bad_replay", "record_attempt", runOf(id, newer)],
        ])) {
          const { body } = await author.post(call, args);
          assert.equal(body.refused, code);
          assert.match(body.message, /needs a newer LevelCrafter/);
        }
        await author.refused("bad_replay", "publish_level", { level, replay: { ...win, rules: 0 } });
        await author.refused("replay_too_long", "record_completed_run", runOf(id, { ...win, endTick: 36_001 }));
        await author.refused("bad_level", "publish_level", { level: { ...level, Platforms: [] }, replay: win });

        const grid = structuredClone(level.grid);
        grid.at(-1)[0] = "marmalade";
        const unknown = await author.publish({ ...level, grid }, win);
        await author.verify();
        const { code, message } = await stateOf(author, unknown);
        assert.deepEqual([code, message], ["bad_level", `The rules do not accept the level's "grid".`]);
      });
    }

    await t.test("a puzzle's tiles decide its rules, whatever its file says", async () => {
      const { level, win } = crates;
      const id = await author.publish(level, { ...win, rules: undefined });
      await author.verify();
      assert.equal((await guest.call("get_level", { level_id: id })).level.rules, 2);
      const stated = { level: { ...level, rules: 2 }, replay: win, level_id: id };
      assert.deepEqual(await author.call("publish_level", stated), { id, revision: 1 });

      const old = await author.call("publish_level", { level: corridor({ rules: 2 }), replay: walk() });
      assert.deepEqual([old.pending, (await listed(old.id)).level.rules], [undefined, 1]);
      await author.refused("size-mismatch", "publish_level", { level: { ...level, difficulty: "hard" }, replay: win });
    });

    await t.test("a draft of rules 2 is refused, though it can be won", async () => {
      for (const [code, tiles] of [["lone-vent", ["vent", "empty"]], ["exit-count", ["exit", "exit"]]]) {
        const grid = [["player", "ice", "exit"], ["empty", "empty", "empty"], [...tiles, "empty"]];
        const level = { name: "Draft", bombPreviewSeconds: 1, grid };
        const id = await author.publish(level, { inputs: [[20, "R"]] });
        await author.verify();
        assert.equal((await stateOf(author, id)).code, code);
      }
    });

    await t.test("a built-in puzzle of rules 2 is listed at once, and counts in Featured once played", async () => {
      await sql`select private.seed_level('builtin-test', ${sql.json(crates.level)})`;
      const page = await guest.call("get_level", { level_id: "builtin-test" });
      assert.deepEqual([page.level.rules, page.featured], [2, true]);
      const player = await community.player();
      await player.win(page.id, crates.win);
      assert.equal((await player.call("featured_leaderboard")).me, null);
      await player.verify();
      assert.equal((await player.call("featured_leaderboard")).me.score, played(crates.level, crates.win).score);
    });

    await t.test("rules 1 keep the refusals that need no replay", async () => {
      const level = { ...dungeon.level, grid: [["player"]] };
      await author.refused("boss-count", "publish_level", { level, replay: dungeon.win });
      const replay = { ...platformer.win, inputs: [[1, "Q"]] };
      await author.refused("illegal_replay", "publish_level", { level: platformer.level, replay });
    });

    await t.test("an input that only the rules can fault is named", async () => {
      const id = await author.publish(dungeon.level, { ...dungeon.win, inputs: [[1, "R"], [3, "R"]] });
      await author.verify();
      const { code, message } = await stateOf(author, id);
      assert.deepEqual([code, message], ["illegal_replay", "Input 2, at tick 3, is not allowed there."]);
    });

    await t.test("a draft becomes a pending level, and a repeated request makes one", async () => {
      const { level, win: replay } = platformer;
      const draft = await author.call("save_draft", { level });
      await author.call("publish_level", { level, replay, level_id: draft.id });
      const once = { request_id: randomUUID(), level, replay };
      const [first, again] = await Promise.all([1, 2].map(() => author.call("publish_level_once", once)));
      assert.deepEqual(again, first);
      await author.verify();
      assert.deepEqual((await guest.list("browse_levels")).slice(0, 2).map((it) => it.id), [first.id, draft.id]);
    });

    await t.test("the recorded wins of the built-in platformers score as they do natively", async () => {
      const player = await community.player();
      const folder = new URL("../data/platformer/", import.meta.url);
      const levels = await sql`select id, metadata from public.levels where built_in and mode = 'platformer'`;
      const expected = new Map();
      for (const file of fs.readdirSync(folder)) {
        const replay = JSON.parse(fs.readFileSync(new URL(file, folder), "utf8"));
        const slug = file.slice(3, -5).replaceAll("-", " ");
        const { id, metadata } = levels.find((it) => it.metadata.name.toLowerCase().replace("-", " ") === slug) ?? {};
        await player.win(id, replay);
        expected.set(id, played(metadata, replay).score);
      }
      await player.verify();
      assert.equal(expected.size, levels.length);
      for (const [level_id, score] of expected) {
        assert.equal((await player.call("level_leaderboard", { level_id })).me.score, score, level_id);
      }
    });

    await t.test("the recorded edge cases of the puzzle's rules 2 end as recorded", async () => {
      const file = new URL("../data/puzzle/mechanics-edge-cases.jsonl", import.meta.url);
      const cases = fs.readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line));
      const player = await community.player();
      const sent = [];
      for (const [index, { level, inputs, expected }] of cases.entries()) {
        await sql`select private.seed_level(${`case-${index}`}, ${sql.json({ ...level, name: "Case" })})`;
        const call = expected.outcome === "won" ? "record_completed_run" : "record_attempt";
        const run = runOf(`case-${index}`, replayOf("puzzle", inputs));
        await player.call(call, run);
        sent.push({ call, run, expected, name: level.name });
      }
      await player.verify();
      for (const { call, run, expected, name } of sent) {
        const { outcome, score, moves, coins, seconds, x, y } = expected;
        const answers = /** @type {Record<string, object>} */ ({
          won: { score, moves, coins, seconds, bestScore: score },
          died: { outcome, cell: [x, y] },
          playing: { outcome: "abandoned", cell: null },
        });
        assert.deepEqual(await player.call(call, run), answers[outcome], name);
      }
    });

    await t.test("a generated dungeon is proved and ranked by its recorded win", async () => {
      const [line] = fs.readFileSync(new URL("../data/dungeon_golden.jsonl", import.meta.url), "utf8").split("\n");
      const { difficulty, seed, moves, score } = JSON.parse(line);
      const level = native(["generate", "dungeon", "--difficulty", difficulty, "--seed", String(seed)]);
      const replay = steps("dungeon", moves, 1);
      const id = await author.publish(level, replay);
      await author.win(id, replay);
      await author.verify();
      assert.equal((await guest.call("level_leaderboard", { level_id: id })).rows[0].score, score);
    });
  }));
