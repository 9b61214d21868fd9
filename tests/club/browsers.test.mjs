// A club from start to end: the real host, and guests in three browsers whose pages are no secure context.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advance, launch } from "../player/browsers.mjs";
import { levelOf } from "../player/exported_page.mjs";
import { lair, ledge, maze, packOf, stateOf, textOf, textsOf, winLair, winLedge } from "../player/small_games.mjs";
import { ClubGuest } from "./club_guest.mjs";
import { ClubHost, LAN_NAME } from "./club_host.mjs";

const PACK = packOf([
  levelOf(["@.E", ".o.", "..."], { name: "Hall" }),
  levelOf(["@xE", "...", "..."], { name: "<b>Bomb</b>" }),
], { name: "Friday club" });
const MADE = { rows: ["@o.E", ".##.", "...."], moves: "RRR", name: "Größe <i>" };

const runsOf = ({ guests }) => Object.fromEntries(guests.map(({ nickname, runs }) => [nickname, runs]));
const talliesOf = ({ levels }) => levels.map(({ name, tries, wins, deaths }) => [name, tries, wins, deaths]);
const handInsOf = ({ handIns }) => handIns.map(({ nickname, name, status }) => [nickname, name, status]);
const racersOf = ({ race }) => race.players.map(({ name }) => name).sort();
const waitingIn = ({ page }) => page.evaluate(
  () => Object.keys(localStorage).filter((key) => /:outbox:/.test(key)).length);
const untilSent = ({ page }) => page.waitForFunction(
  () => !Object.keys(localStorage).some((key) => /:outbox:/.test(key)), { polling: 50 });

/** From now on the host gets this page's runs, and its answers are lost on the way back. A reload ends that. */
function loseAnswers({ page }) {
  return page.evaluate(() => {
    const send = fetch;
    window.fetch = (path, request) => send(path, request)
      .then((answer) => (path === "runs" ? Response.error() : answer));
  });
}

async function testMeeting(t, browsers) {
  const host = await ClubHost.open(t, PACK);
  const guests = await Promise.all(
    browsers.map((browser, at) => ClubGuest.arrive(t, browser, host.url, { byTouch: at === 0 })));
  const [ada, bo, cy] = guests;
  const all = (act) => Promise.all(guests.map(act));
  /** Each step builds on those before, so the first that fails ends the test. */
  const step = (title, act) => act().catch((cause) => assert.fail(new Error(`At “${title}”`, { cause })));

  await step("they join", async () => {
    assert.deepEqual(await all(({ page }) => page.evaluate(() => isSecureContext)), [false, false, false]);
    await ada.join("Ada", "knight");
    await bo.join("<i>Bo", "frog");
    await cy.join("Cy", "robot");
    await host.expect((status) => status.guests.map(({ nickname, hero }) => [nickname, hero]),
      [["Ada", "knight"], ["<i>Bo", "frog"], ["Cy", "robot"]]);
  });

  await step("they play, and the boards follow", async () => {
    await all((guest) => guest.open(1));
    await Promise.all([ada.win("DRRU"), bo.win("RR"), cy.win("DDRRUU")]);
    const { levels: [{ board }] } = await host.expect(runsOf, { "Ada": 1, "<i>Bo": 1, "Cy": 1 });
    for (const [guest, nickname] of [[ada, "Ada"], [bo, "<i>Bo"], [cy, "Cy"]]) {
      const { score, rank } = board.find((row) => row.nickname === nickname);
      assert.equal(await textOf(guest.page, "#score"), `${score}`);
      await guest.sees("#club-rank", `Your place on this level: ${rank}`);
    }
    const [score, buttons] = await ada.page.$$eval("#score, #won .row",
      (parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    assert.ok(score.bottom <= buttons.top, "On a small phone, the buttons cover the score.");
    await cy.choose("club-board");
    await cy.sees("#club-full-board :nth-child(3) bdi");
    assert.deepEqual(await textsOf(cy.page, "#club-full-board bdi"), board.map(({ nickname }) => nickname));
    await all((guest) => guest.goHome());
  });

  await step("a timed round", async () => {
    await host.command("round 2 600");
    await all((guest) => guest.sees("#club-round.shown", "<b>Bomb</b>"));
    await all((guest) => guest.choose("club-round-play"));
    await all((guest) => guest.sees("#ready.shown"));
    await Promise.all([ada.win("DRRU"), bo.play("R")]);
    await ada.sees("#club-rank", "Your place in the round: 1");
    await host.expect(talliesOf, [["Hall", 3, 3, 0], ["<b>Bomb</b>", 2, 1, 1]]);
    await host.command("round end");
    await cy.sees("#club-round.shown.over #club-round-board", "Ada");
    await host.command("round close");
    await all((guest) => guest.sees("#club-bar-round[hidden]"));
    await all((guest) => guest.goHome());
  });

  await step("they race", async () => {
    await host.command("race open");
    await all((guest) => guest.sees('#club-race[aria-disabled="false"]'));
    await all((guest) => guest.choose("club-race"));
    await host.expect(racersOf, ["<i>Bo", "Ada", "Cy"]);
    await host.command("race start 2");
    await Promise.all([cy.runMaze(), ada.sees("#race-title", "Cy wins!"), bo.sees("#race-title", "Cy wins!")]);
    await host.expect(({ race }) => race.players.filter(({ wins }) => wins > 0).map(({ name }) => name), ["Cy"]);
    await host.command("race close");
    await all((guest) => guest.sees("#club-home.shown"));
  });

  await step("a level is painted, survives a reload, is handed in and accepted", async () => {
    await ada.choose("club-make");
    await ada.sees("#editor.shown.loaded");
    await ada.editor.paintLevel(MADE.rows, MADE.name);
    await ada.page.reload();
    await ada.editor.verdict("winnable", "Winnable in 3 moves");
    await ada.editor.win(MADE.moves);
    await ada.editor.command("submit");
    await ada.editor.verdict("winnable", "Handed in");
    const { handIns: [{ id }] } = await host.expect(handInsOf, [["Ada", MADE.name, "waiting"]]);
    assert.equal((await textsOf(bo.page, "#club-levels li")).length, 2);
    await host.command(`accept ${id}`);
    await ada.editor.command("leave");
    await ada.sees("#club-hand-ins .accepted", MADE.name);
    await bo.open(3);
    await bo.win(MADE.moves);
    await bo.sees("#club-rank", "Your place on this level: 1");
  });

  await step("the host is killed, and they play on", async () => {
    // The host stores this run, and Cy never hears so.
    await loseAnswers(cy);
    await cy.open(3);
    await cy.win(MADE.moves);
    await host.expect(runsOf, { "Ada": 2, "<i>Bo": 3, "Cy": 2 });
    await host.kill();

    await all((guest) => guest.sees("#club-link", "Offline"));
    await Promise.all([bo.win(MADE.moves).then(() => bo.win(MADE.moves)), cy.win(MADE.moves)]);
    await bo.sees("#club-rank", "Kept until the host is back");
    await ada.choose("club-make");
    await ada.sees("#editor.shown.loaded");
    await ada.editor.paint("coin", [2, 0]);
    await ada.editor.win(MADE.moves);
    await ada.editor.command("submit");
    await ada.editor.verdict("winnable", "Kept until the host is back");
    assert.deepEqual(await all(waitingIn), [1, 2, 2]);
  });

  await step("it resumes with nothing lost and nothing doubled", async () => {
    const before = host.url;
    assert.equal((await host.start()).resumed, true);
    assert.equal(host.url, before);
    await cy.page.reload();
    await cy.sees("#ready.shown #name", MADE.name);
    await all(untilSent);
    const stored = (status) => [runsOf(status), talliesOf(status), handInsOf(status)];
    const expected = [
      { "Ada": 2, "<i>Bo": 5, "Cy": 3 },
      [["Hall", 3, 3, 0], ["<b>Bomb</b>", 2, 1, 1], [MADE.name, 5, 5, 0]],
      [["Ada", MADE.name, "accepted"], ["Ada", MADE.name, "waiting"]],
    ];
    const { board } = await host.expect(stored, expected);
    await bo.sees("#club-rank", "Your place on this level");
    await ada.editor.verdict("winnable", "Handed in");

    // What was answered is on the disk, and not only in the host's memory.
    await host.kill();
    await host.start();
    assert.deepEqual((await host.expect(stored, expected)).board, board);
  });
}

async function testOtherGames(t, browser) {
  const host = await ClubHost.open(t, packOf([ledge, lair, maze]));
  const guest = await ClubGuest.arrive(t, browser, host.url, { isClockHeld: true });
  const { page } = guest;
  await guest.join("Gus");
  for (const [at, win] of [winLedge, winLair].entries()) {
    await guest.open(at + 1);
    await win(page);
    await guest.sees("#club-level-board .own");
    assert.equal(await textOf(page, "#club-level-board .own span"), await textOf(page, "#score"));
    await guest.goHome();
  }
  // A run that is given up counts as a try.
  await guest.open(3);
  await guest.choose("start");
  await page.keyboard.down("ArrowRight");
  await advance(page, 500);
  await guest.goHome();
  await host.expect(({ levels }) => levels.map(({ tries, wins }) => [tries, wins]), [[1, 1], [1, 1], [1, 0]]);
}

async function testKeptRun(t, browser) {
  const host = await ClubHost.open(t, packOf([lair]));
  const guest = await ClubGuest.arrive(t, browser, host.url);
  const winsOf = ({ levels, round }) => [levels[0].wins, round.board.length];
  const leaveHalfWay = async (command) => {
    await guest.choose(command);
    await guest.page.keyboard.press("ArrowRight");
    await guest.goHome();
  };
  const finish = async () => {
    await guest.choose("start");
    for (let turn = 0; turn < 80 && (await stateOf(guest.page)) === "playing"; turn += 1) {
      await guest.page.keyboard.press("ArrowRight");
    }
    await guest.sees("#won.shown");
  };
  await guest.join("Hal");
  await guest.open(1);
  await leaveHalfWay("start");
  await host.command("round 1 600");
  await guest.choose("club-round-play");
  await guest.sees("#ready.shown #club-old-run:not([hidden])");
  await finish();
  await host.expect(winsOf, [1, 0]);

  // One that began in the round counts, though it was left too.
  await leaveHalfWay("retry");
  await guest.open(1);
  await guest.sees("#club-old-run[hidden]");
  await finish();
  await host.expect(winsOf, [2, 1]);
}

async function testRefusals(t, browser) {
  const host = await ClubHost.open(t, PACK);
  const guest = await ClubGuest.arrive(t, browser, host.url);
  await guest.askToJoin("   ");
  await guest.sees("#club-join-note", "Type a nickname first.");
  await host.command("lock");
  await guest.askToJoin("Dee");
  await guest.sees("#club-join-note", "locked");
  await host.command("unlock");
  await guest.join("Dee");
  await guest.open(1);
  await guest.win("RR");
  const { guests: [{ id }] } = await host.expect(runsOf, { Dee: 1 });
  await host.command(`rename ${id} Di`);
  await guest.sees("#club-bar-name", "Di");

  await host.command(`delete ${id}`);
  await guest.sees("#club-join.shown", "no record of you");
  await guest.join("Dee");
  await guest.sees("#club-progress", "Levels won: 0 of 2");
  await host.command(`remove ${(await host.expect(runsOf, { Dee: 0 })).guests[0].id}`);
  await guest.sees("#club-wait.shown", "removed you");
}

async function testTabs(t, browser) {
  const host = await ClubHost.open(t, PACK);
  const first = await ClubGuest.arrive(t, browser, host.url);
  await first.join("Eve");
  await first.open(1);
  await loseAnswers(first);
  await first.win("RR");
  await first.sees("#club-link", "1 to send");

  const second = new ClubGuest(await first.page.browserContext().newPage(), false);
  await second.page.goto(host.url);
  await second.sees("#club-home.shown #club-me-name", "Eve");
  await untilSent(second);
  await second.choose("club-make");
  await second.editor.verdict("winnable");
  await second.editor.paint("wall", [3, 0], [3, 7]);

  await first.page.bringToFront();
  await first.sees("#club-rank", "Your place on this level: 1");
  await first.goHome();
  await first.choose("club-make");
  await first.editor.verdict("unwinnable");
  await host.expect(runsOf, { Eve: 1 });
}

async function testNoStorage(t, browser) {
  const host = await ClubHost.open(t, PACK);
  const prepare = () => {
    Storage.prototype.setItem = () => {
      throw new Error("Refused.");
    };
  };
  const guest = await ClubGuest.arrive(t, browser, host.url, { prepare });
  await guest.join("Fay");
  await guest.open(1);
  await host.kill();
  await guest.win("RR");
  await guest.page.evaluate(() => (window.fetch = () => Promise.reject(new TypeError("No network."))));
  await guest.goHome();
  await host.start();
  await guest.page.reload();
  await host.expect(runsOf, { Fay: 1 });
}

test("club", async (suite) => {
  const browsers = await Promise.all(["chromium", "chromium", "firefox"].map(async (name) => {
    const browser = await launch(name, { lanName: LAN_NAME });
    suite.after(() => browser.close());
    return browser;
  }));
  await suite.test("three guests join, play, race and hand in, and a killed host loses nothing",
    (t) => testMeeting(t, browsers));
  // These mostly wait for the page's next request, so each browser takes its share at the same time.
  await suite.test("one guest", { concurrency: true }, (alone) => Promise.all([
    alone.test("is told why they cannot join, or cannot stay", (t) => testRefusals(t, browsers[2])),
    alone.test("has one outbox and one draft in two tabs", (t) => testTabs(t, browsers[0]))
      .then(() => alone.test("has no head start in a round from a kept dungeon", (t) => testKeptRun(t, browsers[0]))),
    alone.test("without storage, keeps their place and their runs over a reload", (t) => testNoStorage(t, browsers[1]))
      .then(() => alone.test("plays the other games", (t) => testOtherGames(t, browsers[1]))),
  ]));
});
