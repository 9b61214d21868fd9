// `./dev bench web [PAGE...]`: how soon an exported page is playable in Chromium, and its frames on a slowed CPU.
// docs/performance.md has the method and the figures. It ends with 1 if a target is missed.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PHONE, cli, launch } from "../player/browsers.mjs";
import { pages } from "./web_boards.mjs";

const LOADS = 5;
const SLOWDOWN = 4;
const PLAY_MS = 6000;
const PRESS_MS = 150;
const MOST_LOAD_MS = 1000;
/** The display has 60, and the count of a few seconds is not exact. */
const LEAST_FRAMES = 59;

/** @param {number[]} values @param {number} percent */
function percentile(values, percent) {
  return [...values].sort((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];
}

/** Runs in the page: notes when the frame with the first card has been drawn. */
function noteFirstCard() {
  Reflect.set(window, "firstCard", new Promise((resolve) => {
    const look = () => {
      if (document.querySelector(".card.shown")) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  }));
}

/** Runs in the page. @param {number} milliseconds @returns {Promise<number[]>} The gaps between its frames. */
function frameGaps(milliseconds) {
  return new Promise((resolve) => {
    /** @type {number[]} */
    const times = [];
    requestAnimationFrame(function note(time) {
      times.push(time);
      if (time - times[0] < milliseconds) requestAnimationFrame(note);
      else resolve(times.slice(1).map((later, at) => later - times[at]));
    });
  });
}

/**
 * Opens the file with nothing cached or stored.
 * @param {import("puppeteer-core").Browser} browser @param {string} file
 */
async function load(browser, file) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ ...PHONE, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
  await page.evaluateOnNewDocument(noteFirstCard);
  await page.goto(pathToFileURL(file).href);
  return { page, milliseconds: await page.evaluate(() => Reflect.get(window, "firstCard")) };
}

/** @param {import("puppeteer-core").Page} page @param {import("puppeteer-core").KeyInput[]} keys Held in turn. */
async function play(page, keys) {
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.emulateCPUThrottling(SLOWDOWN);
  const gaps = page.evaluate(frameGaps, PLAY_MS);
  for (let press = 0; press < PLAY_MS / PRESS_MS; press += 1) {
    await page.keyboard.down(keys[press % keys.length]);
    await sleep(PRESS_MS);
    await page.keyboard.up(keys[press % keys.length]);
  }
  const state = await page.evaluate(() => document.body.dataset.state);
  if (state !== "playing") throw new Error(`The run did not last: it is “${state}”.`);
  return gaps;
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(pages);
if (!chosen.every((name) => Object.hasOwn(pages, name))) {
  console.error(`The pages are: ${Object.keys(pages).join(", ")}.`);
  process.exit(2);
}
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "levelcrafter-bench-"));
const browser = await launch("chromium");
try {
  console.log(`${await browser.version()}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}\n`);
  console.log("| Page | Size | Playable after | Frames a second | Gap, 99th percentile |");
  for (const name of chosen) {
    const { title, content, keys } = pages[name];
    const [source, file] = ["json", "html"].map((ending) => path.join(folder, `${name}.${ending}`));
    fs.writeFileSync(source, JSON.stringify(content()));
    execFileSync(cli, ["convert", source, file]);
    const loads = [];
    /** @type {number[]} */
    let gaps = [];
    for (let turn = 1; turn <= LOADS; turn += 1) {
      const { page, milliseconds } = await load(browser, file);
      loads.push(milliseconds);
      if (turn === LOADS && keys) gaps = await play(page, keys);
      await page.browserContext().close();
    }
    const frames = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
    const isMissed = percentile(loads, 50) > MOST_LOAD_MS || frames < LEAST_FRAMES;
    const figures = [
      `${(fs.statSync(file).size / 1e6).toFixed(2)} MB`,
      `${percentile(loads, 50).toFixed(0)} ms`,
      ...(keys ? [frames.toFixed(1), `${percentile(gaps, 99).toFixed(0)} ms`] : ["", ""]),
    ];
    console.log(`| ${[title, ...figures].join(" | ")} |${isMissed ? " MISSED" : ""}`);
    if (isMissed) process.exitCode = 1;
  }
} finally {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
}
