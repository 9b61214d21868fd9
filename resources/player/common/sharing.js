// Passing a win on: as a few lines of text, or as a replay file.
/* global element, elementWith, runCodeOf, saved, say */
/* exported Sharing */
"use strict";

class Sharing {
  /** @type {{replay: SharedReplay, name: string, score: string, medal: string, link: string} | undefined} */
  #win;
  #player = /** @type {HTMLInputElement} */ (element("player-name"));
  #text = /** @type {HTMLTextAreaElement} */ (element("result"));

  /** @param {Player} player */
  constructor(player) {
    this.#player.value = `${saved.get("name") ?? ""}`;
    this.#player.addEventListener("input", () => {
      saved.set("name", this.#player.value);
      this.#writeResult();
    });
    element("send").hidden = !navigator.share;
    Object.assign(player.commands, {
      share: () => player.showOverlay("share"),
      copy: () => this.#copy(),
      // A person who closes the system's dialog has not met an error.
      send: () => navigator.share({ text: this.#text.value }).catch(() => {}),
      save: () => this.#save(),
    });
  }

  get #name() {
    return this.#player.value.trim() || say("A player");
  }

  /** @param {Play} play @param {string} medal @param {string} link */
  offer(play, medal, link) {
    const { id, level } = play.context;
    // A run on a level from a link has no id that the studio could know. The link stands for the level.
    const replay = { ...play.replay, id: link ? "" : id, usedUndo: play.usedUndo, level };
    this.#win = { replay, name: play.name, score: play.scoreText(play.summary), medal, link };
    this.#writeResult();
  }

  /** Ahead of the click, since Safari lets only a click itself write to the clipboard. */
  async #writeResult() {
    if (!this.#win) return;
    const { replay, name, score, medal, link } = this.#win;
    const player = this.#name;
    const code = await runCodeOf({ ...replay, player });
    if (player !== this.#name) return;
    const sign = { gold: " 🥇", silver: " 🥈", bronze: " 🥉" }[medal] ?? "";
    this.#text.value = [say("%1 won “%2”: %3", player, name, score) + sign, link, code].filter(Boolean).join("\n");
    element("share-note").textContent = "";
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#text.value);
      element("share-note").textContent = say("Copied. Send it to the level's author, or to a friend.");
    } catch {
      this.#text.select();
      element("share-note").textContent = say("The result is selected. Copy it from there.");
    }
  }

  #save() {
    if (!this.#win) return;
    const { replay, name } = this.#win;
    const file = { format: "levelcrafter-replay", version: 1, ...replay, id: undefined, player: this.#name };
    const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
    const stem = `${name} ${this.#name}`.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 80);
    elementWith("a", { href, download: `${stem}.replay.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
