// A timed round: its clock, and the card that announces it and gives its result.
/* global clockText, element, fillClubBoard, saved, say, setText */
/* exported ClubRound */
"use strict";

class ClubRound {
  /** @type {ClubRoundState | null} */
  #round = null;
  /** By this browser's clock, which goes on while the host is out of reach. */
  #endsAt = 0;
  #beganAt = 0;
  #club;

  /** @param {Club} club */
  constructor(club) {
    this.#club = club;
  }

  /** The round's level, while there is a round to show. */
  get entry() {
    return this.#club.levels.find(this.#round?.level);
  }

  get isRunning() {
    return Boolean(this.entry) && Date.now() < this.#endsAt;
  }

  get secondsLeft() {
    return Math.max(0, Math.ceil((this.#endsAt - Date.now()) / 1000));
  }

  get ownRow() {
    return this.#round?.board.find(({ id }) => id === this.#club.state?.you.id);
  }

  /** Whether the guest has yet to see its start, or the result of one whose start they saw. */
  get isCardDue() {
    const seen = saved.get("round");
    if (!this.entry) return false;
    return this.isRunning ? seen?.id !== this.#round?.id : seen?.id === this.#round?.id && !seen.isOver;
  }

  markSeen() {
    if (this.#round) saved.set("round", { id: this.#round.id, isOver: !this.isRunning });
  }

  /** @param {ClubRoundState | null} round */
  take(round) {
    const endsAt = Date.now() + (round?.msLeft ?? 0);
    // Each answer is late by another amount, and the clock must not tick to and fro with that.
    const isSame = round && round.id === this.#round?.id;
    this.#endsAt = isSame && endsAt - this.#endsAt < 2000 ? Math.min(this.#endsAt, endsAt) : endsAt;
    // A late answer must not put the start after a run that began in the round.
    this.#beganAt = Math.min(isSame ? this.#beganAt : Infinity, endsAt - 1000 * (round?.seconds ?? 0));
    this.#round = round;
  }

  /** The id of the round that a run counts in, if any. @param {Entry} entry @param {number} beganAt */
  idFor(entry, beganAt) {
    if (!this.#round || !this.isRunning || entry.id !== this.#round.level) return undefined;
    return beganAt >= this.#beganAt ? this.#round.id : undefined;
  }

  fillCard() {
    const { entry, isRunning, ownRow } = this;
    const { levels, screens: { sheet }, state } = this.#club;
    if (!entry || !this.#round || !state) return;
    element("club-round").classList.toggle("over", !isRunning);
    setText("club-round-title", isRunning ? say("Timed round!") : say("The round is over"));
    setText("club-round-level", levels.nameOf(entry));
    sheet.write(/** @type {HTMLCanvasElement} */ (element("club-round-clock")), clockText(this.secondsLeft));
    const noPlace = isRunning ? say("Your best win counts. Try as often as you like.") : say("No win this time.");
    setText("club-round-note", ownRow ? say("Your place in the round: %1", ownRow.rank) : noPlace);
    element("club-round-play").hidden = !isRunning;
    element("club-round-close").classList.toggle("primary", !isRunning);
    const figureOf = (/** @type {ClubRow} */ row) => levels.scoreText(entry, row);
    fillClubBoard("club-round-board", this.#round.board, { sheet, you: state.you.id, places: 5, figureOf });
  }
}
