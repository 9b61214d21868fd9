// Moderators: who is one, what they see, what they can do, and the log.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { test } from "node:test";
import { corridor, walk, withCommunity } from "./community.mjs";
import { games, runOf } from "./games.mjs";

/** @typedef {import("./community.mjs").Caller} Caller */

/** @type {(action: unknown, target: unknown, more?: object) => Record<string, unknown>} */
const request = (action, target, more) => ({ request_id: randomUUID(), action, target: String(target), ...more });
/** @type {(caller: Caller, action: string, target: unknown, more?: object) => Promise<any>} */
const act = async (caller, action, target, more) =>
  (await caller.call("moderate", request(action, target, more))).entry;

test("moderation", (t) =>
  withCommunity(async (community) => {
    const { sql, guest } = community;
    async function moderator() {
      const named = await community.player();
      await sql`select moderation.make_moderator(${named.name})`;
      return named;
    }
    const [mia, max] = [await moderator(), await moderator()];
    const [rex, roy] = [await community.player(), await community.player()];

    /** A level and a comment by one author, each reported by Rex. No other report is open. */
    async function scene(name = "Corridor") {
      await sql`delete from private.reports`;
      const author = await community.player();
      const level = await author.publish(corridor({ name }));
      const comment = (await author.call("add_comment", { level_id: level, body: "Rude words" })).id;
      await rex.call("report_level", { level_id: level, reason: "Bad name" });
      await rex.call("report_comment", { comment_id: comment, reason: "Unkind" });
      return { author, level, comment };
    }
    const open = () => mia.list("moderation_reports");
    const reasons = async () => (await open()).map((group) => group.reports.map((/** @type {any} */ it) => it.reason));
    const logSize = async () => (await sql`select from moderation.log`).length;
    const entryNow = async (/** @type {{id: number}} */ { id }) =>
      (await mia.call("moderation_log", { limit: 1, cursor: String(id + 1) })).rows[0];
    const isListed = async (/** @type {string} */ id) => (await guest.list("browse_levels")).some((it) => it.id === id);
    const featured = async (/** @type {string} */ id) =>
      (await sql`select revision from private.featured where level_id = ${id} order by 1`).map((it) => it.revision);

    await t.test("nobody but a moderator in good standing reaches any of it", async () => {
      const { author, level, comment } = await scene();
      const { id: entry } = await act(mia, "feature", level, { revision: 1 });
      const [removed, banned, deleted] = [await moderator(), await moderator(), await moderator()];
      const done = request("show_level", level);
      await removed.call("moderate", done);
      await sql`select moderation.make_moderator(${removed.name}, false), moderation.ban_player(${banned.name})`;
      await sql`delete from auth.users where id = ${deleted.id}`;

      const targets = { dismiss: (await open())[0].id, hide_level: level, show_level: level, hide_comment: comment };
      const more = { show_comment: comment, ban: author.id, unban: banned.id, unfeature: level, undo: entry };
      /** @type {Record<string, Record<string, unknown>[]>} */
      const calls = {
        moderate: [done, ...Object.entries({ ...targets, ...more, feature: level }).map(([a, b]) => request(a, b))],
        moderation_level: [{ level_id: level }],
        moderation_log: [{}],
        moderation_reports: [{}],
        moderation_summary: [{}],
      };
      const served = await sql`select proname from pg_proc where pronamespace = 'public'::regnamespace
                               and (proname ~ 'moderat' or prosrc ~ 'moderat') order by 1`;
      assert.deepEqual(
        served.map((it) => it.proname),
        Object.keys(calls),
      );
      const before = await logSize();
      for (const [name, each] of Object.entries(calls)) {
        for (const args of each) {
          const { status, body } = await guest.post(name, args);
          assert.deepEqual([status, body.code], [401, "42501"], name);
          await author.refused("not_moderator", name, args);
          await removed.refused("not_moderator", name, args);
          await banned.refused("banned", name, args);
          await deleted.refused("no_account", name, args);
        }
      }
      for (const caller of [guest, author, mia]) {
        for (const table of ["moderators", "moderation_log", "moderation_requests", "reports", "log"]) {
          assert.equal((await caller.send("GET", `/rest/v1/${table}`)).status, 404, table);
          for (const schema of ["private", "moderation"]) {
            const chosen = await caller.send("GET", `/rest/v1/${table}`, undefined, { "accept-profile": schema });
            assert.equal(chosen.status, 406);
          }
        }
        assert.equal((await caller.send("POST", "/rest/v1/rpc/make_moderator", { name: author.name })).status, 404);
      }
      assert.deepEqual([await logSize(), await reasons()], [before, [["Unkind"], ["Bad name"]]]);
      await assert.rejects(sql`select moderation.make_moderator('Nobody')`, /no player called Nobody/);
    });

    await t.test("a moderator who is removed while their call waits is refused", async () => {
      const { level } = await scene();
      const leaving = await moderator();
      let refused;
      await sql.begin(async (operator) => {
        await operator`select moderation.make_moderator(${leaving.name}, false)`;
        refused = leaving.refused("not_moderator", "moderate", request("hide_level", level));
        while ((await sql`select from pg_locks where locktype = 'advisory' and not granted`).length === 0);
      });
      await refused;
      assert.equal(await isListed(level), true);
    });

    await t.test("reports are grouped, with what they are about as it was and as it is", async () => {
      const { author, level, comment } = await scene("Nasty");
      await author.call("publish_level", { level: corridor({ name: "Nice" }), replay: walk(), level_id: level });
      await roy.call("report_level", { level_id: level, reason: "Copied" });
      await author.call("delete_comment", { comment_id: comment });
      await author.call("set_level_visibility", { level_id: level, visibility: "private" });
      const [onComment, onLevel] = await open();
      assert.deepEqual(await mia.call("moderation_summary"), { open: 2 });
      assert.deepEqual(onComment.comment, { id: comment, body: null, hidden: false });
      assert.equal(onComment.reports[0].quoted, "Rude words");
      assert.deepEqual([onLevel.level.name, onLevel.level.canFeature, onLevel.comment], ["Nice", true, null]);
      const player = { id: author.id, username: author.name, avatar: "", banned: false, moderator: false };
      assert.deepEqual(onLevel.player, player);
      assert.deepEqual(
        onLevel.reports.map((/** @type {any} */ it) => [it.reporter.username, it.reason, it.quoted]),
        [
          [roy.name, "Copied", "Nice"],
          [rex.name, "Bad name", "Nasty"],
        ],
      );
      await mia.refused("comment_not_found", "moderate", request("hide_comment", comment));
    });

    await t.test("a moderator opens a hidden or large level, but no draft or unreported private one", async () => {
      const { author } = await scene();
      const grid = Array.from({ length: 64 }, () => Array(64).fill("empty"));
      grid[0].splice(0, 5, "player", "empty", "empty", "empty", "exit");
      const large = await author.publish(corridor({ grid, difficulty: "custom", notes: "x".repeat(40000) }));
      assert.equal((await act(mia, "hide_level", large)).level.level, null);
      assert.deepEqual((await mia.call("moderation_level", { level_id: large })).level.level.grid, grid);

      const draft = (await author.call("save_draft", { level: corridor() })).id;
      const withdrawn = await author.publish();
      const comment = (await author.call("add_comment", { level_id: withdrawn, body: "A note" })).id;
      await author.call("set_level_visibility", { level_id: withdrawn, visibility: "private" });
      for (const id of [draft, withdrawn, "missing"]) {
        await mia.refused("level_not_found", "moderation_level", { level_id: id });
        await mia.refused("level_not_found", "moderate", request("hide_level", id));
      }
      await mia.refused("comment_not_found", "moderate", request("hide_comment", comment));
    });

    await t.test("hiding closes the reports on that thing, and undoing it reopens them", async () => {
      const { level, comment } = await scene();
      const comments = async () => (await guest.list("list_comments", { level_id: level })).length;
      const hidden = await act(mia, "hide_comment", comment);
      assert.deepEqual([hidden.moderator.id, hidden.comment.hidden, hidden.undo], [mia.id, true, "possible"]);
      assert.deepEqual([await comments(), await reasons()], [0, [["Bad name"]]]);
      const gone = await act(mia, "hide_level", level);
      assert.deepEqual([await isListed(level), await reasons()], [false, []]);
      const shown = await act(max, "undo", gone.id);
      assert.deepEqual([shown.action, shown.undoes, (await entryNow(gone)).undo], ["show_level", gone.id, "undone"]);
      await act(max, "undo", hidden.id);
      assert.deepEqual([await isListed(level), await comments()], [true, 1]);
      assert.deepEqual(await reasons(), [["Unkind"], ["Bad name"]]);
      await act(mia, "undo", shown.id);
      assert.deepEqual([await isListed(level), await reasons()], [false, [["Unkind"]]]);
    });

    await t.test("dismissing spares a report that came later, and undoing it doubles none", async () => {
      const { level } = await scene();
      const seen = (await open())[1].reports[0].id;
      await roy.call("report_level", { level_id: level, reason: "Later" });
      const first = await act(mia, "dismiss", seen);
      assert.deepEqual(await reasons(), [["Later"], ["Unkind"]]);
      const second = await act(mia, "dismiss", (await open())[0].reports[0].id);
      await roy.call("report_level", { level_id: level, reason: "Again" });
      assert.equal(await act(mia, "undo", second.id), null);
      const reopened = await act(mia, "undo", first.id);
      assert.deepEqual([reopened.action, await reasons()], ["reopen", [["Unkind"], ["Again", "Bad name"]]]);
      await act(max, "hide_level", level);
      await mia.refused("superseded", "moderate", request("undo", reopened.id));
    });

    await t.test("undoing a ban brings back scores, levels, comments, ratings and reports", async () => {
      const { author, level } = await scene();
      const other = await roy.publish();
      await author.win(other);
      await author.call("add_comment", { level_id: other, body: "Hello" });
      await author.call("rate_level", { level_id: other, stars: 2 });
      const traces = async () => [
        await isListed(level),
        (await guest.list("list_comments", { level_id: other })).length,
        (await guest.call("level_leaderboard", { level_id: other })).total,
        (await guest.call("get_level", { level_id: other })).ratings,
        (await author.call("my_profile")).global?.score,
        (await open()).length,
      ];
      const ban = await act(mia, "ban", author.id);
      assert.deepEqual([ban.reportCount, ...(await traces())], [2, false, 0, 0, 0, undefined, 0]);
      await act(mia, "undo", ban.id);
      assert.deepEqual(await traces(), [true, 1, 1, 1, 1080, 2]);
    });

    for (const [name, game] of Object.entries(games)) {
      await t.test(`a verdict on a ${name} undoes no hiding and no ban`, async () => {
        const [author, runner] = [await community.player(), await community.player()];
        const level = await author.publish(game.level, game.win);
        await mia.refused("level_not_found", "moderation_level", { level_id: level });
        await author.verify();
        await runner.call("record_completed_run", runOf(level, game.win));
        const ban = await act(mia, "ban", runner.id);
        await author.call("publish_level", { level: game.revised, replay: game.win, level_id: level });
        const hiding = await act(mia, "hide_level", level);
        await author.verify();
        assert.equal(await isListed(level), false);
        const ranked = async () => (await guest.call("level_leaderboard", { level_id: level, revision: 1 })).total;
        await act(mia, "undo", hiding.id);
        assert.deepEqual([await isListed(level), await ranked()], [true, 0]);
        await act(mia, "undo", ban.id);
        assert.equal(await ranked(), 1);
      });
    }

    await t.test("only the operator bans, unbans, names or removes a moderator", async () => {
      const { author } = await scene();
      for (const { id } of [mia, max]) await mia.refused("operator_only", "moderate", request("ban", id));
      const unbanned = await act(mia, "undo", (await act(mia, "ban", author.id)).id);
      await sql`select moderation.make_moderator(${author.name})`;
      await mia.refused("operator_only", "moderate", request("undo", unbanned.id));
      await sql`select moderation.ban_player(${author.name})`;
      await mia.refused("operator_only", "moderate", request("unban", author.id));
      for (const entry of (await mia.call("moderation_log", { limit: 2 })).rows)
        await mia.refused("operator_only", "moderate", request("undo", entry.id));
      await mia.refused("bad_argument", "moderate", request("add_moderator", rex.id));
    });

    await t.test("featuring takes the board that was seen, and undoing restores just what changed", async () => {
      const author = await community.player();
      const level = await author.publish();
      await roy.win(level);
      const first = await act(mia, "feature", level, { revision: 1 });
      assert.equal((await roy.call("my_profile")).featured.score, 1080);
      const changed = { level: corridor({ bombPreviewSeconds: 1 }), replay: walk(), level_id: level };
      await author.call("publish_level", changed);
      await mia.refused("level_changed", "moderate", request("feature", level, { revision: 1 }));
      await act(mia, "feature", level, { revision: 2 });
      await act(mia, "undo", (await act(mia, "unfeature", level)).id);
      assert.deepEqual(await featured(level), [1, 2]);
      await mia.refused("superseded", "moderate", request("undo", first.id));
      await act(mia, "unfeature", level);
      assert.deepEqual([await featured(level), (await roy.call("my_profile")).featured], [[], null]);
      await mia.refused("cannot_feature", "moderate", request("feature", "builtin-classic-01", { revision: 1 }));
    });

    await t.test("an action is not undone past a later one on the same thing", async () => {
      const { author, level, comment } = await scene();
      for (const [action, opposite, target] of [
        ["hide_comment", "show_comment", comment],
        ["hide_level", "show_level", level],
        ["ban", "unban", author.id],
      ]) {
        const early = await act(mia, action, target);
        await act(max, opposite, target);
        const late = await act(max, action, target);
        await mia.refused("superseded", "moderate", request("undo", early.id));
        assert.deepEqual([(await entryNow(early)).undo, (await entryNow(late)).undo], ["superseded", "possible"]);
      }
    });

    await t.test("hiding what is hidden only dismisses, so undoing that shows nothing", async () => {
      const { level } = await scene();
      const dismissed = await act(mia, "dismiss", (await open())[1].id);
      await act(mia, "hide_level", level);
      await act(mia, "undo", dismissed.id);
      const again = await act(max, "hide_level", level);
      await act(max, "undo", again.id);
      assert.deepEqual([again.action, await isListed(level), (await open()).length], ["dismiss", false, 2]);
    });

    await t.test("of two moderators who do the same at once, one is logged", async () => {
      const { author, level } = await scene();
      /** @type {(action: string, target: unknown) => Promise<any>} */
      const both = async (action, target) => {
        const entries = (await Promise.all([mia, max].map((it) => act(it, action, target)))).filter(Boolean);
        assert.equal(entries.length, 1, action);
        return entries[0];
      };
      const before = await logSize();
      await both("dismiss", (await open())[0].id);
      await both("undo", (await both("hide_level", level)).id);
      await both("ban", author.id);
      assert.equal(await logSize(), before + 4);
    });

    await t.test("a repeated request is applied and logged once, even after it was undone", async () => {
      const { level } = await scene();
      const [hiding, idle] = [request("hide_level", level), request("hide_level", level)];
      const before = await logSize();
      const answers = await Promise.all([1, 2, 3].map(() => mia.call("moderate", hiding)));
      assert.equal(new Set(answers.map((it) => it.entry.id)).size, 1);
      assert.deepEqual(await mia.call("moderate", idle), { entry: null });
      await act(max, "undo", answers[0].entry.id);
      assert.equal((await mia.call("moderate", hiding)).entry.undo, "undone");
      assert.deepEqual(await mia.call("moderate", idle), { entry: null });
      assert.deepEqual([await isListed(level), await logSize()], [true, before + 2]);
      assert.equal((await max.call("moderate", hiding)).entry.moderator.id, max.id);
    });

    await t.test("malformed requests are refused", async () => {
      for (const args of [
        request("hide_level", "builtin-01", { request_id: null }),
        request("feature", "builtin-01"),
        request(null, 1),
        request("reopen", 1),
        request("ban", rex.name),
        request("undo", "9".repeat(30)),
        request("dismiss", "", { target: null }),
      ])
        await mia.refused("bad_argument", "moderate", args);
      await mia.refused("entry_not_found", "moderate", request("undo", 0));
      await mia.refused("player_not_found", "moderate", request("ban", randomUUID()));
      await mia.refused("bad_argument", "moderation_log", { search: "x".repeat(201) });
      for (const name of ["moderation_log", "moderation_reports"])
        await mia.refused("bad_argument", name, { limit: 0 });
    });

    await t.test("the operator's statements are logged, and a moderator can undo them", async () => {
      const { author, level, comment } = await scene();
      await sql`select moderation.dismiss_report(${(await open())[0].id}), moderation.feature_level(${level}),
        moderation.hide_comment(${comment}), moderation.hide_level(${level}), moderation.ban_player(${author.name})`;
      const { rows } = await mia.call("moderation_log", { limit: 5 });
      assert.deepEqual(
        rows.map((/** @type {any} */ it) => [it.action, it.byOperator, it.player.id]),
        ["ban", "hide_level", "hide_comment", "feature", "dismiss"].map((action) => [action, true, author.id]),
      );
      for (const { id } of rows) await act(mia, "undo", id);
      assert.deepEqual([await isListed(level), await featured(level), (await open()).length], [true, [], 2]);

      const before = await logSize();
      await sql`select private.seed_level('builtin-new', ${sql.json(corridor())})`;
      assert.deepEqual([await featured("builtin-new"), await logSize()], [[1], before]);
    });

    await t.test("the log outlives deleted accounts, and keeps no word of them", async () => {
      const { author, level, comment } = await scene("Forgettable");
      const won = await author.publish(corridor({ name: "Forgettable too" }));
      await roy.win(won);
      const leaving = await moderator();
      const entries = [];
      for (const [action, target] of [
        ["dismiss", (await open())[0].id],
        ["hide_comment", comment],
        ["hide_level", level],
        ["ban", author.id],
        ["hide_level", won],
      ])
        entries.push(await act(leaving, action, target));
      await sql`delete from auth.users where id in (${author.id}, ${leaving.id})`;

      const after = await Promise.all(entries.map(entryNow));
      assert.deepEqual(
        after.map((it) => [it.action, it.byOperator, it.moderator, it.player, it.level, it.reports]),
        entries.map((it) => [it.action, false, null, null, null, []]),
      );
      const words = `${author.id}|${leaving.id}|${author.name}\\M|${leaving.name}\\M|Forgettable`;
      for (const { name } of await sql`select tablename as name from pg_tables where schemaname = 'private'`)
        assert.equal((await sql`select from private.${sql(name)} t where t::text ~ ${words}`).length, 0, name);
      assert.doesNotMatch(JSON.stringify(after), /Rude words/);
      for (const { id } of entries.slice(0, 4)) await mia.refused("gone", "moderate", request("undo", id));
      // The board that others have won is still there, and so are the points that hiding it took from them.
      const before = (await roy.call("my_profile")).global.score;
      await act(mia, "undo", entries[4].id);
      assert.equal((await roy.call("my_profile")).global.score, before + 1080);
    });

    await t.test("both lists go on past a page, whatever is reported meanwhile", async () => {
      const { author, level } = await scene("Crowded");
      await community.crowd("Crowd", 25);
      await sql`insert into public.comments (level_id, user_id, body)
                select ${level}, ${author.id}, 'Spam ' || n from generate_series(1, 120) n`;
      await sql`insert into private.reports (reporter_id, accused_id, level_id, comment_id, quoted, reason)
                select ${rex.id}, user_id, level_id, id, body, 'Spam' from public.comments where body like 'Spam %'`;
      const first = await mia.call("moderation_reports", { limit: 100 });
      await sql`insert into private.reports (reporter_id, accused_id, level_id, quoted, reason)
                select id, ${author.id}, ${level}, 'Crowded', 'Me too' from public.users where username like 'Crowd%'`;
      const rest = await mia.call("moderation_reports", { limit: 100, cursor: first.next });
      assert.deepEqual([new Set([...first.rows, ...rest.rows].map((it) => it.id)).size, rest.next], [122, null]);
      assert.deepEqual([rest.rows.at(-1).reportCount, rest.rows.at(-1).reports.length], [26, 20]);
      assert.equal((await act(mia, "dismiss", rest.rows.at(-1).reports[0].id)).reportCount, 26);

      await sql`select moderation.hide_comment(id) from public.comments where body like 'Spam %'`;
      const all = await mia.list("moderation_log");
      assert.deepEqual(
        all.map((it) => it.id),
        (await sql`select entry::int from moderation.log`).map((it) => it.entry),
      );
      for (const search of [" CROWDED ", author.name])
        assert.equal((await mia.list("moderation_log", { search })).length, 121);
      assert.deepEqual(await mia.list("moderation_log", { search: "%" }), []);
    });

    await t.test("the migration logs what was banned, hidden and featured before it", async () => {
      const file = "../../packaging/supabase/migrations/20261231000300_moderation_log.sql";
      const [statement] = fs.readFileSync(new URL(file, import.meta.url), "utf8").match(/^insert into[^;]+;/m) ?? [""];
      const { author, level, comment } = await scene("From before");
      await sql`select moderation.feature_level(${level}), moderation.hide_comment(${comment}),
                moderation.hide_level(${level}), moderation.ban_player(${author.name})`;
      await sql`delete from private.moderation_log`;
      await sql.unsafe(statement);
      const entries = await mia.list("moderation_log", { search: author.name });
      assert.deepEqual(entries.map((it) => it.action).sort(), ["ban", "feature", "hide_comment", "hide_level"]);
      for (const { id } of entries) await act(mia, "undo", id);
      const { featured: isFeatured, comments } = await guest.call("get_level", { level_id: level });
      assert.deepEqual([isFeatured, comments], [false, 1]);
    });
  }));
