// A pack as a whole game: its title, its map and its ending.
/* global EMBLEMS, element, elementWith, saved, say */
/* exported PackScreens */
"use strict";

/** So many levels that are not won yet are open, so that one hard level does not end the game. */
const OPEN_LEVELS = 2;

class PackScreens {
  isCompleted = false;

  /**
   * @param {LevelScreens} screens @param {Record<string, any>} pack
   * @param {{sheet: SpriteSheet, tune: string}} look What the pack's theme gives.
   */
  constructor(screens, pack, { sheet, tune }) {
    const { entries } = screens;
    this.screens = screens;
    this.entries = entries;
    this.name = `${pack.name}`;
    document.body.classList.add("listed");
    element("pack-name").textContent = element("ending-name").textContent = pack.name;
    element("pack-author").textContent = pack.author ? say("by %1", pack.author) : "";
    element("ending-text").textContent = pack.ending ?? say("You won every level. Thank you for playing!");
    Object.assign(screens.player.commands, {
      level: (/** @type {string} */ place) => this.#open(Number(place)),
      next: () => this.#next(),
      leave: () => this.#showMap(),
      ending: () => this.#showEnding(),
    });
    screens.onWin = () => this.#offerNext();
    const modes = new Set(entries.map(({ level }) => level.mode ?? "puzzle"));
    const cast = [...modes].map((mode) => sheet.icon(EMBLEMS[mode]));
    cast.splice(cast.length >> 1, 0, Object.assign(sheet.icon(sheet.heroSprite("D")), { className: "hero" }));
    element("cast").append(...cast);
    if (pack.theme) screens.player.menuTune = tune;
    element("pack-progress").textContent = this.#progress;
    screens.player.showMenu("title", "");
  }

  get #cleared() {
    return this.entries.map(({ id }) => saved.get(`cleared:${id}`) === true);
  }

  get #progress() {
    return say("Levels won: %1 of %2", this.#cleared.filter(Boolean).length, this.entries.length);
  }

  /** The place of the level after this one that is to be played, or -1 at the end. */
  get #nextPlace() {
    const here = this.entries.findIndex((entry) => entry === this.screens.entry);
    return here + 1 < this.entries.length && this.#isOpen(here + 1) ? here + 1 : this.#cleared.indexOf(false);
  }

  /** @param {number} place */
  #isOpen(place, cleared = this.#cleared) {
    return cleared[place] || cleared.slice(0, place).filter((isWon) => !isWon).length < OPEN_LEVELS;
  }

  /** @param {number} place */
  #open(place) {
    this.screens.open(this.entries[place]).catch((error) => this.screens.showFailure(error));
  }

  #offerNext() {
    // The win that completes the pack leads to its ending, wherever that level lies.
    this.isCompleted = !this.#cleared.includes(false) && !saved.get(`ended:${this.entries.map(({ id }) => id)}`);
    const next = element("next");
    next.textContent = this.isCompleted || this.#nextPlace < 0 ? say("Finish") : say("Next level");
    next.hidden = false;
    element("again").classList.remove("primary");
  }

  #next() {
    if (this.isCompleted || this.#nextPlace < 0) this.#showEnding();
    else this.#open(this.#nextPlace);
  }

  /** @param {Entry} entry */
  #medalOf(entry) {
    const best = this.screens.bestOf(entry);
    return best && this.screens.medalOf(entry, best.merit);
  }

  #showMap() {
    const { sheet, player } = this.screens;
    const cleared = this.#cleared;
    const stops = this.entries.map((entry, place) => {
      const { level } = entry;
      const medal = this.#medalOf(entry);
      const icon = sheet.icon(medal ? `medal-${medal}` : cleared[place] ? "trophy" : EMBLEMS[level.mode ?? "puzzle"]);
      const button = elementWith("button", { disabled: !this.#isOpen(place, cleared) },
        elementWith("b", {}, `${place + 1}`), icon,
        elementWith("span", { dir: "auto" }, level.name ?? say("Maze %1×%1", level.size)),
        elementWith("small", {}, this.screens.bestOf(entry)?.text ?? ""));
      button.dataset.command = `level ${place}`;
      button.classList.toggle("primary", place === cleared.indexOf(false));
      return elementWith("li", { className: cleared[place] ? "won" : "" }, button);
    });
    element("stops").replaceChildren(...stops);
    element("map-progress").textContent = this.#progress;
    element("see-ending").hidden = cleared.includes(false);
    player.showMenu("map", this.name);
    player.cards.chosen?.scrollIntoView({ block: "nearest" });
  }

  #showEnding() {
    const { sheet, player } = this.screens;
    saved.set(`ended:${this.entries.map(({ id }) => id)}`, true);
    const medals = this.entries.map((entry) => this.#medalOf(entry));
    element("tally").replaceChildren(...["gold", "silver", "bronze"].map((medal) => elementWith("li", {},
      sheet.icon(`medal-${medal}`), `× ${medals.filter((won) => won === medal).length}`)));
    player.showMenu("ending", this.name);
    player.audio.play("medal");
  }
}
