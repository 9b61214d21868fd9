// What the club adds round a run: sending it, the level's board, and the place that a win earned.
/* global element, fillClubBoard, randomHex, say, setText */
/* exported ClubRuns */
"use strict";

class ClubRuns {
  /** @type {{level: string, rows: ClubRow[]} | undefined} */
  #board;
  /** @type {{id: string, isInRound: boolean, result?: OutboxResult} | undefined} The win whose card is in view. */
  #win;
  /** When the last run ended, by `Date.now`. */
  endedAt = 0;
  #club;

  /** @param {Club} club */
  constructor(club) {
    this.#club = club;
    club.screens.player.onEnd = (play) => this.#send(play);
    // These belong on cards that every page has.
    element("leaders").closest("table")?.after(element("club-level-board"));
    element("ready").querySelector(".row")?.before(element("club-old-run"));
    element("ready").querySelector(".row")?.append(...element("club-ready-buttons").children);
    element("won").querySelector("h2")?.after(element("club-rank"));
    element("won").querySelector(".row")?.append(...element("club-won-buttons").children);
  }

  /** @param {string} level @param {ClubRow[]} rows */
  takeBoard(level, rows) {
    this.#board = { level, rows };
  }

  /** @param {OutboxItem} item @param {OutboxResult} result */
  settle({ body, isWin }, result) {
    if (this.#win && this.#win.id === body.id) {
      this.#win.result = result;
      // The board that is here knows nothing of this run.
      this.#board = undefined;
    } else if (isWin && result.refusal) {
      this.#club.bar.tell(result.refusal.message);
    }
    if (isWin) this.#club.link.refresh();
  }

  /** @param {ClubState} state */
  fill({ you, board }) {
    const { levels, screens: { sheet } } = this.#club;
    const entry = levels.open;
    element("club-old-run").hidden = element("club-restart").hidden = !this.#isKeptFromBeforeRound();
    const rows = entry && this.#board?.level === entry.id ? this.#board.rows : undefined;
    const ofPack = { sheet, you: you.id, places: 11, figureOf: (/** @type {ClubRow} */ row) => `${row.points}` };
    const ranked = board.filter(({ points }) => points > 0);
    fillClubBoard("club-home-board", ranked, ofPack);
    setText("club-board-title", entry ? levels.nameOf(entry) : say("Standings"));
    element("club-points-note").hidden = Boolean(entry);
    for (const id of ["club-level-board", "club-full-board"]) {
      element(id).classList.toggle("unknown", Boolean(entry && !rows));
    }
    if (!entry) return fillClubBoard("club-full-board", ranked, ofPack);
    const ofLevel = { ...ofPack, figureOf: (/** @type {ClubRow} */ row) => levels.scoreText(entry, row) };
    fillClubBoard("club-level-board", rows ?? [], { ...ofLevel, places: 3 });
    fillClubBoard("club-full-board", rows ?? [], ofLevel);
    setText("club-rank", this.#rankText(rows?.find(({ id }) => id === you.id)));
  }

  /** Whether the level in view is the round's, and would go on with a run that cannot count there. */
  #isKeptFromBeforeRound() {
    const { levels: { open }, round, screens: { player } } = this.#club;
    const since = player.play?.keptSince;
    if (!open || since === undefined) return false;
    return round.idFor(open, Date.now()) !== undefined && round.idFor(open, since) === undefined;
  }

  /** @param {ClubRow | undefined} own On the level's board. */
  #rankText(own) {
    const { outbox, round } = this.#club;
    const result = this.#win?.result;
    // Another tab may have sent it.
    const isWaiting = !result && outbox.waiting.some(([, { body }]) => body.id === this.#win?.id);
    if (isWaiting) return outbox.isDelayed ? say("Kept until the host is back.") : say("Sending…");
    if (result?.refusal) return result.refusal.message;
    if (this.#win?.isInRound && round.ownRow) return say("Your place in the round: %1", round.ownRow.rank);
    const rank = own?.rank ?? result?.answer.rank;
    return rank ? say("Your place on this level: %1", rank) : say("The host has your run.");
  }

  /** @param {Play} play */
  #send(play) {
    const { levels, outbox, round, screens } = this.#club;
    // By the level, since a run is given up when the next has already been opened.
    const entry = levels.entryOf(play);
    if (!entry) return;
    const isWin = play.summary.outcome === "won";
    const body = {
      id: randomHex(12), level: entry.id, replay: { ...play.replay, ...(play.usedUndo && { usedUndo: true }) },
      round: round.idFor(entry, screens.player.beganAt),
    };
    if (play.summary.outcome !== "playing") this.endedAt = Date.now();
    if (isWin) {
      this.#win = { id: body.id, isInRound: body.round !== undefined };
      // In a round the next thing to do is the same level, better.
      const next = round.isRunning && round.entry?.id === entry.id ? undefined : levels.nextToWin(entry);
      element("next").textContent = say("Next level");
      element("next").hidden = !next;
      element("again").classList.toggle("primary", !next);
    }
    outbox.add({ path: "runs", body, isWin });
  }
}
