// A pack as a whole game, and what a page keeps, passes on and takes from its browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { BROWSERS, cli, exportPage, launch, openPage } from "./browsers.mjs";
import {
  choose, corridor, fill, lair, ledge, maze, packOf, resultOf, stateOf, textOf, textsOf, waitFor, winCorridor,
  winLair, winLedge,
} from "./small_games.mjs";

const MARKUP = `</script><img src=x> &amp; %1 {{title}}`;

const replayed = (...files) => JSON.parse(execFileSync(cli, ["replay", "--json", ...files], { encoding: "utf8" }));
const openStops = (page) => page.$$eval("#stops button", (stops) => stops.map((stop) => !stop.disabled));

async function reload(page, card) {
  await page.reload();
  await waitFor(page, `#${card}.shown`);
}

async function raceAndRead(page, text, selector, wanted) {
  await fill(page, "#ghost-text", text);
  await choose(page, "race");
  await waitFor(page, selector, wanted);
}

for (const name of BROWSERS) {
  test(name, async (suite) => {
    const browser = await launch(name);
    suite.after(() => browser.close());
    const single = exportPage(suite, corridor());

    await suite.test("a pack of all four games is one small file, which opens two levels at a time", async (t) => {
      const file = exportPage(t, packOf([corridor(), maze, ledge, lair], { theme: { name: "frost" } }));
      assert.ok(fs.statSync(file).size < 1_500_000);
      const page = await openPage(t, browser, file, { card: "title" });
      await choose(page, "leave", "map");
      assert.deepEqual(await textsOf(page, "#stops span"), ["Corridor", "Maze 5×5", "Ledge", "Lair"]);
      assert.deepEqual(await openStops(page), [true, true, false, false]);
      await choose(page, "level 0", "ready");
      await winCorridor(page);
      await choose(page, "next", "ready");
      assert.equal(await textOf(page, "#name"), "Maze 5×5");

      await reload(page, "title");
      assert.equal(await textOf(page, "#pack-progress"), "Levels won: 1 of 4");
      await choose(page, "leave", "map");
      assert.deepEqual(await openStops(page), [true, true, true, false]);
      assert.match(await textOf(page, "#stops small"), /^\d+$/);
    });

    await suite.test("a pack leads from its title to its ending, and its author's text stays text", async (t) => {
      const first = { text: MARKUP, level: corridor({ name: MARKUP, description: MARKUP }) };
      const file = exportPage(t, packOf([first, ledge, lair], { name: MARKUP, author: MARKUP, ending: MARKUP }));
      const page = await openPage(t, browser, file, { card: "title" });
      assert.deepEqual(await textsOf(page, "title, #pack-name, #pack-author"), [MARKUP, MARKUP, `by ${MARKUP}`]);
      await choose(page, "leave", "map");
      await choose(page, "level 0", "ready");
      assert.deepEqual(await textsOf(page, "#heading, #story, #name, #description"), Array(4).fill(MARKUP));
      await winCorridor(page);
      assert.equal(await textOf(page, "#standing"), "Gold!");
      await choose(page, "next", "ready");
      assert.equal(await textOf(page, "#story"), "");
      await winLedge(page);
      await choose(page, "next", "ready");
      await winLair(page);
      assert.equal(await textOf(page, "#next"), "Finish");
      await choose(page, "next", "ending");
      assert.equal(await textOf(page, "#ending-text"), MARKUP);
      const counts = (await textsOf(page, "#tally li")).map((text) => Number(text.slice(2)));
      assert.equal(counts[0] + counts[1] + counts[2], 3);
      assert.equal(await page.$("img"), null);
    });

    await suite.test("the best score, the name and Mute survive a reload", async (t) => {
      const page = await openPage(t, browser, single);
      await page.click("#mute");
      await winCorridor(page);
      const [, best] = /: (\d+)/.exec(await resultOf(page, "Ada"));
      await reload(page, "ready");
      assert.equal(await page.$eval("#mute", (button) => button.ariaPressed), "true");
      assert.ok((await textOf(page, "#facts")).endsWith(`best ${best}`));
      await winCorridor(page, { secondsLost: 8, moves: "DURRRR" });
      assert.ok((await textOf(page, "#standing")).endsWith(`Your best is ${best}.`));
      await waitFor(page, "#result", "Ada won");
    });

    await suite.test("where storage is refused, progress lasts until the page closes", async (t) => {
      const prepare = () => Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Refused.", "SecurityError");
        },
      });
      const page = await openPage(t, browser, exportPage(t, packOf([corridor(), ledge])), { card: "title", prepare });
      await page.click("#mute");
      await choose(page, "leave", "map");
      await choose(page, "level 0", "ready");
      await winCorridor(page);
      await page.click("nav .leave");
      await waitFor(page, "#map.shown", "Levels won: 1 of 2");
      await reload(page, "title");
      assert.equal(await textOf(page, "#pack-progress"), "Levels won: 0 of 2");
    });

    await suite.test("a result and a saved replay play to the same score, and are ghosts to race", async (t) => {
      const prepare = () => {
        const { createObjectURL } = URL;
        URL.createObjectURL = (blob) => createObjectURL((window.savedFile = blob));
        HTMLAnchorElement.prototype.click = function () {
          window.savedName = this.download;
        };
      };
      const page = await openPage(t, browser, single, { prepare });
      await winCorridor(page, { secondsLost: 8, moves: "DURRRR" });
      const result = await resultOf(page, "{Zoë} <b>");
      const score = Number(/“Corridor”: (\d+)/.exec(result)[1]);
      await choose(page, "save");
      assert.equal(await page.evaluate(() => window.savedName), "Corridor-Zoë-b.replay.json");
      const [resultFile, replayFile] = ["result.txt", "run.json"].map((file) => path.join(path.dirname(single), file));
      fs.writeFileSync(resultFile, result);
      fs.writeFileSync(replayFile, await page.evaluate(() => window.savedFile.text()));
      assert.deepEqual([replayed(single, resultFile).score, replayed(replayFile).score], [score, score]);

      await reload(page, "ready");
      await choose(page, "ghost", "ghost");
      await raceAndRead(page, "Hello", "#ghost-note", "holds no result");
      await raceAndRead(page, result.slice(0, -6), "#ghost-note", "cut short");
      const other = JSON.stringify({ mode: "platformer", inputs: [], level: ledge });
      await raceAndRead(page, other, "#ghost-note", "another level");
      await raceAndRead(page, result, "#ready.shown #rival", `{Zoë} <b> (${score})`);
      await winCorridor(page);
      assert.match(await textOf(page, "#standing"), /You beat the ghost\.$/);

      await reload(page, "ready");
      await (await page.$("#ghost-file")).uploadFile(replayFile);
      await waitFor(page, "#rival", `{Zoë} <b> (${score})`);
    });

    await suite.test("leaving the tab pauses", async (t) => {
      const page = await openPage(t, browser, single);
      await choose(page, "start");
      await page.keyboard.press("Enter");
      assert.equal(await stateOf(page), "playing");
      const other = await page.browserContext().newPage();
      await other.bringToFront();
      await waitFor(page, "#paused.shown");
      await page.bringToFront();
      await choose(page, "pause");
      assert.equal(await stateOf(page), "playing");
    });

    if (name !== "chromium") return;
    await suite.test("reduced motion keeps the card of a win still", async (t) => {
      const page = await openPage(t, browser, single);
      await winCorridor(page);
      const animation = () => page.$eval("#won", (card) => getComputedStyle(card).animationName);
      assert.equal(await animation(), "appear");
      await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
      assert.equal(await animation(), "none");
    });
  });
}

test("the page speaks the browser's language, and leaves the author's words alone", async (t) => {
  const browser = await launch("chromium", { language: "de-AT" });
  try {
    await t.test("German", async (inner) => {
      const page = await openPage(inner, browser, exportPage(inner, corridor({ name: "Play" })));
      assert.equal(await page.evaluate(() => document.documentElement.lang), "de");
      assert.deepEqual(await textsOf(page, "#name, #ready .primary"), ["Play", "Spielen"]);
      assert.match(await textOf(page, "#facts"), /^Leicht/);
      await winCorridor(page);
      assert.match(await textOf(page, "#breakdown"), /Münzen: 1 × 100/);
    });
  } finally {
    await browser.close();
  }
});
