// The rules play a whole move within one tick. This spreads its events over time, so that a player can follow them.
/* global between, clamp, directionsOf, partsOf */
/* exported RunAnimation */
"use strict";

/** @typedef {{from: Point, to: Point, start: number, end: number}} Leg One cell of a way. */
/** @typedef {{name: string, cell: Point, start: number, shrinks: boolean}} Effect It plays its frames, or shrinks. */

const STEP_MS = 90;
const SLIDE_CELL_MS = 60;
/** A longer slide goes faster, since the dangers do not wait for it. */
const LONGEST_SLIDE_MS = 900;
const BEAM_CHANGE_MS = 120;
/** After these, gates, blocks or beams may be different. */
const SCENERY_EVENTS = new Set(["push", "crateSlide", "crateFall", "crateExplosion", "switch", "door"]);
/** These have the hero's cell, and come last whenever they happened. */
const CLOSING_EVENTS = new Set(["gatesOpen", "gatesClose", "coinDoorsOpen", "exitOpen"]);

/** The sounds whose names are not those of their events. @type {Record<string, string>} */
const EVENT_SOUNDS = { slide: "iceSlide", belt: "beltRide", vent: "teleport", target: "targetFilled" };

/**
 * The leg that is being gone along, or the nearest in time.
 * @param {Leg[]} way @param {number} now
 */
function legAt(way, now) {
  return way.find((leg) => now < leg.end) ?? way[way.length - 1];
}

/** @param {Leg[]} way @param {number} now */
function placeOn(way, now) {
  const { from, to, start, end } = legAt(way, now);
  return between(from, to, (now - start) / (end - start));
}

/** @param {Beam} beam */
function lengthOfBeam([x, y, endX, endY]) {
  return Math.abs(endX - x) + Math.abs(endY - y);
}

/** What is to be seen of a run, which may be a moment behind it. */
class RunAnimation {
  /** @type {Direction} */
  facing = "D";
  /** When the latest move has been seen. */
  endsAt = -Infinity;
  /** Whether the win or the death has been reached. */
  showsEnd = false;
  /** @type {Set<string>} */
  solidTiles = new Set();
  /** @type {Effect[]} */
  effects = [];
  /** @type {Leg[]} */
  #heroWay = [];
  /** @type {Leg[]} */
  #crateWay = [];
  /** @type {number | undefined} The cell on which the moving crate will stop, unless it is lost. */
  #crateGoal;
  #slides = false;
  /** @type {Map<number, string>} Tiles that are gone, but not yet seen to go. */
  #oldTiles = new Map();
  /** @type {{at: number, act: (at: number) => void, sound: string}[]} The last is the next. */
  #cues = [];
  /** Whether gates, blocks and beams are shown as they are in the run. */
  #followsScenery = true;
  /** @type {Beam[]} */
  #beams = [];
  /** @type {Beam[]} */
  #oldBeams = [];
  #beamsChangedAt = -Infinity;
  #playSound;

  /** @param {Run} run @param {(sound: string) => void} playSound */
  constructor(run, playSound) {
    this.run = run;
    this.#playSound = (/** @type {string} */ name) => playSound(EVENT_SOUNDS[name] ?? name);
    this.reset();
  }

  /** Shows the run as it is, after it has jumped to another tick. */
  reset() {
    this.#cues = [];
    this.effects = [];
    this.showsEnd = false;
    this.#followsScenery = true;
    this.#oldBeams = this.#beams = this.run.beams;
    this.finish();
  }

  /** Skips the rest of a move. Called before the run plays the next. */
  finish() {
    const now = performance.now();
    for (const cue of this.#cues) cue.at = Math.min(cue.at, now);
    this.update(now);
    this.#heroWay = [];
    this.#crateWay = [];
    this.#crateGoal = undefined;
    this.#oldTiles.clear();
    this.endsAt = -Infinity;
  }

  /**
   * Begins to show the tick that the run has just played.
   * @param {TickReport} report @param {number} now
   */
  show({ hasMoved, events, replaced }, now) {
    if (hasMoved) {
      this.#oldTiles = replaced;
      this.#plan(events, now);
    } else {
      for (const { name } of events) this.#playSound(name);
    }
    if (this.run.isOver) {
      const isBeam = this.run.killer.startsWith("laser");
      this.endsAt = Math.max(this.endsAt, now) + (isBeam ? BEAM_CHANGE_MS : 0);
      const sound = this.run.outcome === "won" ? "win" : this.run.killer === "pit" ? "fall" : "explosion";
      this.#cues.unshift({ at: this.endsAt, act: (at) => this.#showEnd(at), sound: isBeam ? "beam" : sound });
    }
    this.update(now);
  }

  /**
   * Catches up with the time.
   * @param {number} now
   */
  update(now) {
    const sounds = new Set();
    while ((this.#cues.at(-1)?.at ?? Infinity) <= now) {
      const [cue] = this.#cues.splice(-1);
      cue.act(cue.at);
      if (cue.sound) sounds.add(cue.sound);
    }
    for (const sound of sounds) this.#playSound(sound);
    if (this.#followsScenery) this.#followScenery(now);
  }

  /** @param {number} now */
  isSliding(now) {
    return this.#slides && now < this.endsAt;
  }

  /** @param {number} now */
  heroAt(now) {
    return this.#heroWay.length > 0 ? placeOn(this.#heroWay, now) : this.run.hero;
  }

  /** @param {number} now */
  isStepping(now) {
    return now < (this.#heroWay[0]?.end ?? -Infinity);
  }

  /**
   * Where the crate is that is on its way, if one is.
   * @param {number} now
   */
  movingCrateAt(now) {
    return this.#crateWay.length > 0 ? placeOn(this.#crateWay, now) : undefined;
  }

  /** @param {number} x @param {number} y */
  hasRestingCrate(x, y) {
    const cell = this.run.indexOf(x, y);
    return this.run.crates.has(cell) && cell !== this.#crateGoal;
  }

  /** @param {number} x @param {number} y */
  tileAt(x, y) {
    return this.#oldTiles.get(this.run.indexOf(x, y)) ?? this.run.tileAt(x, y);
  }

  /**
   * Tells `visit` each laser's cell and way, and how many cells its beam covers while it grows or shrinks.
   * @param {number} now @param {(laser: Point, step: Point, length: number) => void} visit
   */
  forEachBeam(now, visit) {
    const share = clamp((now - this.#beamsChangedAt) / BEAM_CHANGE_MS, 0, 1);
    this.#beams.forEach((beam, index) => {
      const old = this.#oldBeams[index];
      const [was, is] = [lengthOfBeam(old), lengthOfBeam(beam)];
      const [x, y, endX, endY] = is > 0 ? beam : old;
      const length = Math.round(was + (is - was) * share);
      if (length > 0) visit({ x, y }, { x: Math.sign(endX - x), y: Math.sign(endY - y) }, length);
    });
  }

  /** @param {number} now */
  #followScenery(now) {
    const { beams, solidTiles } = this.run;
    this.solidTiles = solidTiles;
    if (beams === this.#beams) return;
    if (beams.some((beam, index) => lengthOfBeam(beam) !== lengthOfBeam(this.#beams[index]))) {
      this.#oldBeams = this.#beams;
      this.#beamsChangedAt = now;
    }
    this.#beams = beams;
  }

  /** @param {RunEvent[]} events @param {number} now */
  #plan(events, now) {
    const slidCells = events.filter(({ name }) => name === "slide" || name === "crateSlide").length;
    const slideMs = Math.min(SLIDE_CELL_MS, LONGEST_SLIDE_MS / slidCells);
    const names = new Set(events.map(({ name }) => name));
    const cues = [];
    let time = now;
    let sceneryAt = now + STEP_MS / 2;
    let previous = "";
    for (const event of events) {
      const { name, cell, from } = event;
      if (name === "step" || name === "push") {
        time = now + STEP_MS;
        (name === "step" ? this.#heroWay : this.#crateWay).push({ from, to: cell, start: now, end: time });
      } else if (name === "slide" || name === "crateSlide") {
        (name === "slide" ? this.#heroWay : this.#crateWay).push({ from, to: cell, start: time, end: time + slideMs });
        time += slideMs;
      } else if (name === "bump") {
        this.#heroWay.push({ from: between(from, cell, 1 / 4), to: from, start: now, end: now + STEP_MS });
      }
      if (SCENERY_EVENTS.has(name) || (name === "coin" && names.has("coinDoorsOpen"))) sceneryAt = time;
      // With no crate to press it, the plate is under the hero where it stops.
      if (name === "gatesOpen" && !names.has("push")) sceneryAt = time;
      const isLeg = ["step", "push", "slide", "crateSlide"].includes(name);
      const legStart = name === "step" || name === "push" ? now : time - slideMs;
      const at = isLeg ? legStart : CLOSING_EVENTS.has(name) ? sceneryAt : time;
      // A slide sounds once, and not for each cell.
      const own = name === "slide" && this.run.tileAt(from.x, from.y).startsWith("belt") ? "belt" : name;
      const sound = own === previous && isLeg ? "" : own;
      cues.push({ at, act: (/** @type {number} */ due) => this.#showEvent(event, due), sound });
      if (isLeg) previous = own;
    }

    const crateEnd = this.#crateWay.at(-1);
    if (crateEnd) {
      const isLost = names.has("crateFall") || names.has("crateExplosion");
      this.#crateGoal = isLost ? undefined : this.run.indexOf(crateEnd.to.x, crateEnd.to.y);
      cues.push({ at: crateEnd.end, act: () => this.#restCrate(), sound: "" });
    }
    cues.push({ at: sceneryAt, act: () => (this.#followsScenery = true), sound: "" });
    this.#followsScenery = false;
    this.#cues = cues.sort((a, b) => a.at - b.at).reverse();
    this.#slides = slidCells > 0;
    this.endsAt = Math.max(time, sceneryAt);
  }

  #restCrate() {
    this.#crateWay = [];
    this.#crateGoal = undefined;
  }

  /** @param {RunEvent} event @param {number} start */
  #showEvent({ name, cell, from }, start) {
    const index = this.run.indexOf(cell.x, cell.y);
    const [oldTile, oldFloor = "empty"] = partsOf(this.tileAt(cell.x, cell.y));
    const add = (/** @type {string} */ sprite, shrinks = false, at = cell) =>
      this.effects.push({ name: sprite, cell: at, start, shrinks });
    if (name === "step" || name === "slide" || name === "bump") {
      [this.facing] = directionsOf(cell.x - from.x, cell.y - from.y);
    } else if (name === "vent") {
      this.facing = "D";
      add("sparkle", false, from);
      add("sparkle");
    } else if (name === "coin" || name === "key") {
      this.#oldTiles.set(index, oldFloor);
      add("sparkle");
    } else if (name === "target") {
      add("sparkle");
    } else if (name === "switch") {
      const isRaised = this.solidTiles.has("blockUp");
      this.solidTiles = new Set(this.solidTiles).add(isRaised ? "blockDown" : "blockUp");
      this.solidTiles.delete(isRaised ? "blockUp" : "blockDown");
    } else if (name === "door" || name === "collapse") {
      this.#oldTiles.delete(index);
      add(oldTile, true);
    } else if (name === "crateFall" || name === "crateExplosion") {
      this.#oldTiles.delete(index);
      if (name === "crateFall") add("pit", true);
      add(name === "crateFall" ? "crate" : "explosion", name === "crateFall");
    }
  }

  /** @param {number} start */
  #showEnd(start) {
    const { outcome, killer, hero } = this.run;
    this.showsEnd = true;
    const name = outcome === "won" ? "sparkle" : killer === "pit" ? "hero" : "explosion";
    this.effects.push({ name, cell: hero, start, shrinks: name === "hero" });
  }
}
