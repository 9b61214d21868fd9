// What a hosted project enforces. The local backend must too, or the other tests would pass where a project fails.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withCommunity } from "./community.mjs";

/** @param {string} source */
const changesEveryRow = (source) =>
  source
    .replace(/--.*/g, "")
    .split(";")
    .some((statement) => /\b(update\s+\w+\.\w+|delete\s+from)\b(?![^]*\bwhere\b)/i.test(statement));

test("hosted", (t) =>
  withCommunity(async (community) => {
    const { backend, sql, guest } = community;
    await sql`
      create function public.probe() returns jsonb language sql stable
      return jsonb_build_array(current_setting('transaction_read_only'), current_setting('statement_timeout'))`;
    await backend.restartApi({ refillMs: 3_600_000 });

    await t.test("no function updates or deletes without a where clause, which safeupdate refuses", async () => {
      assert.ok(changesEveryRow("select 1 where true; update public.levels set plays = 0; select 1 where true"));
      const functions = await sql`
        select proname, pg_get_functiondef(oid) as source from pg_proc
        where prokind = 'f' and pronamespace::regnamespace::text in ('public', 'private', 'moderation')`;
      assert.deepEqual(
        functions.filter((it) => changesEveryRow(it.source)).map((it) => it.proname),
        [],
      );
    });

    await t.test("Auth's role can delete a player who has scores, ratings and levels", async () => {
      const [author, player] = [await community.player(), await community.player()];
      const id = await author.publish();
      await player.win(id);
      await player.call("rate_level", { level_id: id, stars: 3 });
      await author.win(await player.publish());
      await sql.begin(async (auth) => {
        await auth`set local role supabase_auth_admin`;
        await auth`delete from auth.users where id = ${player.id}`;
      });
      assert.equal((await guest.call("level_leaderboard", { level_id: id })).total, 0);
      // A trigger that a cascade fires afterwards runs as Auth, which may not use the schema `private`.
      const unprivileged = await sql`
        select tgname from pg_trigger join pg_proc p on p.oid = tgfoid
        where not tgisinternal and not prosecdef and pg_get_triggerdef(pg_trigger.oid) ~ 'DELETE.* ON '`;
      assert.deepEqual([...unprivileged], []);
    });

    await t.test("a stable function runs read-only, and each role has its time limit", async () => {
      assert.deepEqual(await guest.call("probe"), ["on", "3s"]);
      assert.deepEqual(await (await community.player()).call("probe"), ["on", "8s"]);
    });

    await t.test("Auth takes a burst of 30 calls to each endpoint", async () => {
      const unknown = { email: "nobody@example.com", password: "a password" };
      const codes = [];
      for (let call = 0; call < 31; ++call) {
        codes.push((await guest.send("POST", "/auth/v1/token?grant_type=password", unknown)).body.error_code);
      }
      assert.deepEqual(codes, [...Array(30).fill("invalid_credentials"), "over_request_rate_limit"]);
      assert.equal((await guest.send("POST", "/auth/v1/signup", unknown)).status, 200);
    });
  }));
