// The player that `site` writes, on a web host: with share codes, and with a community server.
/* global readShareCode, embeddedJson */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { corridor as publicCorridor, withCommunity } from "../backend/community.mjs";
import { BROWSERS, advance, cli, launch, openPage, root } from "./browsers.mjs";
import { hostSite } from "./hosted_site.mjs";
import { choose, corridor, fill, resultOf, showWin, textOf, textsOf, waitFor, winCorridor } from "./small_games.mjs";

const run = (args, input) => execFileSync(cli, args, { input, encoding: "utf8" });
const converted = (format, text) => run(["convert", "-", "-", "--to", format], text).trim();
const studioLink = (page) => page.$eval("#studio", (link) => link.href);

async function paste(page, text) {
  await page.click("nav .leave");
  await waitFor(page, "#front.shown");
  await fill(page, "#code", text);
  await choose(page, "code");
}

async function testCodes(suite, browser, site) {
  const level = JSON.stringify(corridor({ name: "Größe #1 <i>" }));
  const code = converted("code", level);

  await suite.test("a link plays its code, and its result brings the level and the ghost along", async (t) => {
    const page = await openPage(t, browser, `${site}#${code}`);
    assert.deepEqual(await textsOf(page, "title, #name"), ["Größe #1 <i>", "Größe #1 <i>"]);
    assert.equal(await studioLink(page), `levelcrafter://code/${code}`);
    await winCorridor(page);
    const result = await resultOf(page, "Ada");
    const score = Number(/”: (\d+)/.exec(result)[1]);
    assert.equal(result.split("\n")[1], `${site}#${code}`);
    assert.equal(JSON.parse(run(["replay", "--json", "-"], result)).score, score);
    await paste(page, result.replaceAll("\n", " "));
    await waitFor(page, "#ready.shown #rival", `Ada (${score})`);
  });

  await suite.test("a maze's link plays the maze, and its result brings the maze along", async (t) => {
    const mazeCode = converted("code", JSON.stringify({ mode: "race-maze", size: 2, seed: 1, name: "<i>Hedge" }));
    const page = await openPage(t, browser, `${site}#${mazeCode}`);
    assert.deepEqual(await textsOf(page, "#name, #facts"), ["<i>Hedge", "seed 1"]);
    await choose(page, "start");
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.down(key);
    await advance(page, 2000);
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.up(key);
    await showWin(page);
    const result = await resultOf(page, "Ada");
    const { outcome, tick } = JSON.parse(run(["replay", "--json", "-"], result));
    assert.equal(outcome, "won");
    await paste(page, result.replaceAll("\n", " "));
    await waitFor(page, "#ready.shown #rival", `Ada (0:0${(Math.floor((tick * 100) / 60) / 100).toFixed(2)})`);
  });

  await suite.test("what cannot be played says why", async (t) => {
    const page = await openPage(t, browser, `${site}#${converted("webcode", level)}`);
    const draft = converted("code", JSON.stringify(corridor({ grid: Array(5).fill(Array(5).fill("empty")) })));
    for (const [text, reason] of [
      [code.slice(0, -5), "cut short"], ["100%ff", "no share code"], [code.replace("LC1", "LC2"), "newer"],
      ["level=builtin-01", "no community server"], [draft, "not finished"],
    ]) {
      await paste(page, text);
      await waitFor(page, "#failed.shown", reason);
    }
  });

  await suite.test("codes of every game read as the command line reads them", async (t) => {
    const page = await openPage(t, browser, site, { card: "front" });
    for (const file of ["12-the-keep", "finale/02-full-house", "athletic/03-fairground", "dungeons/02-up-and-down"]) {
      const written = converted("code", fs.readFileSync(path.join(root, "resources/levels", `${file}.json`)));
      const read = await page.evaluate((text) => readShareCode(text, embeddedJson("settings").games), written);
      assert.equal(converted("json", JSON.stringify(read)), converted("json", written));
    }
  });
}

test("site", (suite) => withCommunity(async (community) => {
  const { url, key } = community.backend;
  const [author, player] = [await community.player("Ärla"), await community.player("Bo")];
  await author.publish(publicCorridor({ name: "Attic" }));
  const id = await author.publish(publicCorridor({ name: "<b>Cellar</b>" }));
  await player.win(id);
  const plainSite = await hostSite(suite);
  const site = await hostSite(suite, "--server", url, "--key", key);

  for (const name of BROWSERS) {
    await suite.test(name, async (inBrowser) => {
      const browser = await launch(name);
      inBrowser.after(() => browser.close());
      await testCodes(inBrowser, browser, plainSite);

      await inBrowser.test("a guest finds a public level, sees its leaderboard and wins it", async (t) => {
        const page = await openPage(t, browser, site, { card: "front" });
        await waitFor(page, "#found", "Attic");
        assert.deepEqual(await textsOf(page, "#found span"), ["<b>Cellar</b>", "Attic"]);
        await fill(page, "#search", "tower");
        await choose(page, "search");
        await waitFor(page, "#found-note", "No level was found");
        await fill(page, "#search", "cellar");
        await page.keyboard.press("Enter");
        await waitFor(page, "#found", "by Ärla");
        await page.click("#found a");
        await waitFor(page, "#ready.shown #leaders", "Bo");
        assert.equal(await textOf(page, "#leaders td:last-child"), "1080");
        assert.equal(await studioLink(page), `levelcrafter://level/${id}?server=${encodeURIComponent(url)}`);
        await winCorridor(page);
        assert.ok((await resultOf(page, "Guest")).includes(`${site}#level=${id}`));

        await paste(page, "level=0123456789abcdef");
        await waitFor(page, "#failed.shown", "The community server says");
        // Firefox reports a request that nobody answers as an error of the page.
        if (name === "firefox") return;
        await community.backend.stopApi();
        await paste(page, `${site}#level=${id}`);
        await waitFor(page, "#failed.shown", "does not answer");
        await community.backend.restartApi();
      });
    });
  }
}));
