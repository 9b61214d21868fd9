// A level's page as a player works it: by keys, fingers and a gamepad, on a clock that moves only when told to.
/* global SpriteSheet */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { advance, cli, exportPage, fingerDown, finishAnimations, openPage } from "./browsers.mjs";

/** The puzzle's tick. */
export const TICK_MS = 50;
export const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
export const DESKTOP = { size: { width: 800, height: 600 }, scale: 1, hasTouch: false };

const TILES = {
  ".": "empty", "#": "wall", o: "coin", x: "hazard", v: "vent", "@": "player", E: "exit",
  "-": "enemyHorizontal", "|": "movingFireVertical",
  $: "crate", t: "target", "*": "crate+target", O: "pit", "%": "cracked", r: "keyRed", R: "doorRed", b: "keyBlue",
  B: "doorBlue", g: "keyGreen", G: "doorGreen", C: "coinDoor", _: "plate", H: "gate", "!": "switch", U: "blockUp",
  u: "blockDown", "~": "ice", c: "coin+ice", ">": "beltRight", "<": "beltLeft", 2: "laserDown", 6: "laserRight",
  X: "chaser",
};

export function levelOf(rows, keys = {}, tiles = TILES) {
  const grid = rows.map((row) => [...row].map((letter) => tiles[letter]));
  return { name: "Test", difficulty: "custom", bombPreviewSeconds: 3, grid, ...keys };
}

export class ExportedPage {
  /** Opens the page of a level, or of the text of a level file, after `edit` has changed its text. */
  static async open(test, browser, level, { edit = (html) => html, ...options } = {}) {
    const file = exportPage(test, level);
    fs.writeFileSync(file, edit(fs.readFileSync(file, "utf8")));
    return new ExportedPage(await openPage(test, browser, file, options), level, file);
  }

  constructor(page, level, file) {
    this.file = file;
    this.page = page;
    this.level = level;
  }

  /** Lets ticks pass, all in one late frame. */
  wait(ticks) {
    return advance(this.page, ticks * TICK_MS);
  }

  /** Each is a key, or several with "+" between. */
  async press(...chords) {
    for (const keys of chords.map((chord) => chord.split("+"))) {
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
    }
  }

  /** Presses keys faster than ticks come, then lets a tick pass for each. */
  async play(...keys) {
    await this.press(...keys);
    await this.wait(keys.length);
  }

  /** Plays a move for each of the letters U, D, L and R, one a tick. */
  move(letters) {
    return this.play(...[...letters].map((letter) => ARROWS[letter]));
  }

  /** What the command line makes of the page's own file and these timed inputs of a puzzle. */
  replayInStudio(inputs) {
    const { rules } = JSON.parse(this.levelInStudio());
    return this.runInStudio(JSON.stringify({ mode: "puzzle", rules, inputs }));
  }

  /** The same for the text of a replay or of a result. */
  runInStudio(text) {
    const run = path.join(path.dirname(this.file), "run.txt");
    fs.writeFileSync(run, text);
    return JSON.parse(execFileSync(cli, ["replay", "--json", this.file, run]));
  }

  /** The JSON that the command line reads from the page. */
  levelInStudio() {
    const copy = path.join(fs.mkdtempSync(path.join(path.dirname(this.file), "read-")), "level.json");
    execFileSync(cli, ["convert", this.file, copy]);
    return fs.readFileSync(copy, "utf8");
  }

  /** Leaves a puzzle's first card and skips the preview. */
  start() {
    return this.press("Enter", "Enter");
  }

  state() {
    return this.attribute("body", "data-state");
  }

  card() {
    return this.attribute("body", "data-card");
  }

  attribute(selector, name) {
    return this.page.evaluate((part, key) => document.querySelector(part).getAttribute(key), selector, name);
  }

  async text(id) {
    return (await this.texts(`#${id}`))[0];
  }

  texts(selector) {
    return this.page.evaluate((all) => [...document.querySelectorAll(all)].map((part) => part.textContent), selector);
  }

  breakdown() {
    return this.texts("#breakdown td");
  }

  /** The places in the window of those of the parts that can be seen. */
  boxes(selector) {
    const measure = (all) => [...document.querySelectorAll(all)]
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .map((part) => part.getBoundingClientRect().toJSON());
    return this.page.evaluate(measure, selector);
  }

  async isVisible(selector) {
    return (await this.boxes(selector)).length > 0;
  }

  async middleOf(selector) {
    const [box] = await this.boxes(selector);
    if (!box) throw new Error(`${selector} is not in view.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Where the middle of a puzzle's cell is in the window, for a board that is wholly in view. */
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

  /** Puts a finger on a point or on a part of the page. It stays until `end` is called on what this gives. */
  async fingerOn(place) {
    const { x, y } = typeof place === "string" ? await this.middleOf(place) : place;
    return fingerDown(this.page, x, y);
  }

  /** Puts a finger down on the first place, and lifts it at the last. */
  async touch(first, ...rest) {
    const finger = await this.fingerOn(first);
    for (const { x, y } of rest) await finger.move(x, y);
    await finger.end();
  }

  /** Taps a button of a card, and waits for the click, which comes some time after the finger has lifted. */
  async tapCard(selector) {
    await finishAnimations(this.page);
    await this.page.evaluate(() => {
      window.hasClicked = false;
      // Only once this finger is down, since the click of the one before may still be on its way.
      const listen = () => addEventListener("click", () => (window.hasClicked = true), { once: true });
      addEventListener("pointerdown", listen, { once: true, capture: true });
    });
    await this.touch(selector);
    await this.until(() => window.hasClicked);
  }

  /** Waits in real time for something to be true in the page, whose frames do not come by themselves. */
  until(condition) {
    return this.page.waitForFunction(condition, { polling: 20 });
  }

  /** Plugs in a gamepad of the standard layout, or changes what is pressed on it, and lets a frame see that. */
  gamepad({ buttons = [], axes = [0, 0] } = {}) {
    return this.page.evaluate((down, pushed) => {
      const all = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
      const isNew = !Object.hasOwn(navigator, "getGamepads");
      navigator.getGamepads = () => [null, { index: 1, mapping: "standard", buttons: all, axes: pushed }];
      if (isNew) dispatchEvent(new Event("gamepadconnected"));
      window.advanceClock(0);
    }, buttons, axes);
  }

  /** The sprites that the next frame draws on the board, with their places in pixels. */
  nextFrame() {
    return this.page.evaluate((milliseconds) => {
      const sprites = [];
      const { draw } = SpriteSheet.prototype;
      SpriteSheet.prototype.draw = function (context, name, frame, x, y, scale) {
        if (context.canvas.id === "board") sprites.push({ name, x, y, side: scale * 16 });
        draw.call(this, context, name, frame, x, y, scale);
      };
      window.advanceClock(milliseconds);
      SpriteSheet.prototype.draw = draw;
      return sprites;
    }, TICK_MS);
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
