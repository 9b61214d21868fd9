import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { cli, launch, root } from "./browsers.mjs";
import { DESKTOP, ExportedPage, levelOf } from "./exported_page.mjs";
import { SMALL_LEVELS } from "./small_levels.mjs";

const PHONE = { size: { width: 390, height: 760 } };
const BOMB_SPARK = [255, 140, 46];

const corner = levelOf(["@o..#", "x#.o.", "...#.", ".#...", "...#E"], { difficulty: "easy" });
const threeVents = levelOf(["@v#vE", "#####", "vx#vo"]);

describe("the exported page", () => {
  let browser;
  before(async () => (browser = await launch("chromium")));
  after(() => browser?.close());
  const open = (test, level, options = DESKTOP) => ExportedPage.open(test, browser, level, options);

  /** First Steps on a phone, played by the pad up to its last press, whose button it gives. */
  async function nearlyWonByPad(test) {
    const file = path.join(root, "resources/levels/01-first-steps.json");
    const moves = JSON.parse(execFileSync(cli, ["solve", "--json", file])).replay.inputs.map(([, move]) => move);
    const game = await open(test, JSON.parse(fs.readFileSync(file, "utf8")), PHONE);
    await game.start();
    for (const move of moves.slice(0, -1)) {
      await game.touch(`#pad [data-move=${move}]`);
      await game.wait(1);
    }
    return { game, last: `#pad [data-move=${moves.at(-1)}]` };
  }

  for (const ticks of [2, 12]) {
    it(`shows the win card and keeps it, after a last press of ${ticks * 50} ms on the pad`, async (test) => {
      const { game, last } = await nearlyWonByPad(test);
      const finger = await game.fingerOn(last);
      await game.wait(1);
      await game.wait(ticks - 1);
      await finger.end();
      await game.wait(20);
      assert.deepEqual([await game.state(), await game.card()], ["won", "won"]);

      await game.tapCard("#won .primary:not([hidden])");
      assert.equal(await game.state(), "playing");
    });
  }

  it("gives no card a click whose press began before it showed", async (test) => {
    const game = await open(test, levelOf(["@E.", "...", "..."]));
    await game.start();
    await game.page.mouse.move(400, 300);
    await game.page.mouse.down();
    await game.press("KeyP");
    const click = (detail) => game.page.$eval("#paused .primary", (button, count) => {
      button.dispatchEvent(new MouseEvent("click", { detail: count, bubbles: true }));
    }, detail);
    await click(1);
    assert.equal(await game.state(), "paused");
    await game.page.mouse.up();
    // As a screen reader does it, with no press at all.
    await click(0);
    assert.equal(await game.state(), "playing");
  });

  it("gives no card a key that went down before it showed", async (test) => {
    for (const key of ["Enter", "Space"]) {
      const game = await open(test, levelOf(["@E.", "...", "..."]));
      await game.start();
      await game.play("ArrowRight");
      await game.page.keyboard.down(key);
      assert.equal(await game.state(), "won", `${key} before the card`);
      await game.wait(20);
      await game.page.focus("#again");
      await game.page.keyboard.down(key);
      await game.page.keyboard.up(key);
      assert.equal(await game.state(), "won", `${key} held`);
      await game.press(key);
      assert.equal(await game.state(), "playing", `${key} pressed afresh`);
    }
  });

  it("says that a level of newer rules needs a newer LevelCrafter", async (test) => {
    const edit = (html) => html.replace('id="levelcrafter-level">{', '$&"rules":99,');
    const game = await open(test, corner, { edit, card: "failed" });
    assert.match(await game.text("failure"), /needs a newer LevelCrafter/);
    await game.press("Enter");
    assert.equal(await game.isVisible("#board"), false);
  });

  it("starts at once where there is no bomb or danger to look at, and the whole board stays in view", async (test) => {
    const wide = `@${".".repeat(200)}E`;
    for (const [row, state] of [["@.E", "playing"], ["@.Ex", "preview"], [wide, "preview"]]) {
      const game = await open(test, levelOf([row, ...Array(2).fill("#".repeat(row.length))]), PHONE);
      await game.press("Enter");
      assert.equal(await game.state(), state, row);
    }
  });

  it("is won by keys, with none lost and none taken in the preview", async (test) => {
    const game = await open(test, corner);
    await game.press("Enter");
    assert.equal(await game.text("countdown"), "3");
    await game.wait(25);
    assert.equal(await game.text("countdown"), "2");
    await game.play("ArrowDown");
    assert.deepEqual([await game.state(), await game.text("moves")], ["playing", "0"]);

    await game.play("ArrowUp", "ArrowRight", "KeyD", "KeyS", "ArrowRight");
    await game.wait(40);
    assert.deepEqual(await Promise.all(["moves", "time", "coins"].map((id) => game.text(id))), ["5", "0:02", "2/2"]);
    await game.play("ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown");
    assert.equal(await game.state(), "won");
    assert.deepEqual(await game.breakdown(), ["1000", "+200", "−45", "−4", "× 100%", "× 140%"]);
    assert.equal(await game.text("score"), "1611");
  });

  it("is won by touch: a tap, the pad, a swipe and a drag", async (test) => {
    const game = await open(test, corner, PHONE);
    await game.tapCard("#ready .primary:not([hidden])");
    await game.touch(await game.pointOf(2, 2));
    assert.equal(await game.state(), "playing");

    await game.touch("#pad [data-move=R]");
    await game.wait(1);
    await game.touch(await game.pointOf(2, 0));
    await game.wait(1);
    await game.touch(await game.pointOf(0, 2), await game.pointOf(0, 3), await game.pointOf(0, 4));
    await game.wait(1);
    assert.equal(await game.text("moves"), "3");
    await game.touch(await game.pointOf(2, 1), await game.pointOf(4, 1), await game.pointOf(4, 4));
    await game.wait(5);
    assert.equal(await game.state(), "won");
    assert.deepEqual(await game.breakdown(), ["1000", "+200", "−40", "0", "× 100%", "× 140%"]);
    assert.equal(await game.text("score"), "1624");
  });

  it("offers three vents, by key, by button and on the board", async (test) => {
    const game = await open(test, threeVents);
    await game.start();
    await game.play("ArrowRight", "Digit3", "ArrowRight", "ArrowLeft");
    assert.equal(await game.text("coins"), "1/1");
    assert.deepEqual(await game.texts("#vents button"), ["1", "2", "3"]);
    await game.page.click("#vents [data-command='1']");
    await game.wait(1);
    const { x, y } = await game.pointOf(3, 0);
    await game.page.mouse.click(x, y);
    await game.wait(1);
    await game.play("ArrowRight");
    assert.deepEqual([await game.state(), await game.text("moves")], ["won", "4"]);
  });

  it("hides the bombs, shows them on death, and retries at once", async (test) => {
    const game = await open(test, levelOf(["@x.", "...", "#.E"], { bombPreviewSeconds: 1 }));
    await game.press("Enter");
    assert.ok((await game.pixelsOf(BOMB_SPARK)) > 0);
    await game.wait(40);
    assert.equal(await game.pixelsOf(BOMB_SPARK), 0);
    await game.play("ArrowRight");
    await game.press("ArrowRight");
    assert.match(await game.text("message"), /^That was a bomb/);
    await game.wait(20);
    assert.ok((await game.pixelsOf(BOMB_SPARK)) > 0);

    await game.press("KeyR");
    assert.deepEqual([await game.state(), await game.text("moves")], ["preview", "0"]);
    await game.play("Space", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown");
    assert.equal(await game.state(), "won");
  });

  it("puts the coins back on a retry, and says that a danger caught the hero", async (test) => {
    const game = await open(test, levelOf(["@o...-", ".#####", ".....E"], { bombPreviewSeconds: 1 }));
    await game.start();
    await game.play("ArrowRight");
    await game.wait(60);
    assert.match(await game.text("message"), /^The monster got you/);
    assert.equal((await game.spritesOnBoard()).includes("coin"), false);
    await game.press("KeyR");
    assert.equal(await game.text("coins"), "0/1");
    assert.equal((await game.spritesOnBoard()).includes("coin"), true);
  });

  it("speaks only of what the level holds", async (test) => {
    for (const [rows, legend, message] of [
      [["@..", "...", "..E"], ["Reach the exit"], /^Arrows or WASD/],
      [["@..", ".x.", "o.E"], ["Reach the exit", "Remember the bombs", "Collect coins"], /^Remember the bombs!/],
    ]) {
      const game = await open(test, levelOf(rows));
      assert.deepEqual(await game.texts("#legend li"), legend);
      await game.press("Enter");
      assert.match(await game.text("message"), message);
    }
  });

  it("repeats a held key at its own rate, and pauses when it loses the focus", async (test) => {
    const game = await open(test, levelOf(["@.........", "..........", ".........E"]));
    await game.start();
    for (let repeat = 0; repeat < 8; repeat += 1) await game.page.keyboard.down("ArrowRight");
    await game.wait(12);
    assert.equal(await game.text("moves"), "4");

    await game.page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.equal(await game.isVisible("#board"), false);
    await game.wait(60);
    await game.press("KeyM", "KeyP");
    await game.wait(10);
    assert.deepEqual([await game.state(), await game.text("moves"), await game.text("time")], ["playing", "4", "0:01"]);
    assert.equal(await game.attribute("#mute", "aria-pressed"), "true");
  });

  it("marks a vent that is out of view on the largest board", async (test) => {
    const rows = Array(512).fill(".".repeat(512));
    rows[0] = `@v${".".repeat(510)}`;
    rows[511] = `${".".repeat(510)}vE`;
    const game = await open(test, levelOf(rows));
    await game.start();
    await game.play("ArrowRight");
    const [box] = await game.boxes("#board");
    // The vent lies down the diagonal, so its marker is where that meets the bottom edge.
    await game.page.mouse.click(box.x + box.width / 2 + box.height / 2 - 32, box.y + box.height - 28);
    await game.wait(1);
    await game.play("ArrowRight");
    assert.equal(await game.state(), "won");
  });

  it("speaks the first of the browser's languages that it has, and leaves the level's words", async (test) => {
    for (const [locale, words] of [
      ["de-AT", ["de", "Play", "Spielen", "Leicht · 5×5 · Bomben sind 3 s zu sehen"]],
      ["es-MX", ["es", "Play", "Jugar", "Fácil · 5×5 · las bombas se ven 3 s"]],
      ["fi", ["en", "Play", "Play", "Easy · 5×5 · bombs show for 3 s"]],
    ]) {
      const prepare = `Object.defineProperty(navigator, "languages", { value: ["xx", "${locale}"] })`;
      const game = await open(test, { ...corner, name: "Play" }, { prepare });
      const shown = ["name", "ready .primary", "facts"].map((id) => game.text(id));
      assert.deepEqual(await Promise.all([game.attribute("html", "lang"), ...shown]), words);
    }
  });

  it("has a translation of each of its texts", async (test) => {
    for (const level of Object.values(SMALL_LEVELS)) {
      const game = await open(test, level);
      const html = fs.readFileSync(game.file, "utf8");
      const body = html.split("</noscript>")[1].split("<script")[0];
      const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1].trim());
      const texts = new Set([
        ...found(body, /(?:>|title="|aria-label=")([A-Z][^<"]*)/g),
        ...found(html, /\bsay\("(.*?)"/g),
      ]);
      texts.delete("LevelCrafter");
      const catalogs = JSON.parse(await game.text("levelcrafter-words"));
      for (const language of ["de", "es"]) assert.deepEqual([...texts].filter((text) => !catalogs[language][text]), []);
    }
  });

  it("shows a name and a description exactly as typed", async (test) => {
    const name = `</script></title><b>"A" & 'B'</b> %1 $& {{script}} {{level}} <!-- 💣👩‍🚀`;
    const description = `<!--<script>\n  &amp; \\n {{assets}} ${name}`;
    const game = await open(test, { ...corner, name, description });
    assert.equal(await game.page.title(), name);
    assert.equal(await game.page.$eval("#name", (part) => part.innerText), name);
    assert.equal(await game.page.$eval("#description", (part) => part.innerText), description);
    assert.equal(await game.text("heading"), name);
    const policy = await game.attribute("meta[http-equiv=Content-Security-Policy]", "content");
    assert.match(policy, /^default-src 'none';/);
  });
});
