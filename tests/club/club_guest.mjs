// The club's page as a guest works it, on the real clock.
import { fingerDown, openPage } from "../player/browsers.mjs";
import { ARROWS, DESKTOP } from "../player/exported_page.mjs";
import { EditorPage } from "../player/level_editor.mjs";
import { fill, waitFor } from "../player/small_games.mjs";
import { PATIENCE_MS } from "./club_host.mjs";

const SMALL_PHONE = { size: { width: 360, height: 640 }, scale: 1 };

export class ClubGuest {
  /** Opens the club with storage of its own, on a phone or else on a laptop. */
  static async arrive(t, browser, url, { byTouch = false, ...options } = {}) {
    const device = byTouch ? SMALL_PHONE : DESKTOP;
    const page = await openPage(t, browser, url, { card: "club-join", isClockHeld: false, ...device, ...options });
    return new ClubGuest(page, byTouch);
  }

  constructor(page, byTouch) {
    page.setDefaultTimeout(PATIENCE_MS);
    this.page = page;
    this.byTouch = byTouch;
    this.editor = Object.assign(new EditorPage(), { page, byTouch });
  }

  sees(selector, text = "") {
    return waitFor(this.page, selector, text);
  }

  /** Presses a button of the card in view. */
  async choose(command) {
    const button = `.card.shown [data-command="${command}"]`;
    await this.sees(button);
    await this.editor.press(button);
  }

  async askToJoin(nickname, hero = "cat") {
    await fill(this.page, "#club-nickname", nickname);
    await this.choose(`club-hero ${hero}`);
    await this.choose("club-join");
  }

  async join(nickname, hero) {
    await this.askToJoin(nickname, hero);
    await this.sees("#club-home.shown");
  }

  /** From the home to a level's first card. The first level is 1. */
  async open(number) {
    const button = `#club-home.shown #club-levels li:nth-child(${number}) button`;
    await this.sees(button);
    await this.editor.press(button);
    await this.sees("#ready.shown");
  }

  /** From a puzzle's first card, or that of a win, makes a move for each of the letters U, D, L and R. */
  async play(moves) {
    const isReady = await this.page.evaluate(() => document.body.dataset.state === "ready");
    await this.choose(isReady ? "start" : "retry");
    await this.page.keyboard.press("Enter");
    await this.sees('[data-state="playing"]');
    for (const move of moves) {
      if (this.byTouch) await (await this.#fingerOn(`#pad [data-move="${move}"]`)).end();
      else await this.page.keyboard.press(ARROWS[move]);
    }
  }

  async win(moves) {
    await this.play(moves);
    await this.sees("#won.shown");
  }

  /** By the browser's Back button. */
  async goHome() {
    await this.page.evaluate(() => history.back());
    await this.sees("#club-home.shown");
  }

  /** Pushes each way in turn until the race has a winner, which in a maze of 2 by 2 finds the flag. */
  async runMaze() {
    const isOver = () => this.page.evaluate(() => document.body.dataset.race === "results");
    const pause = () => new Promise((resolve) => setTimeout(resolve, 400));
    await this.sees('[data-race="running"]');
    for (let turn = 0; !(await isOver()); turn += 1) {
      const key = ARROWS["RDLDRU"[turn % 6]];
      await this.page.keyboard.down(key);
      await pause();
      await this.page.keyboard.up(key);
    }
  }

  async #fingerOn(selector) {
    const { x, y, width, height } = await this.page.$eval(selector, (part) => part.getBoundingClientRect().toJSON());
    return fingerDown(this.page, x + width / 2, y + height / 2);
  }
}
