// The club's pack as this guest has it: its levels, what they have won, and how a level's board reads.
/* global EMBLEMS, GAMES, saved, say */
/* exported ClubLevels */
"use strict";

/** @typedef {Entry & {maker?: string}} ClubEntry */

class ClubLevels {
  /** @type {ClubEntry[]} */
  entries = [];
  /** @type {string[]} The ids that the host counts as won. */
  won = [];
  /** @type {WeakMap<Level, ClubEntry>} Of earlier versions too, since the pack may change during a run. */
  #byLevel = new WeakMap();
  /** @type {Map<string, any>} */
  #setups = new Map();
  #screens;
  #rules;

  /** @param {LevelScreens} screens @param {RulesModule} rules An instance that no run is using. */
  constructor(screens, rules) {
    this.#screens = screens;
    this.#rules = rules;
  }

  /** The level in view, unless it is the editor's or the race's. */
  get open() {
    return this.entryOf(this.#screens.player.play);
  }

  /** @param {Play | undefined} play */
  entryOf(play) {
    return play && this.#byLevel.get(play.context.level);
  }

  /** Gives the levels that were not there before. @param {ClubPack} sent */
  take({ pack, entries }) {
    const before = this.entries;
    this.entries = this.#screens.entries = entries.map((entry, place) => {
      const item = pack.levels[place];
      const isRecord = !item.grid && item.level;
      return { ...entry, level: isRecord ? item.level : item, text: isRecord ? item.text : "", theme: pack.theme };
    });
    for (const entry of this.entries) this.#byLevel.set(entry.level, entry);
    // Its medals may have been found since it was opened.
    if (this.open) this.open.medals = this.find(this.open.id)?.medals;
    return before.length > 0 ? this.entries.filter(({ id }) => !before.some((old) => old.id === id)) : [];
  }

  /** @param {string | undefined} id */
  find(id) {
    return this.entries.find((entry) => entry.id === id);
  }

  /** @param {Entry} entry */
  nameOf({ level }) {
    return level.name ?? say("Maze %1×%1", level.size);
  }

  /** A win that still waits to be sent counts too. @param {Entry} entry */
  isWon({ id }) {
    return this.won.includes(id) || saved.get(`cleared:${id}`) === true;
  }

  /** The first that is not won, going on from a level or else from the start. @param {Entry} [from] */
  nextToWin(from) {
    const start = this.entries.findIndex(({ id }) => id === from?.id) + 1;
    return [...this.entries.slice(start), ...this.entries.slice(0, start)].find((entry) => !this.isWon(entry));
  }

  /** Its medal, or the sign of its game. @param {Entry} entry */
  spriteOf(entry) {
    const best = this.#screens.bestOf(entry);
    const medal = best && this.#screens.medalOf(entry, best.merit);
    return medal ? `medal-${medal}` : this.isWon(entry) ? "trophy" : EMBLEMS[entry.level.mode ?? "puzzle"];
  }

  /** A result on a level's board, as its game words it. @param {Entry} entry @param {ClubRow} row */
  scoreText({ id, level }, { score = 0, elapsedTicks = 0 }) {
    if (!this.#setups.has(id)) this.#setups.set(id, this.#rules.loadLevel(level));
    return GAMES[level.mode ?? "puzzle"].scoreText({ score, tick: elapsedTicks }, this.#setups.get(id));
  }

  /** The host has deleted this guest's results, so the page shows none either. */
  forgetWins() {
    this.won = [];
    for (const key of [...saved.keys("best:"), ...saved.keys("cleared:")]) saved.set(key, undefined);
  }
}
