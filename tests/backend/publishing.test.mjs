// Level checks, revisions and drafts.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { corridor, drawn, largestRun, walk, withCommunity } from "./community.mjs";
import { platformer } from "./games.mjs";

test("publishing", (t) =>
  withCommunity(async (community) => {
    const { sql, guest } = community;
    const [ann, bob] = [await community.player(), await community.player()];

    await t.test("a level that breaks a rule is refused by that rule's name", async () => {
      const crowded = largestRun().level;
      crowded.grid[0][9] = "movingFireVertical";
      /** @type {Record<string, unknown[]>} */
      const levels = {
        "player-count": [drawn(["..E", "...", "..."]), drawn(["PPE", "...", "..."])],
        "exit-count": [drawn(["P..", "...", "..."]), drawn(["PEE", "...", "..."])],
        "lone-vent": [drawn(["P.E", "v..", "..."])],
        "size-mismatch": [corridor({ difficulty: "hard" }), drawn(["P...E", "....."])],
        unsupported: [corridor({ mode: "chess" }), corridor({ version: 2 }), corridor({ rules: 99 })],
        level_too_large: [
          crowded,
          drawn(["P...E", "", ""].map((row) => row.padEnd(65, "."))),
          corridor({ padding: "x".repeat(1 << 20) }),
          corridor({ deep: JSON.parse("[".repeat(70) + "]".repeat(70)) }),
        ],
        bad_level: [
          null,
          [],
          ...[undefined, null, [], [[]], "grid", [["player"], 7], [["player", 7]]].map((grid) => corridor({ grid })),
          drawn(["P...E", "....", "....."]),
          drawn(["P...E", "..?..", "....."]),
          ...[0, 11, 1.5, "3", null].map((bombPreviewSeconds) => corridor({ bombPreviewSeconds })),
          ...["", " ", "a\u0007", "x".repeat(121), 7].map((name) => corridor({ name })),
          corridor({ description: "x".repeat(2001) }),
          corridor({ difficulty: "brutal" }),
          corridor({ width: 6 }),
          corridor({ " BombPreviewSeconds": 1 }),
        ],
      };
      for (const [code, cases] of Object.entries(levels)) {
        for (const level of cases) await ann.refused(code, "publish_level", { level, replay: walk() });
      }
      assert.deepEqual(await ann.list("my_levels"), []);
    });

    await t.test("a level comes back as it was sent, with its defaults written out", async () => {
      const sent = { name: "</b> '%s' 🐉", description: "Two\nlines", grid: corridor().grid, tool: { x: [1] } };
      const page = await guest.call("get_level", { level_id: await ann.publish(sent) });
      const defaults = { version: 1, mode: "puzzle", rules: 1, difficulty: "easy", bombPreviewSeconds: 3 };
      assert.deepEqual(page.level, { ...sent, ...defaults, width: 5, height: 5 });
      assert.deepEqual(page.author, { id: ann.id, username: ann.name, avatar: "" });
      assert.deepEqual([page.name, page.visibility, page.proof, page.mine], [sent.name, "public", null, false]);
    });

    await t.test("a new board starts a leaderboard, the old one restores it, and a name does neither", async () => {
      const id = await ann.publish();
      await bob.win(id);
      /** @param {object} keys */
      const revise = async (keys) => {
        const { revision } = await ann.call("publish_level", { level: corridor(keys), replay: walk(), level_id: id });
        return [revision, (await guest.call("level_leaderboard", { level_id: id })).total];
      };
      assert.deepEqual(await revise({ name: "Renamed", id: "other", note: 1 }), [1, 1]);
      assert.deepEqual(await revise({ bombPreviewSeconds: 9 }), [2, 0]);
      assert.equal((await guest.call("level_leaderboard", { level_id: id, revision: 1 })).total, 1);
      await guest.refused("revision_not_found", "level_leaderboard", { level_id: id, revision: 3 });
      assert.deepEqual(await revise({}), [1, 1]);
      await assert.rejects(sql`update public.level_revisions set hash = '' where level_id = ${id}`, /never changes/);
      await ann.refused("bad_argument", "set_level_visibility", { level_id: id, visibility: "secret" });
    });

    await t.test("rewording a platformer's sign keeps its revision, and readers get the new words", async () => {
      const signed = (/** @type {object} */ level, /** @type {string} */ text) => ({
        ...level,
        signs: [{ x: 48, y: 80, text }],
      });
      const id = await bob.publish(signed(platformer.level, "Left"), platformer.win);
      /** @type {(level: object) => Promise<number>} */
      const revise = async (level) => {
        await bob.verify();
        return (await bob.call("publish_level", { level, replay: platformer.win, level_id: id })).revision;
      };
      assert.equal(await revise(signed(platformer.level, "Right")), 1);
      assert.equal((await guest.call("get_level", { level_id: id })).level.signs[0].text, "Right");
      assert.equal(await revise(signed(platformer.revised, "Right")), 2);
    });

    await t.test("two computers that save one draft keep both versions, once each", async () => {
      /** @type {(name: string, id?: string, base?: number) => Promise<any>} */
      const save = (name, id, base) =>
        bob.call("save_draft", { level: { name, grid: [] }, draft_id: id, base_version: base });
      const { id } = await save("Start");
      assert.deepEqual(await save("Start"), { id, version: 1, conflict: false });
      const both = await Promise.all([save("Home", id, 1), save("School", id, 1)]);
      assert.deepEqual(await Promise.all([save("Home", id, 1), save("School", id, 1)]), both);
      assert.deepEqual(both.map((it) => [it.conflict, it.id === id, it.version]).sort(), [
        [false, true, 2],
        [true, false, 1],
      ]);
      assert.deepEqual((await bob.list("my_drafts")).map((it) => it.level.name).sort(), ["Home", "School"]);
      assert.deepEqual(await bob.call("delete_draft", { draft_id: id }), { deleted: true });
      assert.equal((await save("Again", id, 2)).conflict, false);
    });

    await t.test("a draft never changes a published level, and can become one", async () => {
      const id = await ann.publish();
      const draft = await ann.call("save_draft", { level: corridor({ name: "Next" }), draft_id: id, base_version: 1 });
      assert.equal((await guest.call("get_level", { level_id: id })).name, "Corridor");
      assert.deepEqual(await ann.call("delete_draft", { draft_id: id }), { deleted: false });
      await ann.refused("level_not_found", "set_level_visibility", { level_id: draft.id, visibility: "public" });
      await ann.publish();
      await ann.call("publish_level", { level: corridor(), replay: walk(), level_id: draft.id });
      assert.equal((await guest.call("browse_levels")).rows[0].id, draft.id);
      assert.deepEqual(await ann.list("my_drafts"), []);
    });

    await t.test("a list leaves a large level out, and an account holds 200 drafts", async () => {
      const level = corridor({ padding: "x".repeat(70_000) });
      const { id } = await ann.call("save_draft", { level });
      assert.equal((await ann.list("my_drafts"))[0].level, null);
      assert.deepEqual((await ann.call("get_draft", { draft_id: id })).level, level);
      await sql`insert into public.levels (author_id, metadata) select ${ann.id}, '{}' from generate_series(1, 199)`;
      await ann.refused("too_many_drafts", "save_draft", { level: corridor() });
      await ann.call("save_draft", { level: corridor(), draft_id: id, base_version: 1 });
      assert.equal((await ann.list("my_drafts")).length, 200);
    });

    await t.test("one request makes one row, also when its repeats race, and is its caller's alone", async () => {
      const [first, second] = [await community.player(), await community.player()];
      const request_id = randomUUID();
      const level_id = await ann.publish();
      for (const [name, args] of /** @type {[string, Record<string, unknown>][]} */ ([
        ["publish_level_once", { level: corridor(), replay: walk() }],
        ["save_draft_once", { level: corridor() }],
        ["add_comment_once", { level_id, body: "Once" }],
      ])) {
        const answers = await Promise.all([1, 2, 3, 4].map(() => first.call(name, { request_id, ...args })));
        for (const answer of answers) assert.deepEqual(answer, answers[0]);
        assert.notEqual((await second.call(name, { request_id, ...args })).id, answers[0].id);
        await first.refused("bad_argument", name, { request_id: null, ...args });
      }
      await first.call("delete_account");
      assert.equal((await sql`select from private.requests where user_id = ${first.id}`).length, 0);
    });
  }));
