// Keeps asking the host how things stand, and fetches the pack whenever it has changed.
/* global ClubError, askClub */
/* exported ClubLink */
"use strict";

/** @typedef {"connecting" | "online" | "offline" | "shut-out"} ClubLinkStatus */
/** @typedef {{id: string, medals?: [number, number], maker?: string}} ClubPackEntry */
/** @typedef {{version: number, pack: any, entries: ClubPackEntry[]}} ClubPack */

const CLUB_POLL_MS = 2000;
/** A wrong code counts as a guess, and too many would keep this phone out of the next club. */
const CLUB_SHUT_OUT_POLL_MS = 30_000;

class ClubLink {
  /** @type {ClubLinkStatus} */
  status = "connecting";
  /** Comes before the state that goes with it. */
  onPack = (/** @type {ClubPack} */ _pack) => {};
  /** `place` is where the guest was when it was asked for. */
  onState = (/** @type {ClubState} */ _state, /** @type {string} */ _place) => {};
  onFailure = (/** @type {ClubError} */ _error) => {};
  #placeNow;
  /** @type {number | undefined} */
  #packVersion;
  #timer = 0;
  /** Only the answer to the latest request is used. It is 0 while nothing is asked. */
  #turn = 0;
  #turns = 0;

  /** @param {() => string} placeNow */
  constructor(placeNow) {
    this.#placeNow = placeNow;
    addEventListener("online", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  start() {
    this.status = "connecting";
    this.#ask();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#turn = 0;
  }

  /** Asks now, since something has changed. */
  refresh() {
    if (this.#turn && this.status !== "shut-out") this.#ask();
  }

  async #ask() {
    clearTimeout(this.#timer);
    const turn = (this.#turn = this.#turns += 1);
    const place = this.#placeNow();
    const answers = await this.#fetch(place).catch((/** @type {ClubError} */ error) => error);
    if (turn !== this.#turn) return;
    const failure = answers instanceof ClubError ? answers : undefined;
    this.status = !failure ? "online" : failure.isShutOut ? "shut-out" : "offline";
    const delay = Math.max(failure?.isShutOut ? CLUB_SHUT_OUT_POLL_MS : CLUB_POLL_MS, failure?.retryMs ?? 0);
    // A hidden tab waits until it is shown, or it would tell the host of another place than the tab in use.
    this.#timer = setTimeout(() => (!document.hidden || failure?.isShutOut) && this.#ask(), delay);
    if (answers instanceof ClubError) return this.onFailure(answers);
    if (answers.pack) {
      this.#packVersion = answers.pack.version;
      this.onPack(answers.pack);
    }
    this.onState(answers.state, place);
  }

  /** @param {string} place @returns {Promise<{state: ClubState, pack?: ClubPack}>} */
  async #fetch(place) {
    const state = await askClub(`state?level=${encodeURIComponent(place)}`);
    if (state.packVersion === this.#packVersion) return { state };
    const askedAt = Date.now();
    const pack = await askClub("pack");
    if (state.round) state.round.msLeft = Math.max(0, state.round.msLeft - (Date.now() - askedAt));
    return { state, pack };
  }
}
