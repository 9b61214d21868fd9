// Takes a run to race: typed or pasted, chosen as a file, or dropped on the page.
/* global RulesRefusal, element, readRunCode, say */
/* exported GhostCard */
"use strict";

const MOST_REPLAY_BYTES = 32 * 1024 * 1024;

class GhostCard {
  #screens;

  /** @param {LevelScreens} screens */
  constructor(screens) {
    this.#screens = screens;
    const field = /** @type {HTMLTextAreaElement} */ (element("ghost-text"));
    const chooser = /** @type {HTMLInputElement} */ (element("ghost-file"));
    Object.assign(screens.player.commands, {
      ghost: () => this.#show(""),
      race: () => this.race(field.value),
      browse: () => chooser.click(),
    });
    chooser.addEventListener("change", () => this.#takeFile(chooser.files?.[0]).then(() => (chooser.value = "")));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#takeFile(event.dataTransfer.files[0]);
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      const isInField = event.target instanceof Element && event.target.matches("input, textarea");
      if (!isInField && /LCR1-|"inputs"/.test(text)) this.race(text);
    });
  }

  /** Opens the run's level with its ghost, or says why not. @param {string} text A result or a replay file. */
  async race(text) {
    const elsewhere = say("That run was made on another level, or another version of it.");
    try {
      // A result begins with its player's name, which may begin with anything.
      const replay = /^\s*\{\s*"/.test(text) && /"inputs"/.test(text) ? JSON.parse(text) : await readRunCode(text);
      if (!Array.isArray(replay?.inputs)) return this.#show(say("This holds no result and no replay."));
      const entry = this.#entryOf(replay);
      return entry ? await this.#screens.open(entry, replay) : this.#show(elsewhere);
    } catch (error) {
      const isRefused = error instanceof RulesRefusal;
      return this.#show(isRefused ? elsewhere : say("That is cut short or damaged. Copy all of it again."));
    }
  }

  /** The level that a run was made on, if the page has it. @param {SharedReplay} replay */
  #entryOf({ id, level }) {
    const { entry, entries, player } = this.#screens;
    const open = player.play && entry;
    const known = open ? [open, ...entries] : entries;
    // A level from a link is known by no revision, and some replays hold no level. Then the rules have the last word.
    if (id) return known.find((other) => other.id === id) ?? (open?.link ? open : undefined);
    if (!level) return open;
    const boardOf = (/** @type {Level} */ { grid, size, seed }) => `${grid ?? [size, seed]}`;
    return known.find((other) => boardOf(other.level) === boardOf(level));
  }

  /** @param {File | undefined} file */
  async #takeFile(file) {
    if (file && file.size > MOST_REPLAY_BYTES) this.#show(say("That file is over the limit of 32 MiB."));
    else if (file) await this.race(await file.text());
  }

  /** @param {string} note */
  #show(note) {
    element("ghost-note").textContent = note;
    this.#screens.player.showOverlay("ghost");
  }
}
