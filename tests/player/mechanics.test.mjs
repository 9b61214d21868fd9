// The exported page with the tiles of rules 2, and undo.
/* global AudioPlayer, BoardView, EVENT_SOUNDS, RulesModule, Run, SpriteSheet, UndoHistory, bytesOf */
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { launch, root } from "./browsers.mjs";
import { DESKTOP, ExportedPage, levelOf } from "./exported_page.mjs";

const PHONE = { size: { width: 390, height: 760 } };
/** Of a level with a preview of three seconds. */
const FIRST_TICK = 60;

/** A key, a door, ice with a coin, a pit, a crate for a target, and a belt and a switch on the way to the exit. */
const manyMechanics = levelOf([
  "@rR~c~..",
  "######O$",
  "##EU!<<.",
  "#######t",
]);

function timed(letters, firstTick = FIRST_TICK) {
  return [...letters].map((letter, index) => [firstTick + index, letter]);
}

/** The column of the first sprite of a frame whose name begins so, which may lie between two. */
function columnOf(frame, prefix) {
  const sprite = frame.find(({ name }) => name.startsWith(prefix));
  return sprite && (sprite.x - frame[0].x) / frame[0].side;
}

const countOf = (frame, name) => frame.filter((sprite) => sprite.name === name).length;

/** Runs in the page. Plays and draws each case, undoes and redoes all of it, and gives what was seen at both ends. */
async function playCasesInPage(cases) {
  const text = (name) => document.getElementById(`levelcrafter-${name}`).textContent;
  const assets = JSON.parse(text("assets"));
  const sheet = await new SpriteSheet({}, assets.hero).with(assets);
  // Looking a sprite up is the part of drawing that can fail.
  sheet.draw = (context, name) => assets.sprites[name].frames;
  const rules = await RulesModule.load(bytesOf(text("rules")));
  return cases.map(({ level, inputs, expected }) => {
    const run = new Run(rules, level);
    const history = new UndoHistory(run);
    const view = new BoardView({ canvas: document.getElementById("board"), sheet, playSound: () => {} }, run);
    const { animation } = view;
    let now = performance.now();
    const play = (move, isRedone) => {
      if (move) animation.finish();
      const report = run.advance(move);
      if (report.hasMoved) history.add(move, isRedone);
      animation.show(report, now);
      if (move) view.draw(now + 60, 0, []);
    };
    const playToEnd = (moves) => {
      while (!run.isOver && run.tick < expected.tick) play(moves.get(run.tick + 1), false);
      view.draw((now += 5000), 0, []);
      const cells = level.grid.flatMap((row, y) => row.map((tile, x) => [x, y]));
      return {
        outcome: run.outcome, score: run.score.total, ...animation.heroAt(now),
        crates: cells.filter(([x, y]) => animation.hasRestingCrate(x, y)),
        staleTiles: cells.filter(([x, y]) => animation.tileAt(x, y) !== run.tileAt(x, y)),
        isSettled: animation.solidTiles === run.solidTiles && !animation.movingCrateAt(now),
      };
    };
    const played = playToEnd(new Map(inputs.map(([tick, way, x, y]) => [tick, way === "V" ? { x, y } : way])));
    while (history.undo()) animation.reset();
    while (history.canRedo) play(history.prepareRedo(), true);
    return [played, playToEnd(new Map())];
  });
}

/** Runs in the page. */
async function silentAmong(names) {
  const rules = await RulesModule.load(bytesOf(document.getElementById("levelcrafter-rules").textContent));
  return names.filter((name) => !rules.samplesOf({ sound: EVENT_SOUNDS[name] ?? name, rate: 8000 }).some(Boolean));
}

describe("the exported page of rules 2", () => {
  let browser;
  before(async () => (browser = await launch("chromium")));
  after(() => browser?.close());

  async function started(test, level, options = DESKTOP) {
    const game = await ExportedPage.open(test, browser, level, options);
    await game.start();
    return game;
  }

  async function framesOf(game, count) {
    const frames = [];
    while (frames.length < count) frames.push(await game.nextFrame());
    return frames;
  }

  it("is won with several mechanics and an undone death, for the studio's score", async (test) => {
    const game = await started(test, manyMechanics);
    assert.doesNotMatch(await game.text("ready"), /bomb/i);
    await game.move("R");
    assert.deepEqual([await game.text("keys-0"), await game.text("targets")], ["1", "0/1"]);
    assert.equal(await game.isVisible("#keys-1"), false);
    await game.move("RRD");
    assert.equal(await game.state(), "died");
    assert.match(await game.text("message"), /^You fell into a pit\. Z: undo/);
    await game.wait(40);
    await game.press("ArrowLeft");
    assert.equal(await game.state(), "died");

    await game.press("KeyZ");
    const figures = await Promise.all(["moves", "coins", "keys-0"].map((id) => game.text(id)));
    assert.deepEqual([await game.state(), ...figures], ["playing", "3", "1/1", "0"]);
    await game.move("RDD");
    assert.equal(await game.text("targets"), "1/1");
    await game.move("LLL");
    assert.equal(await game.state(), "won");
    assert.deepEqual(await game.breakdown(), ["1000", "+500", "+100", "−45", "0", "× 100%", "× 140%"]);
    assert.equal(await game.text("score"), `${game.replayInStudio(timed("RRRRDDLLL")).score}`);
    await game.wait(40);
    assert.deepEqual([await game.isVisible("#won"), await game.isVisible("#unranked")], [true, false]);
    assert.deepEqual(JSON.parse(game.levelInStudio()).grid, manyMechanics.grid);
  });

  it("shows the end of every recorded run, also after undoing and redoing all of it", async (test) => {
    const lines = (name) => fs.readFileSync(path.join(root, `tests/data/puzzle/mechanics-${name}.jsonl`), "utf8");
    const cases = ["edge-cases", "runs"].flatMap((name) => lines(name).trim().split("\n").map(JSON.parse));
    const { page } = await ExportedPage.open(test, browser, manyMechanics);
    const ends = await page.evaluate(playCasesInPage, cases);
    cases.forEach(({ level, expected: { outcome, score, x, y, crates } }, index) => {
      const end = { outcome, score, x, y, crates, staleTiles: [], isSettled: true };
      assert.deepEqual(ends[index], [end, end], `${index}: ${level.name}`);
    });
  });

  it("plays a Sokoban file, which has no exit", async (test) => {
    const game = await started(test, "######\n#@$ .#\n# $. #\n######\n");
    assert.deepEqual(await game.texts("#legend li"), ["Push a crate onto every target"]);
    await game.move("RRLLDR");
    assert.equal(await game.state(), "won");
    assert.equal(await game.text("breakdown th"), "Puzzle solved");
    assert.equal(await game.text("score"), `${game.replayInStudio(timed("RRLLDR", 20)).score}`);
  });

  it("shows a slide cell by cell, and what lies on the way until it is reached", async (test) => {
    const game = await started(test, levelOf(["@~~~c~~O", "........", ".......E"]));
    await game.move("R");
    const frames = await framesOf(game, 12);
    const alive = frames.filter((frame) => frame.find(({ name }) => name.startsWith("hero"))?.side === frame[0].side);
    const columns = alive.map((frame) => columnOf(frame, "hero"));
    assert.deepEqual([...new Set(columns.map(Math.round))], [1, 2, 3, 4, 5, 6, 7]);
    assert.deepEqual(alive.map((frame) => countOf(frame, "coin")), columns.map((column) => Number(column < 4)));
    await game.wait(10);
    assert.equal(columnOf(await game.nextFrame(), "hero"), undefined);
  });

  it("opens a gate and cuts a beam only when the sliding crate gets there", async (test) => {
    const game = await started(test, levelOf([".....2.", "@$~~~_#", ".......", "HE....."]));
    await game.move("R");
    const frames = await framesOf(game, 10);
    for (const frame of frames) {
      const hasArrived = columnOf(frame, "puzzle-crate") === 5;
      assert.equal(countOf(frame, "puzzle-crate"), 1);
      assert.equal(countOf(frame, "puzzle-gate-open"), Number(hasArrived));
      if (!hasArrived) assert.equal(countOf(frame, "puzzle-beam-vertical"), 3);
    }
    assert.deepEqual([...new Set(frames.map((frame) => countOf(frame, "puzzle-beam-vertical")))], [3, 2, 1, 0]);
    assert.equal(countOf(frames.at(-1), "puzzle-plate-pressed"), 1);
  });

  it("goes on with a slide while a danger opens a gate", async (test) => {
    const game = await started(test, levelOf(["@~~~~~~c.", "########E", "H-......_"]));
    await game.move("R");
    const frames = await framesOf(game, 6);
    assert.deepEqual([frames[0], frames[5]].map((frame) => countOf(frame, "coin")), [1, 1]);
    await game.wait(4);
    const end = await game.nextFrame();
    assert.deepEqual(["coin", "puzzle-gate-open"].map((name) => countOf(end, name)), [0, 1]);
  });

  it("names each cause of death", async (test) => {
    for (const [rows, moves, cause] of [
      [["6...", "..@.", "...E"], "U", /^The beam got you\. Z: undo/],
      [["@..X", "....", "...E"], "U", /^The chaser got you\. Z: undo/],
    ]) {
      const game = await started(test, levelOf(rows));
      await game.move(moves);
      await game.wait(40);
      assert.match(await game.text("message"), cause);
    }
  });

  it("has a sound for every event, and plays those of a move in order", async (test) => {
    const game = await started(test, manyMechanics);
    const source = fs.readFileSync(path.join(root, "core/games/puzzle/rules/events.h"), "utf8");
    const events = [...source.matchAll(/"(\w+)"/g)].map((match) => match[1]);
    assert.ok(events.includes("push"));
    const others = ["belt", "beam", "fall", "wake", "undo", "redo"];
    assert.deepEqual(await game.page.evaluate(silentAmong, [...events, ...others]), []);

    const played = await game.page.evaluateHandle(() => {
      const names = [];
      AudioPlayer.prototype.play = (name) => names.push(name);
      return names;
    });
    await game.move("RRR");
    await game.wait(10);
    assert.deepEqual(await played.jsonValue(), ["step", "key", "door", "step", "step", "iceSlide", "coin"]);
  });

  it("rewinds while Z is held, redoes with Y, and forgets that after a new move", async (test) => {
    const game = await started(test, levelOf(["@$......t", ".........", "........."]));
    await game.move("RRRRR");
    await game.page.keyboard.down("KeyZ");
    await game.wait(4);
    assert.equal(await game.text("moves"), "4");
    for (let frame = 0; frame < 6; frame += 1) await game.wait(2);
    await game.page.keyboard.up("KeyZ");
    assert.equal(await game.text("moves"), "0");
    assert.equal(await game.attribute("nav [data-command=undo]", "aria-disabled"), "true");

    await game.press("KeyY", "Control+KeyY", "Control+Shift+KeyZ", "Backspace");
    await game.wait(10);
    assert.equal(columnOf(await game.nextFrame(), "puzzle-crate"), 3);
    await game.move("D");
    await game.press("KeyY");
    assert.equal(await game.text("moves"), "3");
    // The press has had no tick yet, so it alone is taken back.
    await game.play("ArrowRight", "KeyZ");
    assert.equal(await game.text("moves"), "3");
  });

  it("holds the clock after an undo among dangers, and redoes at the same moment", async (test) => {
    const game = await started(test, levelOf(["@.......E", "#########", "-........"]));
    await game.move("R");
    await game.wait(45);
    await game.move("R");
    const column = columnOf(await game.nextFrame(), "enemy");
    await game.press("KeyZ", "KeyZ");
    await game.wait(3);
    const held = columnOf(await game.nextFrame(), "enemy");
    await game.wait(30);
    assert.equal(columnOf(await game.nextFrame(), "enemy"), held);
    assert.notEqual(held, column);
    assert.match(await game.text("message"), /^The clock waits/);

    await game.press("KeyY", "KeyY");
    await game.wait(30);
    assert.deepEqual([columnOf(await game.nextFrame(), "enemy"), await game.text("time")], [column, "0:02"]);
    await game.move("RRRRRR");
    const inputs = [[FIRST_TICK, "R"], ...timed("RRRRRRR", FIRST_TICK + 46)];
    assert.equal(await game.text("score"), `${game.replayInStudio(inputs).score}`);
  });

  it("undoes by touch, keeps the bombs hidden, and does not rank that run", async (test) => {
    const game = await started(test, levelOf(["@x.", "E..", "..."]), PHONE);
    await game.touch("#pad [data-move=R]");
    await game.wait(1);
    await game.touch("#pad [data-command=undo]");
    assert.deepEqual([await game.state(), await game.text("moves")], ["playing", "0"]);
    assert.equal(await game.pixelsOf([255, 140, 46]), 0);
    await game.touch("#pad [data-command=redo]");
    assert.equal(await game.state(), "died");
    await game.touch("#pad [data-command=undo]");
    await game.move("D");
    await game.wait(20);
    assert.equal(await game.isVisible("#unranked"), true);

    await game.press("KeyR", "Enter");
    await game.move("D");
    await game.wait(20);
    assert.deepEqual([await game.isVisible("#won"), await game.isVisible("#unranked")], [true, false]);
  });

  it("drops the rest of a drag once a slide has taken the hero elsewhere", async (test) => {
    const game = await started(test, levelOf(["@~~.O", ".....", "....E"]), PHONE);
    await game.touch(await game.pointOf(0, 0), await game.pointOf(3, 0));
    await game.wait(10);
    assert.deepEqual([await game.state(), await game.text("moves")], ["playing", "1"]);
  });
});
