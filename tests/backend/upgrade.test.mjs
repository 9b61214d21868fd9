// A server that was filled while it believed claims, and is then upgraded.
import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, walk, withCommunity } from "./community.mjs";
import { dungeon, played, platformer, runOf } from "./games.mjs";

const lastBeforeChecks = "20261230000200";

/** As the app of that time sent a win. */
const withResult = (/** @type {object} */ level, /** @type {object} */ replay) => ({
  ...replay,
  result: played(level, replay),
});

test("an upgrade queues every stored claim, deletes none, and brings back what is true", () =>
  withCommunity(
    async (community) => {
      const { sql, guest, service, backend } = community;
      const [author, honest, liar] = [await community.player(), await community.player(), await community.player()];
      const puzzle = await author.publish();
      await honest.win(puzzle);
      await honest.win("builtin-athletic-01", platformer.cheat);

      const cases = [];
      for (const { level, revised, win, slowWin, death, cheat } of [platformer, dungeon]) {
        const id = await author.publish(level, withResult(level, win));
        await honest.win(id, withResult(level, win));
        await author.call("publish_level", { level: revised, replay: withResult(revised, win), level_id: id });
        await liar.win(id, withResult(revised, slowWin), 2);
        await liar.win(id, cheat, 2);
        await honest.win(id, withResult(revised, win), 2);
        await honest.call("record_attempt", runOf(id, withResult(revised, death), 2));
        const { id: unlisted } = await author.call("publish_level", {
          ...{ level, replay: withResult(level, win), visibility: "unlisted" },
        });
        const scores = [played(revised, win).score, played(revised, slowWin).score];
        cases.push({ id, unlisted, unproved: await liar.publish(level, cheat), win, scores });
        assert.equal((await guest.call("level_leaderboard", { level_id: id })).rows[0].score, 999_999);
      }
      const stored = async () => ({
        runs: [...(await sql`select id, created_at, replay -> 'inputs' as inputs
                             from public.play_sessions order by seq`)],
        boards: [...(await sql`select level_id, revision, board, hash from public.level_revisions
                               where level_id !~ '^builtin' order by 1, 2`)],
        levels: [...(await sql`select id, metadata, revision, updated_at from public.levels
                               where not built_in order by seq`)],
      });
      const before = await stored();
      const listed = async () => (await guest.list("browse_levels")).map((it) => it.id);

      // The function is deployed first, and says that the database is behind.
      assert.equal((await honest.send("POST", "/functions/v1/verify-runs", {})).body.code, "PGRST202");
      await backend.restartApi({ lastMigration: "" });
      assert.deepEqual(await stored(), before);
      assert.deepEqual(await listed(), [puzzle]);
      const builtIn = await guest.call("get_level", { level_id: "builtin-athletic-01" });
      assert.deepEqual([builtIn.plays, builtIn.clears], [0, 0]);
      assert.equal((await guest.call("level_leaderboard", { level_id: builtIn.id })).total, 0);
      assert.equal((await honest.call("my_profile")).global.score, 1080);
      await service.verify();
      assert.deepEqual(await stored(), before);

      assert.deepEqual(await listed(), [cases[1].id, cases[0].id, puzzle]);
      assert.equal((await guest.call("level_leaderboard", { level_id: builtIn.id })).total, 0);
      for (const { id, unlisted, unproved, scores } of cases) {
        const { rows } = await guest.call("level_leaderboard", { level_id: id });
        const ranking = rows.map((/** @type {any} */ it) => [it.player.id, it.score]);
        assert.deepEqual(ranking, [[honest.id, scores[0]], [liar.id, scores[1]]]);
        assert.equal((await guest.call("level_leaderboard", { level_id: id, revision: 1 })).total, 1);
        const { plays, clears, players, deaths } = await author.call("level_stats", { level_id: id });
        assert.deepEqual({ plays, clears, players, deaths }, { plays: 3, clears: 3, players: 2, deaths: 0 });
        assert.equal((await guest.call("get_level", { level_id: unlisted })).visibility, "unlisted");
        assert.equal((await liar.call("get_level", { level_id: unproved })).check.code, "not_a_win");
      }
      // A board keeps its revision, since its hash is made as before.
      const again = await author.call("publish_level", { level: corridor(), replay: walk(), level_id: puzzle });
      const first = { level: platformer.level, replay: platformer.win, level_id: cases[0].id };
      assert.deepEqual([again.revision, (await author.call("publish_level", first)).revision], [1, 1]);
    },
    { lastMigration: lastBeforeChecks },
  ));

test("a run that is sent between the upgrade and its level's verdict is kept", () =>
  withCommunity(
    async (community) => {
      const { level, win } = platformer;
      const [author, player] = [await community.player(), await community.player()];
      const id = await author.publish(level, withResult(level, win));
      await community.backend.restartApi({ lastMigration: "" });
      await player.refused("level_not_found", "get_level", { level_id: id });
      await player.win(id, withResult(level, win));
      await player.verify();
      assert.equal((await player.call("level_leaderboard", { level_id: id })).me.rank, 1);
    },
    { lastMigration: lastBeforeChecks },
  ));
