// Keeps runs and hand-ins until the host has answered them. Each has an id by which the host counts a repeat once, so
// it may be sent any number of times, by any tab. Each has a key of its own, so no tab writes over another's.
/* global askClub, saved */
/* exported ClubOutbox */
"use strict";

/** @typedef {{path: "runs" | "levels", body: Record<string, any>, isWin?: boolean}} OutboxItem */
/** @typedef {{answer?: any, refusal?: ClubError}} OutboxResult With neither, the item still waits. */

const OUTBOX_FIRST_RETRY_MS = 1000;
const OUTBOX_LONGEST_RETRY_MS = 15_000;

class ClubOutbox {
  /** Called as an item leaves the outbox, for better or worse. */
  onSettled = (/** @type {OutboxItem} */ _item, /** @type {OutboxResult} */ _result) => {};
  onChange = () => {};
  /** Whether the last attempt failed. Until one does, what waits is not worth a word. */
  isDelayed = false;
  #isSending = false;
  #retryMs = OUTBOX_FIRST_RETRY_MS;
  #timer = 0;
  #wasPutOff = false;
  /** @type {Map<string, (result: OutboxResult) => void>} By key. */
  #askers = new Map();
  /** @type {Map<string, number>} How often each failed while the host answered other requests. */
  #failures = new Map();
  #link;

  /** @param {{readonly status: ClubLinkStatus}} link */
  constructor(link) {
    this.#link = link;
    // Another tab may have added or sent one.
    addEventListener("storage", () => this.onChange());
  }

  /** Oldest first. @returns {[key: string, item: OutboxItem][]} */
  get waiting() {
    return saved.keys("outbox:").flatMap((key) => {
      const item = saved.get(key);
      return item?.body?.id && ["runs", "levels"].includes(item.path) ? [[key, item]] : [];
    });
  }

  /**
   * Stores the item, and tells what came of the first attempt to send it.
   * @param {OutboxItem} item Its body has an id.
   * @returns {Promise<OutboxResult>}
   */
  add(item) {
    const key = `outbox:${Date.now()}:${item.body.id}`;
    saved.set(key, item);
    const result = new Promise((resolve) => this.#askers.set(key, resolve));
    this.send();
    this.onChange();
    return result;
  }

  /** Called whenever the host has answered something else. Only a retry that the host itself put off still waits. */
  resume() {
    if (!this.#timer || !this.#wasPutOff) this.send();
  }

  /** Sends what waits, one after another, until none is left or one fails. */
  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#timer);
    this.#timer = 0;
    let next = this.#next();
    while (next && (await this.#deliver(...next))) next = this.#next();
    this.isDelayed = Boolean(next);
    this.#isSending = false;
    for (const resolve of this.#askers.values()) resolve({});
    this.#askers.clear();
    this.onChange();
  }

  /** A win may be wanted in a round, so lost runs go last. One that keeps failing must not hold up the rest. */
  #next() {
    const delayOf = (/** @type {[string, OutboxItem]} */ [key, item]) => (
      2 * (this.#failures.get(key) ?? 0) + Number(item.path === "runs" && !item.isWin));
    return this.waiting.sort((a, b) => delayOf(a) - delayOf(b)).at(0);
  }

  /** Whether to go on with the next. @param {string} key @param {OutboxItem} item */
  async #deliver(key, item) {
    if (this.#link.status === "shut-out") return false;
    /** @type {OutboxResult} */
    const result = await askClub(item.path, item.body).then((answer) => ({ answer }), (refusal) => ({ refusal }));
    if (result.refusal && !result.refusal.isFinal) {
      if (this.#link.status === "online") this.#failures.set(key, (this.#failures.get(key) ?? 0) + 1);
      this.#wasPutOff = result.refusal.status > 0;
      // At random, so that a room full of phones does not come back all at once.
      const delay = Math.max(result.refusal.retryMs, this.#retryMs * (0.5 + Math.random() / 2));
      this.#timer = setTimeout(() => this.send(), delay);
      this.#retryMs = Math.min(2 * this.#retryMs, OUTBOX_LONGEST_RETRY_MS);
      return false;
    }
    this.#retryMs = OUTBOX_FIRST_RETRY_MS;
    this.#failures.delete(key);
    saved.set(key, undefined);
    this.onSettled(item, result);
    this.#askers.get(key)?.(result);
    this.#askers.delete(key);
    return true;
  }
}
