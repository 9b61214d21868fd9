// What a guest and a second player can and cannot do through the HTTP API.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { corridor, walk, withCommunity } from "./community.mjs";

test("access", (t) =>
  withCommunity(async (community) => {
    const { sql, guest } = community;
    const [ann, bob, cat] = [await community.player(), await community.player(), await community.player()];
    const level = await ann.publish();
    const unpublished = await ann.publish();
    const quietly = { level: corridor(), replay: walk(), visibility: "unlisted" };
    const unlisted = (await ann.call("publish_level", quietly)).id;
    for (const id of [level, unlisted, unpublished]) {
      await cat.win(id);
      await cat.call("add_comment", { level_id: id, body: "Good" });
    }
    await ann.call("set_level_visibility", { level_id: unpublished, visibility: "private" });
    const draft = (await ann.call("save_draft", { level: corridor({ name: "Secret" }) })).id;
    const comment = (await ann.call("add_comment", { level_id: level, body: "Mine" })).id;
    await cat.call("rate_level", { level_id: level, stars: 4 });
    await cat.call("block_player", { player_id: bob.id });

    const tables = (await sql`select tablename from pg_tables where schemaname = 'public'`).map((it) => it.tablename);
    const everything = () => Promise.all(tables.map((table) => sql`select t::text from ${sql(table)} t order by 1`));
    const original = await everything();
    const assertUnchanged = async () => assert.deepEqual(await everything(), original);

    await t.test("no table takes a direct write, not even from the row's owner", async () => {
      for (const table of tables) {
        const columns = await sql`
          select column_name from information_schema.columns
          where table_schema = 'public' and table_name = ${table} and is_generated = 'NEVER' and is_identity = 'NO'`;
        const [{ row: stored }] = await sql`select to_jsonb(t) as row from ${sql(table)} t limit 1`;
        const row = Object.fromEntries(columns.map(({ column_name: name }) => [name, stored[name]]));
        const all = `/rest/v1/${table}?${Object.keys(row)[0]}=not.is.null`;
        for (const caller of [guest, bob, cat]) {
          const answers = [
            await caller.send("POST", `/rest/v1/${table}`, row),
            await caller.send("PATCH", all, row),
            await caller.send("DELETE", all),
          ];
          for (const { status, body } of answers) {
            assert.deepEqual([status, body.code], [caller === guest ? 401 : 403, "42501"], table);
          }
        }
      }
      await assertUnchanged();
    });

    await t.test("a guest can call nothing that needs an account", async () => {
      const functions = await sql`
        select proname, coalesce(proargnames, '{}') as args from pg_proc
        where pronamespace = 'public'::regnamespace and (provolatile = 'v' or proname ~ '^my_|draft|stats')`;
      assert.equal(functions.length, 29);
      for (const { proname, args } of functions) {
        const nulls = Object.fromEntries(args.map((/** @type {string} */ name) => [name, null]));
        const { status, body } = await guest.send("POST", `/rest/v1/rpc/${proname}`, nulls);
        assert.deepEqual([status, body.code], [401, "42501"], proname);
      }
    });

    await t.test("the workings and the operator's tools are not served", async () => {
      for (const caller of [guest, bob]) {
        const path = "/rest/v1/rpc/ban_player";
        assert.equal((await caller.send("POST", path, { name: ann.name })).status, 404);
        const chosen = await caller.send("POST", path, { name: ann.name }, { "content-profile": "moderation" });
        assert.equal(chosen.status, 406);
        const reports = await caller.send("GET", "/rest/v1/reports", undefined, { "accept-profile": "private" });
        assert.equal(reports.status, 406);
      }
    });

    await t.test("a second player changes nothing of the first's", async () => {
      for (const [id, code] of [
        [level, "not_yours"],
        [unlisted, "not_yours"],
        ["builtin-01", "not_yours"],
        [unpublished, "level_not_found"],
        [draft, "level_not_found"],
      ]) {
        await bob.refused(code, "publish_level", { level: corridor({ name: "Bob's" }), replay: walk(), level_id: id });
        await bob.refused(code, "set_level_visibility", { level_id: id, visibility: "public" });
        await bob.refused(code, "level_stats", { level_id: id });
        assert.deepEqual(await bob.call("delete_draft", { draft_id: id }), { deleted: false });
      }
      await bob.refused("not_yours", "delete_comment", { comment_id: comment });
      await bob.refused("username_taken", "update_profile", { username: ann.name });
      assert.equal((await bob.post("update_profile", { avatar: "cat", user_id: ann.id })).status, 404);
      const own = await bob.call("save_draft", { level: corridor(), draft_id: draft, base_version: 1 });
      assert.notEqual(own.id, draft);
      await bob.call("delete_draft", { draft_id: own.id });
      await assertUnchanged();
    });

    await t.test("drafts and private levels are their author's alone, and unlisted ones need their id", async () => {
      await bob.refused("draft_not_found", "get_draft", { draft_id: draft });
      for (const caller of [guest, bob]) {
        for (const name of ["get_level", "list_comments", "level_leaderboard"]) {
          for (const id of [draft, unpublished]) await caller.refused("level_not_found", name, { level_id: id });
          await caller.call(name, { level_id: unlisted });
        }
        const seen = [await caller.list("browse_levels")];
        for (const table of tables) seen.push((await caller.send("GET", `/rest/v1/${table}`)).body);
        const mentioned = [level, unlisted, unpublished, draft].filter((id) => JSON.stringify(seen).includes(id));
        assert.deepEqual(mentioned, [level]);
      }
      for (const table of ["play_sessions", "ratings", "blocks"]) {
        assert.deepEqual((await bob.send("GET", `/rest/v1/${table}`)).body, []);
        assert.ok((await cat.send("GET", `/rest/v1/${table}`)).body.length > 0);
      }
    });

    await t.test("no answer holds an email address", async () => {
      for (const caller of [guest, bob]) {
        const answers = [];
        for (const table of [...tables, "global_rankings"]) answers.push(await caller.send("GET", `/rest/v1/${table}`));
        for (const name of ["browse_levels", "global_leaderboard"]) answers.push(await caller.call(name));
        for (const name of ["get_level", "list_comments", "level_leaderboard"]) {
          answers.push(await caller.call(name, { level_id: level }));
        }
        answers.push(await caller.send("GET", "/rest/v1/users", undefined, { "accept-profile": "auth" }));
        assert.ok(JSON.stringify(answers).includes(ann.name));
        assert.doesNotMatch(JSON.stringify(answers), /example\.com/);
      }
    });

    await t.test("no losing, illegal or oversized replay is recorded or publishes a level", async () => {
      const win = walk().inputs;
      /** @type {[string, unknown][]} */
      const replays = [
        ["not_a_win", walk("D")],
        ["not_a_win", walk("RRR")],
        ["not_a_win", walk("")],
        ["not_a_win", { ...walk("R"), score: 9999, result: { outcome: "won", tick: 200, score: 9999 } }],
        ["illegal_replay", { inputs: [[199, "U"], ...win] }],
        ["illegal_replay", { inputs: [[200, "U"], ...win] }],
        ["illegal_replay", { inputs: [...win, [100, "U"]] }],
        ["illegal_replay", { inputs: [[200, "V", 4, 0]] }],
        ["illegal_replay", { inputs: [[200, "V", 1999999999, 1999999999]] }],
        ["illegal_replay", { inputs: [[200, "V"]] }],
        ["illegal_replay", { inputs: [[200, "R", 4, 0]] }],
        ["illegal_replay", walk("RRRX")],
        ["replay_too_long", { inputs: [...win.slice(0, 3), [12001, "R"]] }],
        ["replay_too_long", { inputs: win, endTick: 12001 }],
        ["replay_too_long", { inputs: win, padding: "x".repeat(1 << 20) }],
        ["replay_too_long", { inputs: win, deep: JSON.parse("[".repeat(70) + "]".repeat(70)) }],
        ["bad_replay", { inputs: win, mode: "platformer", result: { outcome: "won", tick: 1, score: 9999 } }],
        ["bad_replay", { inputs: win, rules: 2 }],
        ["bad_replay", { inputs: win, version: 2 }],
        ["bad_replay", { inputs: win, endTick: -1 }],
        ...[null, 7, [], {}, { inputs: "RRRR" }].map((it) => /** @type {[string, unknown]} */ (["bad_replay", it])),
        ...[null, 200, [], [200], [200.5, "R"], ["200", "R"], [-1, "R"], [1e30, "R"], [200, null], [200, "V", 1]].map(
          (input) => /** @type {[string, unknown]} */ (["bad_replay", { inputs: [input] }]),
        ),
      ];
      for (const [code, replay] of replays) {
        await bob.refused(code, "record_completed_run", { run_id: randomUUID(), level_id: level, revision: 1, replay });
        await bob.refused(code, "publish_level", { level: corridor(), replay });
      }
      await assertUnchanged();
    });

    await t.test("what a replay says of its score, its level or its player is ignored", async () => {
      const replay = { ...walk(), score: 99999, user_id: ann.id, level: corridor({ bombPreviewSeconds: 1 }) };
      assert.equal((await bob.win(level, replay)).score, 1080);
      assert.equal((await bob.call("get_level", { level_id: level })).myBest, 1080);
      assert.equal((await ann.call("get_level", { level_id: level })).myBest, null);
    });
  }));
