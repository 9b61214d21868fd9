// One maze of a race: the runners in it, and the figures round it.
/* global MazeDrag, Play, RaceInterpolation, RacePrediction, RaceView, clockText, mazeHelp, say */
/* exported RaceRound */
"use strict";

const RACE_GO_MS = 1500;
const RACE_LAST_SECONDS = 20;

/** The Player does not run it, since a race can be neither paused nor started again. */
class RaceRound extends Play {
  /** @type {Play["pad"]} */
  pad = "stick";
  #room;
  #maze;
  #own;
  #view;
  /** @type {MazeDrag} */
  #drag;
  /** @type {Map<number, RaceInterpolation>} */
  #others = new Map();
  /** @type {Point[]} */
  #unsent = [];
  #cell = -1;

  /** @param {PlayContext} context @param {RaceRoom} room @param {RaceMaze} maze @param {RaceRound} [before] */
  constructor(context, room, maze, before) {
    super(context, maze.setup);
    this.#room = room;
    this.#maze = maze;
    this.number = room.round;
    // A finger may stay down from one maze to the next.
    this.#drag = before ? before.#drag : new MazeDrag();
    this.#own = new RacePrediction(maze, room.phase === "countdown" ? maze.start : undefined);
    this.#view = new RaceView(context, maze.size, maze.setup.walls);
    // After a drop, the ground still shows where one has been.
    if (before?.number === this.number && before.#maze.size === maze.size) this.#view.visited = before.#view.visited;
  }

  get name() {
    return say("Round %1", this.number);
  }

  get countdown() {
    return this.#room.phase === "countdown" ? this.#room.secondsLeft : 0;
  }

  /** Steps one's own runner up to now, and gives the steps that are to be sent. @param {boolean} mayRun */
  run(mayRun) {
    if (mayRun) this.#unsent.push(...this.#own.advance(performance.now(), this.context.controls));
    else this.#own.rest();
    // Steps go in pairs, which halves the server's work. One that no other may follow goes alone.
    return this.#unsent.length >= (this.#own.isPushing ? 2 : 1) ? this.#unsent.splice(0) : [];
  }

  /** @param {RaceSnapshot} snapshot */
  place({ round, taken, places }) {
    const now = performance.now();
    if (round !== (this.number & 0xffff)) return;
    for (const id of this.#others.keys()) if (!places.has(id)) this.#others.delete(id);
    for (const [id, position] of places) {
      const place = this.#maze.inCells(position);
      if (!this.#maze.contains(place)) continue;
      if (id === this.#room.ownId) this.#own.correct(position, taken, now);
      else if (this.#others.has(id)) this.#others.get(id)?.add(place, now);
      else this.#others.set(id, new RaceInterpolation(this.#maze, place, now));
    }
  }

  /** @param {"down" | "move" | "up"} phase @param {Point} point */
  pointer(phase, point) {
    this.context.controls.tilt("board", this.#drag.push(phase, point));
  }

  /** @param {number} now */
  draw(now) {
    const { ownId, players, result } = this.#room;
    /** @param {number} id @param {RacePrediction | RaceInterpolation} runner @param {Point} place */
    const shown = (id, { facing, isMoving }, place) => {
      const { name = "", avatar = "" } = players.get(id) ?? {};
      return { ...place, name, avatar, facing, isMoving, isCrowned: result?.winner === id };
    };
    const others = [...this.#others].map(([id, other]) => {
      other.advance(now);
      return shown(id, other, other.place);
    });
    const place = this.#own.place(now);
    if (!place) return;
    this.#visit(this.#ownPlace);
    this.#view.drawRace(now, shown(ownId, this.#own, place), others, this.countdown);
  }

  figures() {
    const { ownId, players, msRun } = this.#room;
    const steps = this.#maze.stepsToFlag(this.#ownPlace);
    const ahead = [...this.#others.values()].filter((other) => this.#maze.stepsToFlag(other.newest) < steps).length;
    const place = `${ahead + 1}/${this.#others.size + 1}`;
    return [
      { id: "race-place", sprite: "race-maze-flag", title: say("Place"), text: place },
      { id: "time", sprite: "clock", title: say("Time"), text: clockText(msRun / 1000) },
      { id: "race-wins", sprite: "trophy", title: say("Wins"), text: `${players.get(ownId)?.wins ?? 0}` },
    ];
  }

  /** @param {Device} device */
  message(device) {
    const { phase, msRun, secondsLeft } = this.#room;
    if (phase === "countdown") return mazeHelp(device)[0].join(": ");
    if (phase !== "running") return "";
    if (msRun < RACE_GO_MS) return say("Go!");
    if (secondsLeft <= RACE_LAST_SECONDS) return say("The round ends in %1 s.", secondsLeft);
    return say("The first to the flag wins.");
  }

  get #ownPlace() {
    return this.#maze.inCells(this.#own.position ?? this.#maze.start);
  }

  /** @param {Point} place */
  #visit(place) {
    const cell = this.#maze.indexOf(place);
    if (this.#cell >= 0 && cell !== this.#cell) this.context.playSound("step");
    this.#cell = cell;
    this.#view.visited[cell] = 1;
  }
}
