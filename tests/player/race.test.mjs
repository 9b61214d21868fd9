// The page of `levelcrafter-cli serve`: a phone, a laptop and a client that is no browser race in one room.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Racer, sticksHome } from "../race/racer.mjs";
import { serve } from "../race/serve.mjs";
import { advance, fingerDown, launch, openPage } from "./browsers.mjs";
import { DESKTOP } from "./exported_page.mjs";

const STEP_MS = 1000 / 60;
const STEPS_PER_CELL = 20;
const CELL_UNITS = 1000;

/** A page's clock is held, so it draws only when told to. Messages reach it all the same. */
async function sees(page, selector, text = "") {
  const isThere = (wanted, part) => {
    window.advanceClock(0);
    return document.querySelector(wanted)?.textContent.includes(part);
  };
  await page.waitForFunction(isThere, { polling: 50, timeout: 60_000 }, selector, text);
}

async function fingerOn(page, selector) {
  const box = await page.$eval(selector, (part) => part.getBoundingClientRect().toJSON());
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return { finger: await fingerDown(page, x, y), x, y };
}

async function tap(page, selector) {
  await (await fingerOn(page, selector)).finger.end();
}

/** Each of these pushes one way, and gives what lets go. */
const byKeys = (page) => async (right, down) => {
  const key = right ? ["ArrowLeft", "ArrowRight"][Number(right > 0)] : ["ArrowUp", "ArrowDown"][Number(down > 0)];
  await page.keyboard.down(key);
  return () => page.keyboard.up(key);
};
const byFinger = (page, selector) => async (right, down) => {
  const { finger, x, y } = await fingerOn(page, selector);
  await finger.move(x + right * 0.6, y + down * 0.6);
  return () => finger.end();
};

/** The cells on the way home, each with the stick that leads into it. */
function cellsHome(maze) {
  let [column, row] = [0, 0];
  return sticksHome(maze).filter((_, at) => at % STEPS_PER_CELL === 0)
    .map((stick) => ({ stick, column: (column += Math.sign(stick[0])), row: (row += Math.sign(stick[1])) }));
}

/**
 * The server takes 60 steps in a real second, and a page stands still once 120 are waiting. A held clock is faster than
 * that, so each cell waits until `watcher` sees the runner in it.
 */
async function run(page, cells, push, { watcher, id }) {
  for (const { stick, column, row } of cells) {
    const letGo = await push(...stick);
    await advance(page, 0);
    await advance(page, (STEPS_PER_CELL - 0.5) * STEP_MS);
    await letGo();
    await advance(page, STEP_MS);
    const isThere = ([x, y]) => Math.floor(x / CELL_UNITS) === column && Math.floor(y / CELL_UNITS) === row;
    for (let place; !place || !isThere(place);) place = (await watcher.next({ type: "snapshot" })).places.get(id);
  }
}

test("browsers race beside another client", { timeout: 400_000 }, async (t) => {
  const { server, url, page: address } = await serve(t);
  const [chromium, firefox] = await Promise.all([launch("chromium"), launch("firefox")]);
  const step = async (name, work) => {
    let isDone = false;
    await t.test(name, () => work().then(() => (isDone = true)));
    assert.ok(isDone, "The later steps build on it.");
  };
  const opening = [openPage(t, chromium, address, { ...DESKTOP, card: "race-front" }),
    openPage(t, firefox, `${address}Big-Hall`, { scale: 1, card: "race-join" })];
  const [laptop, phone] = await Promise.all(opening).finally(() => {
    t.after(() => Promise.all([chromium.close(), firefox.close()]));
  });
  let bot, ids, cells;
  const nextRound = async () => {
    const { maze, round } = await bot.next({ type: "stage", phase: "countdown" });
    await Promise.all([laptop, phone].map((page) => sees(page, '[data-race="running"] #heading', `Round ${round}`)));
    cells = cellsHome(maze);
  };

  await step("they name a room and themselves", async () => {
    await laptop.type("#race-room-name", "a/b\n");
    await sees(laptop, "#race-front-note", "1 to 40 letters");
    await laptop.$eval("#race-room-name", (field) => field.select());
    await laptop.keyboard.type("Big Hall\n");
    await sees(laptop, "#race-join.shown");
    await laptop.keyboard.type("<b>Ada</b>\n");
    await sees(laptop, "#race-players", "<b>Ada</b>");
    assert.equal(await laptop.$eval("#race-link", (field) => field.value), `${address}big-hall`);

    await phone.type("#race-name", "Bo");
    await tap(phone, '[data-hero="frog"]');
    await tap(phone, '[data-command="race-join"]');
    await sees(phone, "#race-note", "Waiting for <b>Ada</b>");
    bot = new Racer(`${url}big-hall`, { name: "Node" });
    const { players } = await bot.next({ type: "welcome" });
    assert.deepEqual(players.map(({ name }) => name), ["<b>Ada</b>", "Bo", "Node"]);
    assert.equal(players[1].avatar, "frog");
    ids = players.map(({ id }) => id);
  });

  await step("the phone wins by its stick and by dragging, and keeps its place through a reload", async () => {
    // Every way through a maze of this size is longer than the steps that may wait.
    for (let size = 15; size > 5; ({ size } = await bot.next({ type: "lead" }))) await laptop.click("#race-smaller");
    await laptop.click("#race-start");
    await nextRound();
    bot.step(1, Array(STEPS_PER_CELL).fill(cells[0].stick));
    await sees(laptop, "#race-place", "2/3");
    await run(phone, cells.slice(0, 2), byFinger(phone, "#pad-cross"), { watcher: bot, id: ids[1] });
    await sees(laptop, "#race-place", "3/3");
    await phone.reload();
    await sees(phone, "#race-place", "1/3");
    await run(phone, cells.slice(2), byFinger(phone, "#board-area"), { watcher: bot, id: ids[1] });
    assert.equal((await bot.next({ type: "result" })).winner, ids[1]);
    await Promise.all([phone, laptop].map((page) => sees(page, "#race-players li:first-child", "1Bo1")));
  });

  await step("the laptop wins the next maze by keys", async () => {
    await nextRound();
    await run(laptop, cells, byKeys(laptop), { watcher: bot, id: ids[0] });
    assert.equal((await bot.next({ type: "result" })).winner, ids[0]);
    await sees(laptop, "#race-wins", "1");
  });

  await step("one leaves, and the other hears that the server has stopped", async () => {
    await laptop.keyboard.press("Escape");
    await laptop.evaluate(() => document.querySelector("#race-leave").click());
    await sees(laptop, "#race-front.shown");
    assert.equal((await bot.next({ type: "left" })).id, ids[0]);
    server.kill();
    await sees(phone, "#race-note", "The server was stopped");
  });
});
