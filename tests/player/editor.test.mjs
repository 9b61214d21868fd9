// The puzzle editor, on the player that `site` writes: by touch in Chromium, and by mouse and keys in Firefox.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { cli, exportPage, launch, openPage, root } from "./browsers.mjs";
import { DESKTOP, levelOf } from "./exported_page.mjs";
import { hostSite } from "./hosted_site.mjs";
import { EditorPage } from "./level_editor.mjs";
import { choose, corridor, fill, ledge, textOf, textsOf, waitFor } from "./small_games.mjs";

const converted = (format, text) => (
  execFileSync(cli, ["convert", "-", "-", "--to", format], { input: text, encoding: "utf8" }).trim());
const codeOf = (level) => converted("code", JSON.stringify(level));
const isOff = (page, id) => page.$eval(id, (button) => button.ariaDisabled === "true");
const pictureOf = (page) => page.$eval("#editor-board", (canvas) => canvas.toDataURL());

/** The open draft's rows, with the number of each tile. */
async function rowsOf(editor) {
  const { width, tiles } = await editor.storedBoard();
  return tiles.match(new RegExp(`.{${width}}`, "gs"));
}

async function reload(editor) {
  await editor.page.reload();
  await waitFor(editor.page, "#editor.shown.loaded");
}

function go(page, hash) {
  return page.evaluate((to) => void (location.hash = to), hash);
}

async function testEither(suite, open, site) {
  await suite.test("a level is painted, won and shared as a link that the command line reads", async (t) => {
    const editor = await open(t);
    const { page } = editor;
    const rows = ["@$t..", "#c.#.", "*...E"];
    await editor.paintLevel(rows, "Größe <i> #1");
    await editor.verdict("winnable");
    await editor.command("submit");
    await editor.verdict("winnable", "First win this board yourself");
    await editor.win("RDRRR");
    await editor.command("submit");
    await waitFor(page, "#site-link.shown");
    const link = await textOf(page, "#site-link-text");
    assert.ok(link.startsWith(`${site}#LC1-`));
    assert.equal(converted("json", link), converted("json", JSON.stringify(levelOf(rows, { name: "Größe <i> #1" }))));

    await editor.press(".card.shown [data-command=site-edit]");
    await reload(editor);
    assert.equal(await isOff(page, "#editor-submit"), false);
    await editor.paint("wall", [4, 0]);
    assert.equal(await isOff(page, "#editor-submit"), true);
    await editor.command("undo");
    assert.equal(await isOff(page, "#editor-submit"), false);
    await go(page, link.split("#")[1]);
    await waitFor(page, "#ready.shown #name", "Größe <i> #1");
  });

  await suite.test("the verdict follows each stroke, and a stroke is one step of a history that is kept", async (t) => {
    const editor = await open(t);
    const { page } = editor;
    await editor.verdict("winnable", "Winnable in 10 moves");
    await editor.paint("wall", [3, 0], [3, 7]);
    await editor.verdict("unwinnable", "The exit is walled off");
    await editor.paint("vent", [0, 0]);
    await editor.verdict("unfinished", "This vent leads nowhere");
    await editor.stroke([[7, 6]]);
    await editor.verdict("winnable", "Winnable in 3 moves");
    await editor.paint("player", [1, 1], [3, 1], [5, 1]);
    const painted = await rowsOf(editor);
    assert.deepEqual([painted[0], painted[1], painted[6]], ["40010000", "00010500", "00010064"]);

    await editor.command("more");
    await editor.press("#editor-clear");
    await editor.verdict("winnable", "Winnable in 10 moves");
    await reload(editor);
    await editor.command("undo");
    assert.deepEqual(await rowsOf(editor), painted);
    for (let step = 0; step < 4; step += 1) await editor.command("undo");
    assert.ok(await isOff(page, "#editor-undo"));
    await editor.command("redo");
    await editor.verdict("unwinnable");
  });
}

async function testTouch(suite, open, browser, site) {
  await suite.test("things stack on floors, and the eraser takes the thing first", async (t) => {
    const editor = await open(t);
    await editor.paint("ice", [2, 2], [4, 2]);
    const ice = await rowsOf(editor);
    await editor.paint("crate", [2, 2], [3, 2]);
    await editor.command("erase");
    await editor.stroke([[2, 2], [4, 2]]);
    assert.deepEqual(await rowsOf(editor), ice);
    await editor.stroke([[2, 2], [4, 2]]);
    assert.equal((await rowsOf(editor))[2], "00000000");
    await editor.verdict("winnable", "10 moves");
    const plain = await pictureOf(editor.page);
    await editor.command("route");
    assert.notEqual(await pictureOf(editor.page), plain);
  });

  await suite.test("a remix is a new draft beside the old one", async (t) => {
    const editor = await open(t);
    const { page } = editor;
    await editor.paint("coin", [0, 0]);
    const own = await rowsOf(editor);
    await go(page, codeOf(ledge));
    await waitFor(page, "#ready.shown #site-remix[hidden]");
    await go(page, codeOf(levelOf([`@${".".repeat(19)}E`, ".".repeat(21), ".".repeat(21)])));
    await waitFor(page, "#ready.shown #site-remix:not([hidden])");
    await editor.press("#site-remix");
    await waitFor(page, "#rival", "3 to 20 cells");
    await go(page, codeOf(corridor()));
    await waitFor(page, "#name", "Corridor");
    await editor.press("#site-remix");
    await editor.verdict("winnable", "Winnable in 4 moves");
    await editor.command("more");
    assert.deepEqual(await textsOf(page, ".editor-draft"), ["Corridor", "My puzzle"]);
    await editor.press("li:last-child > .editor-draft");
    assert.deepEqual(await rowsOf(editor), own);
    await editor.command("more");
    await editor.press(".editor-delete");
    assert.equal((await textsOf(page, ".editor-draft")).length, 2);
    await page.$eval(".editor-delete", (button) => button.click());
    assert.deepEqual(await textsOf(page, ".editor-draft"), ["My puzzle"]);
  });

  await suite.test("a long search gives way to the next board, and its answer never shows", async (t) => {
    // However fast the machine, the first search of the wide board answers only as each later search begins.
    const prepare = () => {
      let answerLate;
      window.Worker = class extends Worker {
        postMessage(message) {
          super.postMessage(message);
          if (message.board?.width !== 11) return;
          if (answerLate) queueMicrotask(() => answerLate({ data: { verdict: "unknown", flaws: [] } }));
          else [answerLate, this.onmessage] = [this.onmessage, null];
        }
      };
    };
    const editor = await open(t, { prepare });
    const { page } = editor;
    const crates = Array(3).fill([".$.$.$.$.$.", ".t.t~t.t%t."]).flat();
    await go(page, codeOf(levelOf(["@.........X", ...crates, "#########.E"])));
    await waitFor(page, "#ready.shown");
    await editor.press("#site-remix");
    await editor.verdict("checking", "Checking");
    await editor.paint("wall", [0, 7], [10, 7]);
    await editor.command("more");
    await editor.press("#editor-clear");
    await editor.verdict("winnable", "Winnable in 13 moves");
  });

  await suite.test("with no worker and no storage, it says so, and one's own win is the proof", async (t) => {
    const editor = await open(t, {
      prepare: () => {
        window.Worker = undefined;
        Storage.prototype.setItem = () => {
          throw new Error("Refused.");
        };
      },
    });
    await editor.verdict("unknown", "Win it yourself");
    await editor.resize(3, 3);
    await editor.verdict("unknown", "does not keep your draft");
    await editor.win("RD");
    await editor.command("edit");
    await editor.verdict("winnable");
    await editor.command("submit");
    await waitFor(editor.page, "#site-link.shown");
    assert.equal(JSON.parse(converted("json", await textOf(editor.page, "#site-link-text"))).grid[2][2], "exit");
  });

  await suite.test("every control is in view and clear of the others, on any phone", async (t) => {
    const { page } = await open(t);
    for (const [width, height] of [[320, 480], [390, 844], [568, 320], [844, 390], [1280, 720]]) {
      await page.setViewport({ width, height, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
      const parts = "#editor-bar > *, #editor-stage, #editor-verdict, #editor-palette, #editor-actions > *";
      const boxes = await page.$$eval(parts, (all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      for (const [at, box] of boxes.entries()) {
        const place = `part ${at} at ${width}×${height}`;
        assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, place);
        assert.ok(Math.min(box.width, box.height) >= 38, place);
        assert.ok(boxes.slice(0, at).every((other) => other.right <= box.left + 1 || other.left >= box.right - 1 ||
          other.bottom <= box.top + 1 || other.top >= box.bottom - 1), place);
      }
    }
  });

  await suite.test("an invitation is joined only once its address is confirmed and a name given", async (t) => {
    const server = spawn(cli, ["serve", "--listen", "127.0.0.1:0", "--json"], { stdio: ["ignore", "pipe", 2] });
    t.after(() => server.kill());
    const room = `${JSON.parse((await once(createInterface(server.stdout), "line"))[0]).url}hall`;
    const prepare = () => {
      window.sockets = [];
      window.WebSocket = class extends WebSocket {
        constructor(...given) {
          super(...given);
          window.sockets.push(this);
        }
      };
    };
    const page = await openPage(t, browser, site, { card: "front", prepare });
    await fill(page, "#code", `Come to ${room.replace("//", "//school.example@")}!`);
    await choose(page, "code", "site-race");
    assert.equal(await textOf(page, "#site-race-address"), room);
    await choose(page, "site-race", "race-join");
    await fill(page, "#race-name", "Ada");
    assert.equal(await page.evaluate(() => window.sockets.length), 0);
    await choose(page, "race-join");
    await waitFor(page, "#race-players", "Ada");
    await go(page, "race=nonsense");
    await waitFor(page, "#failed.shown", "not an invitation");
    await page.waitForFunction(() => window.sockets.every(({ readyState }) => readyState > 1), { polling: 20 });
  });
}

async function testKeys(suite, open) {
  await suite.test("keys choose, paint, erase and undo, and leave the name's field alone", async (t) => {
    const editor = await open(t);
    const { keyboard } = editor.page;
    await editor.stroke([[0, 0]]);
    await keyboard.press("2");
    await keyboard.press("ArrowRight");
    await keyboard.down(" ");
    for (const key of ["ArrowRight", "ArrowRight"]) await keyboard.press(key);
    await keyboard.up(" ");
    await keyboard.press("Delete");
    assert.equal((await rowsOf(editor))[0], "12200000");
    await editor.stroke([[0, 0]], { button: "right" });
    assert.equal((await rowsOf(editor))[0], "02200000");
    for (const key of "zzzy") await keyboard.press(key);
    assert.equal((await rowsOf(editor))[0], "12220000");
    for (const key of "kk") await keyboard.press(key);
    await waitFor(editor.page, "#editor-tip b", "Blue key");
    await editor.page.type("#editor-name", "zp 1");
    assert.equal(await editor.page.$eval("#editor-name", (field) => field.value), "zp 1");
    assert.equal((await rowsOf(editor))[0], "12220000");
  });
}

test("editor", async (suite) => {
  const site = await hostSite(suite);
  for (const [name, byTouch] of [["chromium", true], ["firefox", false]]) {
    await suite.test(name, async (inBrowser) => {
      const browser = await launch(name);
      inBrowser.after(() => browser.close());
      const usual = { card: "editor", ...(!byTouch && DESKTOP) };
      const open = async (t, options = {}) => (
        EditorPage.of(await openPage(t, browser, `${site}#make`, { ...usual, ...options }), { byTouch }));
      await testEither(inBrowser, open, site);
      await (byTouch ? testTouch(inBrowser, open, browser, site) : testKeys(inBrowser, open));
    });
  }

  await suite.test("the palette and the reasons are the studio's, in the browser's language", async (t) => {
    const browser = await launch("chromium", { language: "de" });
    t.after(() => browser.close());
    await t.test("in German", async (inner) => {
      const editor = await EditorPage.of(await openPage(inner, browser, `${site}#make`, { card: "editor" }));
      const catalog = fs.readFileSync(path.join(root, "translations/levelcrafter_de.ts"), "utf8");
      await editor.paint("target", [2, 2], [3, 2]);
      await editor.verdict("unfinished", "2 Kisten");
      assert.ok(catalog.includes(`<translation>${await textOf(editor.page, "#editor-tip b")}</translation>`));
      assert.notEqual(await textOf(editor.page, "#editor-tip b"), "Target");
    });
  });

  await suite.test("an exported page carries no solver", (t) => {
    const page = fs.readFileSync(exportPage(t, corridor()), "utf8");
    assert.ok(page.includes('id="levelcrafter-solver"></script>') && !/worker-src|LevelEditor/.test(page));
  });
});
