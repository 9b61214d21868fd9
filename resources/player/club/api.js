// Requests to the club's host, and its refusals in the guest's words. docs/club-protocol.md describes both.
/* global saved, say */
/* exported ClubError, askClub, clubToken, randomHex */
"use strict";

/**
 * @typedef {{rank: number, id: number, nickname: string, hero: string, points: number, won?: number, score?: number,
 *   elapsedTicks?: number}} ClubRow
 * @typedef {{id: number, level: string, seconds: number, msLeft: number, board: ClubRow[]}} ClubRoundState
 * @typedef {{id: string, name: string, status: string}} ClubHandIn
 * @typedef {object} ClubState
 * @property {{id: number, nickname: string, hero: string}} you
 * @property {string} name
 * @property {number} packVersion
 * @property {number} guests
 * @property {ClubRow[]} board
 * @property {ClubRow[]} levelBoard
 * @property {ClubRoundState | null} round
 * @property {{url: string} | null} race
 * @property {string[]} won
 * @property {ClubHandIn[]} handIns
 */

const CLUB_ANSWER_MS = 15_000;

/** Besides the host's codes there are "offline", for no answer, and "other-club", for a room code that is refused. */
class ClubError extends Error {
  /** @param {string} code @param {{status?: number, detail?: string, retryMs?: number}} more */
  constructor(code, { status = 0, detail = "", retryMs = 0 } = {}) {
    super(ClubError.textOf(code, detail));
    this.code = code;
    this.status = status;
    this.retryMs = retryMs;
  }

  /** Whether the host knows this guest no more, or not under this address. */
  get isShutOut() {
    return ["unknown-guest", "removed", "other-club", "other-origin"].includes(this.code);
  }

  /** Whether the same request would be refused again at any time. */
  get isFinal() {
    return this.status >= 400 && this.status < 500 && ![408, 429].includes(this.status) && !this.isShutOut;
  }

  /** @param {string} code @param {string} detail The host's own English. */
  static textOf(code, detail) {
    const busy = say("The host is busy. Try again in a moment.");
    /** @type {Record<string, string>} */
    const texts = {
      "offline": say("The host does not answer. Check that you are on the club's network."),
      "other-club": say("This club has closed, or has another code now."),
      "other-origin": say("Open the club at the address that the host shows."),
      "bad-nickname": say("Type a nickname first."),
      "unknown-guest": say("The host has no record of you any more. Join again."),
      "removed": say("The host has removed you from this club."),
      "locked": say("The host has locked this club, so nobody new can join."),
      "full": say("This club is full."),
      "unknown-level": say("This level is no longer in the club's pack."),
      "duplicate-level": say("This board is in the pack already, or has been handed in."),
      "too-many-levels": say("You have handed in as many levels as you can for now."),
      "too-many-runs": say("You have sent as many runs as a club keeps."),
      "too-large": say("This is too large to send."),
      "not-won": say("Win your level before you hand it in."),
      "too-frequent": busy,
      "busy": busy,
      "not-stored": busy,
    };
    return Object.hasOwn(texts, code) ? texts[code] : say("The host refused this: %1", detail || code);
  }
}

/** A page on a LAN is no secure context, so it has no `crypto.randomUUID`. @param {number} bytes */
function randomHex(bytes) {
  return [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Stands for this guest. It is kept before it is first used, so a join that is repeated makes no second guest. */
function clubToken() {
  if (!/^[\da-f]{32}$/.test(saved.get("token"))) saved.set("token", randomHex(16));
  return /** @type {string} */ (saved.get("token"));
}

/**
 * Gives the host's answer, or throws a ClubError.
 * @param {string} path @param {object} [body]
 * @returns {Promise<any>}
 */
async function askClub(path, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), CLUB_ANSWER_MS);
  const headers = { Authorization: `Bearer ${clubToken()}`, ...(body && { "Content-Type": "application/json" }) };
  const request = { headers, signal: patience.signal, ...(body && { method: "POST", body: JSON.stringify(body) }) };
  try {
    const response = await fetch(path, { ...request, cache: "no-store" });
    const { status } = response;
    const retryMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
    // What is not JSON is the page that asks for a code, or comes from something that stands in the host's place.
    if (!response.headers.get("Content-Type")?.includes("json")) {
      throw new ClubError(status === 403 ? "other-club" : "offline", { retryMs });
    }
    const answer = await response.json();
    if (response.ok) return answer;
    throw new ClubError(`${answer.error}`, { status, detail: answer.message, retryMs });
  } catch (error) {
    throw error instanceof ClubError ? error : new ClubError("offline");
  } finally {
    clearTimeout(timer);
  }
}
