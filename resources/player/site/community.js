// A community server's public levels and their leaderboards, as a guest sees them.
/* global EMBLEMS, element, elementWith, say, tableRow */
/* exported Community */
"use strict";

const SERVER_WAIT_MS = 15_000;

class Community {
  /** @type {string | null} */
  #cursor = null;
  #turn = 0;

  /** @param {string} server @param {string} key @param {LevelScreens} screens */
  constructor(server, key, { player, sheet }) {
    this.sheet = sheet;
    this.server = server;
    this.key = key;
    element("community").hidden = false;
    element("search").addEventListener("keydown", (event) => event.key === "Enter" && this.list());
    player.commands.search = () => this.list();
    player.commands.older = () => this.list(this.#cursor);
  }

  /**
   * Throws an Error with a sentence for the player.
   * @param {string} name @param {object} parameters
   */
  async call(name, parameters) {
    const answer = await fetch(`${this.server}/rest/v1/rpc/${name}`, {
      method: "POST",
      headers: { apikey: this.key, "Content-Type": "application/json" },
      body: JSON.stringify(parameters),
      signal: AbortSignal.timeout(SERVER_WAIT_MS),
    }).catch(() => undefined);
    const body = await answer?.json().catch(() => undefined);
    if (!answer || !body) throw new Error(say("The community server does not answer. Try again later."));
    if (!answer.ok || body.refused) throw new Error(say("The community server says: %1", body.message));
    return body;
  }

  /** @param {string | null} cursor Where an earlier list ended, to go on from there. */
  async list(cursor = null) {
    const turn = (this.#turn += 1);
    const search = /** @type {HTMLInputElement} */ (element("search")).value.trim();
    try {
      const page = await this.call("browse_levels", { p_search: search || null, p_limit: 24, p_cursor: cursor });
      if (turn !== this.#turn) return;
      if (!cursor) element("found").replaceChildren();
      element("found").append(...page.rows.map((/** @type {any} */ card) => this.#itemOf(card)));
      this.#cursor = page.next;
      element("older").hidden = !page.next;
      const isEmpty = !element("found").firstChild;
      element("found-note").textContent = isEmpty ? say("No level was found. Try other words.") : "";
    } catch (error) {
      if (turn === this.#turn) element("found-note").textContent = error instanceof Error ? error.message : "";
    }
  }

  /** @param {string} id */
  async showLeaderboard(id) {
    const board = element("leaders");
    try {
      const { rows } = await this.call("level_leaderboard", { p_level_id: id, p_limit: 10 });
      if (board.dataset.level !== id) return;
      board.replaceChildren(...rows.map((/** @type {any} */ { rank, player, score }) => (
        tableRow([`${rank}. ${player.username}`, `${score}`]))));
      if (rows.length === 0) board.append(tableRow([say("Nobody is on the leaderboard yet.")]));
    } catch (error) {
      if (board.dataset.level === id) board.replaceChildren(tableRow([error instanceof Error ? error.message : ""]));
    }
  }

  /** @param {{id: string, name: string, mode: string, author?: {username: string}, rating?: number}} card */
  #itemOf({ id, name, mode, author, rating }) {
    const about = [author && say("by %1", author.username), rating && `★ ${rating.toFixed(1)}`].filter(Boolean);
    const link = elementWith("a", { href: `#level=${encodeURIComponent(id)}` },
      this.sheet.icon(EMBLEMS[mode] ?? "trophy"),
      elementWith("span", { dir: "auto" }, name), elementWith("small", { dir: "auto" }, about.join(" · ")));
    return elementWith("li", {}, link);
  }
}
