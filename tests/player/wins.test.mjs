// Each game is won in both browsers, by each device, and the command line replays the shared result to the same score.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";
import { BROWSERS, advance, cli, launch } from "./browsers.mjs";
import { ARROWS, ExportedPage } from "./exported_page.mjs";
import { SMALL_LEVELS } from "./small_levels.mjs";

/** From a quick tap to a slow one. */
const PRESS_MS = [70, 140, 250];
const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

/** `hold` takes a direction or "A", and gives the function that lets it go. `choose` takes a card's command. */
const DEVICES = {
  keyboard: (game) => ({
    async hold(control) {
      await game.page.keyboard.down(ARROWS[control] ?? " ");
      return () => game.page.keyboard.up(ARROWS[control] ?? " ");
    },
    async choose(command) {
      await game.page.focus(`.card.shown [data-command=${command}]`);
      await game.press("Enter");
    },
  }),
  touch: (game) => ({
    async hold(control) {
      const [cross] = await game.boxes("#pad-cross");
      const [x, y] = (STEPS[control] ?? []).map((way) => cross.width / 2 + (way * cross.width) / 3);
      const finger = await game.fingerOn(control === "A" ? "#pad-action" : { x: cross.x + x, y: cross.y + y });
      return () => finger.end();
    },
    choose: (command) => game.tapCard(`.card.shown [data-command=${command}]`),
  }),
  gamepad(game) {
    const down = new Set();
    const hold = async (control) => {
      const button = { U: 12, D: 13, L: 14, R: 15, A: 0 }[control];
      await game.gamepad({ buttons: [...down.add(button)] });
      return () => down.delete(button) && game.gamepad({ buttons: [...down] });
    };
    const choose = async (command) => {
      if (command === "share") await (await hold("D"))();
      await (await hold("A"))();
    };
    return { hold, choose };
  },
};

async function pressFor(game, device, control, milliseconds) {
  const letGo = await device.hold(control);
  await advance(game.page, milliseconds);
  await letGo();
}

/** Plays the solver's moves, and gives how many they are. */
async function playSolution(game, device) {
  const { inputs } = JSON.parse(execFileSync(cli, ["solve", "--json", game.file])).replay;
  for (const [index, [, move]] of inputs.entries()) await pressFor(game, device, move, PRESS_MS[index % 3]);
  return inputs.length;
}

/** For each cell of a maze, the direction towards its flag. */
function waysToFlag({ size, seed }) {
  const { walls } = JSON.parse(execFileSync(cli, ["generate", "race-maze", `--size=${size}`, `--seed=${seed}`]));
  const ways = new Map([[`${size - 1},${size - 1}`, ""]]);
  for (const cell of ways.keys()) {
    const [x, y] = cell.split(",").map(Number);
    Object.values(STEPS).forEach(([dx, dy], side) => {
      const next = `${x + dx},${y + dy}`;
      if (!(walls[y][x] & (1 << side)) && !ways.has(next)) ways.set(next, "DLUR"[side]);
    });
  }
  return ways;
}

const PLAYERS = {
  async puzzle(game, device) {
    await advance(game.page, 3000);
    const presses = await playSolution(game, device);
    assert.equal(await game.text("moves"), `${presses}`);
  },
  async platformer(game, device) {
    const stopRunning = await device.hold("R");
    await advance(game.page, 300);
    await pressFor(game, device, "A", 140);
    await advance(game.page, 2000);
    await stopRunning();
  },
  async dungeon(game, device) {
    const presses = await playSolution(game, device);
    assert.equal((await game.breakdown())[0], `${presses}`);
  },
  /** Steers by where the runner is drawn. */
  async maze(game, device) {
    const ways = waysToFlag(game.level);
    let [held, letGo] = ["", () => {}];
    for (let look = 0; look < 200 && (await game.state()) === "playing"; look += 1) {
      const frame = await game.nextFrame();
      const runner = frame.find(({ name }) => name.startsWith("hero"));
      const cell = ["x", "y"].map((axis) => Math.floor((runner[axis] - frame[0][axis]) / (1.5 * runner.side) + 0.24));
      const way = ways.get(`${cell}`);
      if (way && way !== held) {
        await letGo();
        [held, letGo] = [way, await device.hold(way)];
      }
      await advance(game.page, 100);
    }
    await letGo();
  },
};

/** A maze's score is its time, of which the page shows hundredths of a second. */
function scoreText(name, { score, tick }) {
  return name === "maze" ? `0:${(Math.floor((tick * 100) / 60) / 100).toFixed(2).padStart(5, "0")}` : `${score}`;
}

for (const browserName of BROWSERS) {
  describe(`a page on a phone, in ${browserName}`, () => {
    let browser;
    before(async () => (browser = await launch(browserName)));
    after(() => browser?.close());

    for (const [name, level] of Object.entries(SMALL_LEVELS)) {
      for (const [deviceName, deviceOf] of Object.entries(DEVICES)) {
        it(`wins the ${name} by ${deviceName}, for the studio's score`, async (test) => {
          const game = await ExportedPage.open(test, browser, level, { scale: 1 });
          const device = deviceOf(game);
          await device.choose("start");
          await PLAYERS[name](game, device);
          await advance(game.page, 1000);
          assert.equal(await game.card(), "won");

          await device.choose("share");
          assert.equal(await game.card(), "share");
          await game.until(() => document.getElementById("result").value);
          const run = game.runInStudio(await game.page.$eval("#result", (field) => field.value));
          assert.deepEqual([run.outcome, scoreText(name, run)], ["won", await game.text("score")]);
        });
      }
    }
  });
}
