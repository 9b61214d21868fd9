// Plays a draft in the page's own player, with the editor's buttons on its cards. It takes over nothing of the page's,
// so whatever the page shows next finds it as it was.
/* global element, saved */
/* exported EditorTestPlay */
"use strict";

class EditorTestPlay {
  /** @type {{entry: Entry, onWin: (replay: Replay) => void} | undefined} */
  #test;
  #screens;

  /** @param {LevelScreens} screens */
  constructor(screens) {
    this.#screens = screens;
    document.querySelector("header nav")?.prepend(element("editor-nav-edit"));
    element("again").parentElement?.prepend(element("editor-won-submit"), element("editor-won-edit"));
    element("paused").querySelector(".row")?.append(element("editor-paused-edit"));
    element("ready").querySelector(".row")?.append(element("editor-ready-edit"));
    new MutationObserver(() => this.#follow()).observe(document.body, { attributeFilter: ["data-state"] });
  }

  /** @param {Level} level @param {(replay: Replay) => void} onWin */
  async start(level, onWin) {
    const entry = { level, id: "editor-test" };
    // The last test was of another board.
    saved.set(`best:${entry.id}`, undefined);
    this.#test = { entry, onWin };
    await this.#screens.open(entry);
    if (this.#screens.entry === entry) this.#screens.player.command("start");
  }

  #follow() {
    const { entry, player: { play } } = this.#screens;
    const test = play && entry === this.#test?.entry ? this.#test : undefined;
    document.body.classList.toggle("editor-testing", Boolean(test));
    element("editor-won-submit").hidden = !test;
    if (play && document.body.dataset.state === "won") test?.onWin(play.replay);
  }
}
