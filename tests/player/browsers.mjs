// Chromium and Firefox behind one interface, with pages that the real command line exports.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cli = process.env.LEVELCRAFTER_CLI ?? path.join(root, "build/bin/levelcrafter-cli");
export const BROWSERS = ["chromium", "firefox"];
export const PHONE = { width: 390, height: 844 };

/** @param {string[]} names */
export function programOnPath(...names) {
  const found = (process.env.PATH ?? "").split(path.delimiter)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  assert.ok(found, `These tests need ${names[0]} on PATH.`);
  return found;
}

/**
 * `lanName` is a host name that leads to 127.0.0.1 in this browser alone. As on a LAN, its pages are no secure context.
 * @param {string} name One of BROWSERS.
 */
export function launch(name, { language = "en", lanName = "" } = {}) {
  if (name === "firefox") {
    // The pointers are those of a phone: coarse, with no hover.
    const extraPrefsFirefox = {
      "intl.accept_languages": language, "ui.primaryPointerCapabilities": 1, "ui.allPointerCapabilities": 1,
      // A finger that is down for 300 ms would make no click, and on a busy machine a tap can take as long.
      "apz.max_tap_time": 600_000, "ui.click_hold_context_menus.delay": 600_000,
      ...(lanName && { "network.dns.localDomains": lanName, "network.proxy.type": 0 }),
    };
    const executablePath = programOnPath("firefox-esr", "firefox");
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  // Chromium's sandbox does not start as root, which is who runs a container.
  const args = ["--no-sandbox", "--disable-gpu", "--disable-quic", `--accept-lang=${language}`];
  if (lanName) args.push(`--host-resolver-rules=MAP ${lanName} 127.0.0.1`, "--no-proxy-server");
  return puppeteer.launch({ executablePath: programOnPath("chromium", "chromium-browser"), args });
}

/**
 * Exports a level or a pack, given as JSON or as a file's text, to a folder that goes when the test ends.
 * @param {import("node:test").TestContext} test @param {object | string} content
 */
export function exportPage(test, content) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "levelcrafter-page-"));
  test.after(() => fs.rmSync(folder, { recursive: true }));
  const [source, file] = ["level.txt", "level.html"].map((name) => path.join(folder, name));
  fs.writeFileSync(source, typeof content === "string" ? content : JSON.stringify(content));
  execFileSync(cli, ["convert", source, file]);
  return file;
}

/** Runs in the page: its time and its frames come only from `advance`, so that a slow machine plays the same game. */
function holdClock() {
  let now = 1_000_000;
  let lastFrame = 0;
  const frames = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => {
    frames.set(++lastFrame, draw);
    return lastFrame;
  };
  window.cancelAnimationFrame = (frame) => void frames.delete(frame);
  Reflect.set(window, "advanceClock", (/** @type {number} */ milliseconds) => {
    now += milliseconds;
    for (const [frame, draw] of [...frames]) if (frames.delete(frame)) draw(now);
  });
}

/**
 * Lets time pass on a held clock, all in one frame.
 * @param {import("puppeteer-core").Page} page @param {number} milliseconds
 */
export function advance(page, milliseconds) {
  return page.evaluate((passed) => Reflect.get(window, "advanceClock")(passed), milliseconds);
}

/**
 * Takes a card that is sliding in to its place, or a click would land where its button was a moment before.
 * @param {import("puppeteer-core").Page} page
 */
export function finishAnimations(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations === 1) animation.finish();
    }
  });
}

let fingers = 0;

/**
 * Puts a finger down. It stays until `end` is called on what this gives.
 * @param {import("puppeteer-core").Page} page @param {number} x @param {number} y
 * @returns {Promise<{move: (x: number, y: number) => Promise<void>, end: () => Promise<void>}>}
 */
export async function fingerDown(page, x, y) {
  const bidi = Reflect.get(page.mainFrame(), "browsingContext");
  if (!bidi) return page.touchscreen.touchStart(x, y);
  // Firefox refuses the shape that Puppeteer gives a finger, so these go without one.
  const source = { type: "pointer", id: `finger ${++fingers}`, parameters: { pointerType: "touch" } };
  const act = (/** @type {object[]} */ ...actions) => bidi.performActions([{ ...source, actions }]);
  /** @param {number} left @param {number} top */
  const moveTo = (left, top) => ({ type: "pointerMove", x: Math.round(left), y: Math.round(top) });
  await act(moveTo(x, y), { type: "pointerDown", button: 0 });
  return { move: (left, top) => act(moveTo(left, top)), end: () => act({ type: "pointerUp", button: 0 }) };
}

/**
 * Opens a file or an address on a touch screen, with storage of its own, and waits for `card`. `prepare` runs in the
 * page before its scripts. The test fails if the page throws, or if a file makes any request.
 * @param {import("node:test").TestContext} test @param {import("puppeteer-core").Browser} browser
 * @param {string} place
 * @param {{size?: {width: number, height: number}, scale?: number, card?: string, isClockHeld?: boolean,
 *   hasTouch?: boolean, prepare?: () => void}} options
 */
export async function openPage(test, browser, place, options = {}) {
  const { size = PHONE, scale = 2, card = "ready", isClockHeld = true, hasTouch = true, prepare } = options;
  const isFile = !/^https?:/.test(place);
  const address = isFile ? pathToFileURL(place).href : place;
  const context = await browser.createBrowserContext();
  /** @type {string[]} */
  const faults = [];
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(`${error}`));
  page.on("request", (request) => {
    if (isFile && !/^(data|blob):/.test(request.url()) && request.url() !== address) faults.push(request.url());
  });
  const isChromium = /chrome/i.test(await browser.version());
  await page.setViewport({ ...size, deviceScaleFactor: scale, ...(isChromium && { isMobile: hasTouch, hasTouch }) });
  if (isClockHeld) await page.evaluateOnNewDocument(holdClock);
  if (prepare) await page.evaluateOnNewDocument(prepare);
  await page.goto(address);
  await page.waitForSelector(`#${card}.shown`);
  return page;
}
