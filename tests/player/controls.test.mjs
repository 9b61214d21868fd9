// The pad, the buttons over the board and gamepads, in every game.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { advance, launch } from "./browsers.mjs";
import { ExportedPage, levelOf } from "./exported_page.mjs";
import { SMALL_LEVELS } from "./small_levels.mjs";

const UPRIGHT = [[320, 568], [360, 740], [430, 932], [768, 1024]];
const SIZES = [...UPRIGHT, ...UPRIGHT.map(([width, height]) => [height, width])];
const OPEN_FIELD = levelOf(["@.........", "..........", ".........E"]);
/** Every figure that a puzzle can have over its board. */
const MANY_FIGURES = levelOf(["@rbgo.", "RBG$t.", ".....E"]);

const overlap = (a, b) =>
  a.left < b.right - 0.5 && b.left < a.right - 0.5 && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;

describe("the controls of a page", () => {
  let browser;
  before(async () => (browser = await launch("chromium")));
  after(() => browser?.close());

  async function started(test, level) {
    const game = await ExportedPage.open(test, browser, level, { scale: 1 });
    await game.tapCard("#ready .primary");
    await advance(game.page, 3000);
    return game;
  }

  /** As long as a finger takes. */
  async function press(game, part) {
    const finger = await game.fingerOn(part);
    await advance(game.page, 140);
    await finger.end();
  }

  const heroOf = async (game) => (await game.nextFrame()).findLast(({ name }) => name.includes("hero"));

  for (const [name, level] of Object.entries({ ...SMALL_LEVELS, puzzle: MANY_FIGURES })) {
    it(`lie beside the ${name}'s board and in view, at every size`, async (test) => {
      const game = await started(test, level);
      // As in a pack, which has one button more.
      await game.page.evaluate(() => document.body.classList.add("listed"));
      for (const [width, height] of SIZES) {
        await game.page.setViewport({ ...game.page.viewport(), width, height });
        await game.wait(1);
        const size = `${width}×${height}`;
        const [board] = await game.boxes("#board");
        const buttons = await game.boxes("nav button, #pad-cross, #pad-buttons button");
        const parts = [board, ...buttons, ...(await game.boxes("#hud span, #message"))];
        assert.ok(buttons.length >= 6 && buttons.every((box) => Math.min(box.width, box.height) >= 38), size);
        assert.ok(board.width * board.height > (width * height) / 3, size);
        for (const [index, box] of parts.entries()) {
          const isInView = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
          assert.ok(isInView, `${size}: ${JSON.stringify(box)}`);
          assert.deepEqual(parts.slice(0, index).filter((other) => overlap(box, other)), [], `${size}: ${index}`);
        }
      }
    });
  }

  for (const [name, level] of Object.entries(SMALL_LEVELS)) {
    it(`pause, help, mute and retry the ${name} while a thumb is on the pad`, async (test) => {
      const game = await started(test, level);
      const start = await heroOf(game);
      const [cross] = await game.boxes("#pad-cross");
      const thumb = await game.fingerOn({ x: cross.right - 20, y: cross.y + cross.height / 2 });
      if (name === "maze") await thumb.move(cross.right - 30, cross.bottom - 30);
      await game.wait(4);
      await press(game, "nav [data-command=pause]");
      assert.equal(await game.card(), "paused");
      await press(game, "nav [data-command=help]");
      assert.equal(await game.card(), "help");
      await press(game, "#mute");
      assert.equal(await game.attribute("#mute", "aria-pressed"), "true");
      await thumb.end();
      await press(game, "nav [data-command=help]");
      await press(game, "nav [data-command=pause]");
      assert.equal(await game.state(), "playing");
      await game.wait(20);
      assert.notDeepEqual(await heroOf(game), start);

      await press(game, "nav [data-command=help]");
      await press(game, "nav [data-command=retry]");
      await advance(game.page, 3000);
      assert.deepEqual([await game.card(), await heroOf(game)], ["", start]);
    });
  }

  it("mute and help before play, and retry from the win", async (test) => {
    const game = await ExportedPage.open(test, browser, levelOf(["@E.", "...", "..."]));
    await press(game, "#mute");
    await press(game, "nav [data-command=help]");
    assert.deepEqual([await game.card(), await game.attribute("#mute", "aria-pressed")], ["help", "true"]);
    await game.tapCard("#help .primary");
    assert.equal(await game.card(), "ready");
    await game.start();
    await game.move("R");
    await game.wait(20);
    await press(game, "nav [data-command=help]");
    await game.press("Escape");
    assert.equal(await game.card(), "won");
    await press(game, "nav [data-command=retry]");
    assert.equal(await game.state(), "playing");
  });

  it("undo a move of a paused game", async (test) => {
    const game = await started(test, OPEN_FIELD);
    await game.move("RRR");
    await game.press("KeyH", "KeyZ");
    assert.deepEqual([await game.card(), await game.state(), await game.text("moves")], ["", "playing", "2"]);
    await press(game, "nav [data-command=pause]");
    await game.tapCard("#paused [data-command=undo]");
    assert.deepEqual([await game.state(), await game.text("moves")], ["playing", "1"]);
  });

  it("take a tap on the words “Tap to try again”", async (test) => {
    const game = await started(test, SMALL_LEVELS.platformer);
    const thumb = await game.fingerOn("#pad [data-move=R]");
    await game.wait(20);
    await thumb.end();
    await game.wait(20);
    assert.equal(await game.text("message"), "Lava burns. Tap to try again.");
    await press(game, "#message");
    assert.equal(await game.state(), "playing");
  });

  it("follow a thumb that slides from one arrow to the next", async (test) => {
    const game = await started(test, OPEN_FIELD);
    const start = await heroOf(game);
    await game.touch("#pad [data-move=R]", await game.middleOf("#pad [data-move=D]"));
    await game.wait(2);
    await game.wait(10);
    const { x, y, side } = await heroOf(game);
    assert.deepEqual([x - start.x, y - start.y], [side, side]);
  });

  it("never scroll or zoom the page", async (test) => {
    const game = await started(test, SMALL_LEVELS.platformer);
    for (const part of ["#board", "#pad-cross", "#hud", "footer"]) {
      const { x, y } = await game.middleOf(part);
      const fingers = [await game.fingerOn({ x: x - 10, y }), await game.fingerOn({ x: x + 10, y })];
      for (const spread of [30, 60, 90]) {
        await fingers[0].move(x - spread, y - 10);
        await fingers[1].move(x + spread, y + 10);
      }
      for (const finger of fingers) await finger.end();
      await game.touch({ x, y });
      await game.touch({ x, y }, { x, y: y - 30 });
    }
    assert.deepEqual(await game.page.evaluate(() => [visualViewport.scale, visualViewport.pageTop]), [1, 0]);
  });

  it("walk a dungeon by swipes, by a tap on the floor and by Explore", async (test) => {
    // The same dungeon, with floor before its first weapon.
    const grid = SMALL_LEVELS.dungeon.grid.map((row, y) => (
      [...row.slice(0, 2), ...Array(8).fill(y % 2 ? "empty" : "wall"), ...row.slice(2)]
    ));
    const game = await started(test, { ...SMALL_LEVELS.dungeon, grid });
    const column = async () => {
      for (let frame = 0; frame < 20; frame += 1) await game.wait(2);
      const frame = await game.nextFrame();
      const hero = frame.findLast(({ name }) => name.startsWith("hero"));
      return (hero.x - frame[0].x) / hero.side;
    };
    const { x, y } = await game.middleOf("#board");
    await game.touch({ x, y }, { x: x + 60, y });
    assert.equal(await column(), 2);
    const [[board], hero] = [await game.boxes("#board"), await heroOf(game)];
    await game.touch({ x: board.x + hero.x + 3.5 * hero.side, y: board.y + hero.y + hero.side / 2 });
    assert.equal(await column(), 5);
    const blow = await game.text("blow");
    // Each walk ends when a new thing comes into sight.
    for (let walk = 0; walk < 5; walk += 1) {
      await press(game, "#pad-action");
      await game.wait(2);
    }
    assert.notEqual(await game.text("blow"), blow);
  });

  it("say so when Explore has nowhere to go", async (test) => {
    // A slime stands between the hero and everything else.
    const grid = SMALL_LEVELS.dungeon.grid.map((row, y) => (
      ["wall", ...(y === 1 ? ["player", "empty", "monster1"] : Array(3).fill("wall")), ...row.slice(1)]
    ));
    grid[1][4] = "empty";
    const game = await started(test, { ...SMALL_LEVELS.dungeon, grid });
    await press(game, "#pad-action");
    assert.match(await game.text("message"), /^No free way leads on/);
  });

  it("take a gamepad's stick and buttons, and pause when it is unplugged", async (test) => {
    const game = await started(test, OPEN_FIELD);
    const push = async (pressed) => {
      await game.gamepad(pressed);
      await game.wait(2);
      await game.gamepad();
      return [await game.card(), await game.text("moves")];
    };
    assert.deepEqual(await push({ axes: [0.3, 0.1] }), ["", "0"]);
    assert.deepEqual(await push({ axes: [0.9, 0.2] }), ["", "1"]);
    assert.deepEqual(await push({ buttons: [4] }), ["", "0"]);
    assert.deepEqual(await push({ buttons: [5] }), ["", "1"]);
    assert.deepEqual(await push({ buttons: [8] }), ["help", "1"]);
    assert.deepEqual(await push({ buttons: [1] }), ["paused", "1"]);
    assert.deepEqual(await push({ buttons: [9] }), ["", "1"]);
    assert.deepEqual(await push({ buttons: [3] }), ["", "0"]);
    await game.page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
    assert.equal(await game.card(), "paused");
  });
});
