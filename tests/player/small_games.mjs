// A level of each game that a few presses win, and the presses that work a page's cards.
import { advance, finishAnimations } from "./browsers.mjs";

/** @typedef {import("puppeteer-core").Page} Page */

/** @type {Record<string, string>} */
const TILES = { ".": "empty", "#": "wall", o: "coin", P: "player", E: "exit", B: "boss", w: "weapon", a: "armour" };
const gridOf = (/** @type {string[]} */ rows) => rows.map((row) => [...row].map((sign) => TILES[sign]));

/** Four steps right win it. */
export function corridor(keys = {}) {
  const grid = gridOf(["P.o.E", ".....", ".....", ".....", "....."]);
  return { name: "Corridor", difficulty: "easy", bombPreviewSeconds: 3, grid, ...keys };
}

export const ledge = {
  mode: "platformer", name: "Ledge", difficulty: "custom", grid: gridOf([".......", ".......", "..P..o.", "#######"]),
};

export const lair = {
  mode: "dungeon", name: "Lair", difficulty: "custom", seed: 1,
  grid: gridOf([`#.P${"wa".repeat(18)}B`, "#".repeat(40), "#".repeat(40)]),
};

export const maze = { mode: "race-maze", size: 5, seed: 1 };

/** @param {object[]} levels */
export function packOf(levels, keys = {}) {
  return { format: "levelcrafter-pack", version: 1, name: "Four ways", levels, ...keys };
}

/** @param {Page} page @param {string} selector */
export function textOf(page, selector) {
  return page.$eval(selector, (part) => (part instanceof HTMLTextAreaElement ? part.value : (part.textContent ?? "")));
}

/** @param {Page} page @param {string} selector */
export function textsOf(page, selector) {
  return page.$$eval(selector, (parts) => parts.map((part) => part.textContent));
}

/** @param {Page} page */
export function stateOf(page) {
  return page.evaluate(() => document.body.dataset.state);
}

/**
 * Waits for an element whose text holds `text`. The page's own frames may be held, so it asks on a timer.
 * @param {Page} page @param {string} selector
 */
export async function waitFor(page, selector, text = "") {
  const isThere = (/** @type {string} */ query, /** @type {string} */ wanted) => [...document.querySelectorAll(query)]
    .some((part) => (part instanceof HTMLTextAreaElement ? part.value : part.textContent)?.includes(wanted));
  await page.waitForFunction(isThere, { polling: 20 }, selector, text);
}

/** Clicks a button of the card in view, and waits for the `next` card. @param {Page} page @param {string} command */
export async function choose(page, command, next = "") {
  await finishAnimations(page);
  await page.click(`.card.shown [data-command="${command}"]`);
  if (next) await waitFor(page, `#${next}.shown`);
}

/** Puts text into a field as a paste does. @param {Page} page @param {string} selector @param {string} text */
export async function fill(page, selector, text) {
  // All in one go, so that no timer of the page moves the focus in between.
  await page.$eval(selector, (part, typed) => {
    const field = /** @type {HTMLInputElement} */ (part);
    field.focus();
    field.select();
    document.execCommand("insertText", false, typed);
  }, text);
}

/** From the level's first card to that of its win. @param {Page} page */
export async function winCorridor(page, { secondsLost = 0, moves = "RRRR" } = {}) {
  await choose(page, "start");
  await page.keyboard.press("Enter");
  for (let second = 0; second < secondsLost; second += 4) await advance(page, 4000);
  for (const move of moves) {
    await page.keyboard.press(move === "R" ? "ArrowRight" : move === "D" ? "ArrowDown" : "ArrowUp");
    await advance(page, 50);
  }
  await showWin(page);
}

/** @param {Page} page */
export async function winLedge(page) {
  await choose(page, "start");
  await page.keyboard.down("ArrowRight");
  await advance(page, 2000);
  await page.keyboard.up("ArrowRight");
  await showWin(page);
}

/** @param {Page} page */
export async function winLair(page) {
  await choose(page, "start");
  for (let turn = 0; turn < 80 && (await stateOf(page)) === "playing"; turn += 1) {
    await page.keyboard.press("ArrowRight");
    await advance(page, 300);
  }
  await showWin(page);
}

/** @param {Page} page */
export async function showWin(page) {
  await advance(page, 1000);
  await waitFor(page, "#won.shown");
}

/** The result of the win in view, under this name. @param {Page} page @param {string} name */
export async function resultOf(page, name) {
  await choose(page, "share", "share");
  await fill(page, "#player-name", name);
  await waitFor(page, "#result", name);
  return textOf(page, "#result");
}
