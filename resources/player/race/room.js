// What the server has said of a room.
/* exported RaceRoom */
"use strict";

/** @typedef {{id: number, name: string, avatar: string, wins: number, present: boolean}} RacePlayer */

const RACE_PHASES = ["lobby", "countdown", "running", "results"];

class RaceRoom {
  ownId = 0;
  /** @type {Map<number, RacePlayer>} In the order of joining. */
  players = new Map();
  lead = { leader: 0, size: 0 };
  phase = "lobby";
  round = 0;
  /** @type {{round: number, winner: number, name: string, ms: number} | undefined} */
  result;
  #times = { msLeft: 0, msRun: 0, toldAt: 0 };

  get isLeader() {
    return this.ownId !== 0 && this.lead.leader === this.ownId;
  }

  /** Most wins first, then in the order of joining. */
  get standings() {
    return [...this.players.values()].sort((a, b) => b.wins - a.wins);
  }

  /** Of the phase, rounded up. */
  get secondsLeft() {
    return Math.max(1, Math.ceil((this.#times.msLeft - (performance.now() - this.#times.toldAt)) / 1000));
  }

  get msRun() {
    return this.#times.msRun + (this.phase === "running" ? performance.now() - this.#times.toldAt : 0);
  }

  /** @param {any} message */
  hear(message) {
    const { type, ...fields } = message;
    if (type === "welcome") {
      this.ownId = fields.id;
      this.players.clear();
      for (const player of fields.players) this.#note(player);
      this.lead = fields.lead;
      this.result = fields.result;
      this.#enter(fields.stage);
    } else if (type === "player") {
      this.#note(fields);
    } else if (type === "left") {
      this.players.delete(fields.id);
    } else if (type === "lead") {
      this.lead = fields;
    } else if (type === "stage") {
      this.#enter(fields);
    } else if (type === "result") {
      this.result = fields;
    }
  }

  /** @param {RacePlayer} player */
  #note({ id, name, avatar, wins, present }) {
    this.players.set(id, { id, name: `${name}`, avatar: `${avatar}`, wins: Number(wins), present });
  }

  /** @param {{phase: string, round: number, msLeft: number, msRun: number}} stage */
  #enter({ phase, round, msLeft, msRun }) {
    if (!RACE_PHASES.includes(phase)) throw new RangeError("There is no such phase.");
    this.phase = phase;
    this.round = round;
    this.#times = { msLeft, msRun, toldAt: performance.now() };
  }
}
