// Exports levels with the real command line, and opens them in Chromium.
/* global SpriteSheet */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cli = process.env.LEVELCRAFTER_CLI ?? path.join(root, "build/bin/levelcrafter-cli");
export const TICK_MS = 50;

const TILES = {
  ".": "empty", "#": "wall", o: "coin", x: "hazard", v: "vent", "@": "player", E: "exit",
  "-": "enemyHorizontal", "|": "movingFireVertical",
  $: "crate", t: "target", "*": "crate+target", O: "pit", "%": "cracked", r: "keyRed", R: "doorRed", b: "keyBlue",
  B: "doorBlue", g: "keyGreen", G: "doorGreen", C: "coinDoor", _: "plate", H: "gate", "!": "switch", U: "blockUp",
  u: "blockDown", "~": "ice", c: "coin+ice", ">": "beltRight", "<": "beltLeft", 2: "laserDown", 6: "laserRight",
  X: "chaser",
};

export function levelOf(rows, keys = {}) {
  const grid = rows.map((row) => [...row].map((letter) => TILES[letter]));
  return { name: "Test", difficulty: "custom", bombPreviewSeconds: 3, grid, ...keys };
}

export function launchChromium() {
  const executablePath = process.env.PATH.split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  assert.ok(executablePath, "These tests need chromium on PATH.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A level's page, whose clock moves only when told to, so that a slow machine plays the same game. */
export class ExportedPage {
  /**
   * Opens the page of a level, or of the text of a level file, after `edit` has changed its text, and waits for
   * `card`. When the test ends, it fails if the page has made a request or logged an error.
   */
  static async open(test, browser, level, { edit = (html) => html, card = "ready", ...options } = {}) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "levelcrafter-page-"));
    const [source, target] = ["level.txt", "level.html"].map((name) => path.join(folder, name));
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, offline: true, ...options });
    const faults = [];
    test.after(async () => {
      await context.close();
      fs.rmSync(folder, { recursive: true });
      assert.deepEqual(faults, []);
    });
    fs.writeFileSync(source, typeof level === "string" ? level : JSON.stringify(level));
    execFileSync(cli, ["convert", source, target]);
    fs.writeFileSync(target, edit(fs.readFileSync(target, "utf8")));

    const address = pathToFileURL(target).href;
    const page = await context.newPage();
    page.on("request", (request) => request.url() !== address && faults.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      // A machine with no sound device is no fault of the page.
      const isFault = ["error", "warning"].includes(message.type()) && !/audio device|readback/.test(message.text());
      if (isFault) faults.push(message.text());
    });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.goto(address);
    await page.waitForSelector(`#${card}`);
    return new ExportedPage(page, level, target);
  }

  constructor(page, level, file) {
    this.file = file;
    this.page = page;
    this.level = level;
  }

  /** Lets ticks pass, all in one late frame. */
  wait(ticks) {
    return this.page.clock.fastForward(ticks * TICK_MS);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses keys faster than ticks come, then lets a tick pass for each. */
  async play(...keys) {
    await this.press(...keys);
    await this.wait(keys.length);
  }

  /** Plays a move for each of the letters U, D, L and R, one a tick. */
  move(letters) {
    const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
    return this.play(...[...letters].map((letter) => keys[letter]));
  }

  /** What the command line makes of the page's own file and these timed inputs. */
  replayInStudio(inputs) {
    const replay = path.join(path.dirname(this.file), "replay.json");
    const { rules } = JSON.parse(this.levelInStudio());
    fs.writeFileSync(replay, JSON.stringify({ mode: "puzzle", rules, inputs }));
    return JSON.parse(execFileSync(cli, ["replay", "--json", this.file, replay]));
  }

  /** The JSON that the command line reads from the page. */
  levelInStudio() {
    const copy = path.join(fs.mkdtempSync(path.join(path.dirname(this.file), "read-")), "level.json");
    execFileSync(cli, ["convert", this.file, copy]);
    return fs.readFileSync(copy, "utf8");
  }

  /** Leaves the title card and skips the preview. */
  start() {
    return this.press("Enter", "Enter");
  }

  state() {
    return this.page.getAttribute("body", "data-state");
  }

  text(id) {
    return this.page.textContent(`#${id}`);
  }

  breakdown() {
    return this.page.locator("#breakdown td").allTextContents();
  }

  /** Where the middle of a cell is in the window, for a board that is wholly in view. */
  pointOf(x, y) {
    const find = ([column, row, columns, rows]) => {
      const canvas = document.getElementById("board");
      const box = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(0, canvas.height >> 1, canvas.width, 1);
      const painted = data.filter((value, at) => at % 4 === 3 && value > 0).length;
      const size = (Math.floor(painted / columns / 16) * 16) / devicePixelRatio;
      return {
        x: box.left + box.width / 2 + (column + 0.5 - columns / 2) * size,
        y: box.top + box.height / 2 + (row + 0.5 - rows / 2) * size,
      };
    };
    return this.page.evaluate(find, [x, y, this.level.grid[0].length, this.level.grid.length]);
  }

  /** Puts a finger down on the first point, and lifts it at the last. */
  async touch(first, ...rest) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
    for (const point of rest) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** Keeps a finger on a point for as long as `meanwhile` takes. */
  async hold(point, meanwhile) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: 1000 });
    await meanwhile();
    // By these stamps it is a tap however slow the machine is, and so ends in a click.
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: 1000.1 });
    await session.detach();
    // The click comes after the touch has been answered.
    await sleep(200);
  }

  /** The sprites that the next frame draws on the board, with their places in pixels. */
  async nextFrame() {
    const drawn = await this.page.evaluateHandle(() => {
      const sprites = [];
      const { draw } = SpriteSheet.prototype;
      SpriteSheet.prototype.draw = function (context, name, frame, x, y, scale) {
        if (context.canvas.id === "board") sprites.push({ name, x, y, side: scale * 16 });
        draw.call(this, context, name, frame, x, y, scale);
      };
      return { sprites, draw };
    });
    await this.wait(1);
    return drawn.evaluate(({ sprites, draw }) => {
      SpriteSheet.prototype.draw = draw;
      return sprites;
    });
  }

  /** The names of those sprites. */
  async spritesOnBoard() {
    return (await this.nextFrame()).map(({ name }) => name);
  }

  /** How many of the board's pixels are exactly this colour. */
  pixelsOf(colour) {
    return this.page.evaluate((rgb) => {
      const canvas = document.getElementById("board");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += rgb.every((value, part) => data[at + part] === value);
      return count;
    }, colour);
  }
}
