// Turns keys, the pad, swipes and drags into what the player means.
/* global neighbour, samePoint */
/* exported Controls */
"use strict";

/** @typedef {"confirm" | "retry" | "pause" | "mute" | "moreVents" | "undo" | "redo"} Command */
/**
 * @typedef {object} Intents
 * @property {() => boolean} intercept Offers a press to a screen that waits for any; true if that used it up.
 * @property {(direction: Direction, from?: Point) => void} step With `from`, only if the hero is there by then.
 * @property {(number: number) => void} chooseVent
 * @property {(cell: Point) => void} tap
 * @property {(command: Command) => void} command
 */
/**
 * @typedef {object} Gesture
 * @property {number} pointer
 * @property {Point} anchor Where it began, or where it last counted as a swipe.
 * @property {Point} cell The cell that it began on.
 * @property {Point} [dragged] Where its steps take the hero, if it began on the hero.
 * @property {Direction} [last]
 */

/** By position on the keyboard, so that WASD is a cluster in every layout. @type {Record<string, Direction>} */
const MOVE_KEYS = {
  ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R",
  KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R",
};
/** @type {Record<string, Command>} */
const COMMAND_KEYS = {
  Enter: "confirm", " ": "confirm", Escape: "pause", p: "pause", r: "retry", m: "mute", 0: "moreVents",
  // On a French keyboard Z is where W is, and moves.
  z: "undo", Backspace: "undo", y: "redo",
};
const TICKS_BEFORE_REPEAT = 6;
const TICKS_PER_REPEAT = 3;
const MS_BEFORE_REWIND = 300;
const MS_PER_REWIND = 80;
/** In CSS pixels. */
const SWIPE_LENGTH = 24;

/**
 * The letter on the key, or in a layout with no Latin letters the one at its position.
 * @param {KeyboardEvent} event
 */
function labelOf(event) {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return /^(?:Key|Digit|Numpad)(.)$/.exec(event.code)?.[1].toLowerCase() ?? event.key;
}

/**
 * The directions that lead along an offset, the longer way first.
 * @param {number} dx
 * @param {number} dy
 */
function directionsOf(dx, dy) {
  /** @type {Direction[]} */
  const directions = [];
  if (dx !== 0) directions.push(dx > 0 ? "R" : "L");
  if (dy !== 0) directions.push(dy > 0 ? "D" : "U");
  return Math.abs(dy) > Math.abs(dx) ? directions.reverse() : directions;
}

class Controls {
  /** @type {Map<string | number, Direction>} By key or pointer, in the order of pressing. */
  #held = new Map();
  #ticksToRepeat = 0;
  /** @type {{source: string | number, command: Command, dueAt: number} | undefined} An undo or redo that is held. */
  #rewind;
  /** @type {Gesture | undefined} */
  #gesture;
  /** Whether a pointer, and which keys, went down since the latest card showed. Only those may act on it. */
  #isPointerFresh = false;
  /** @type {Set<string>} */
  #freshKeys = new Set();
  #intents;
  #view;
  #pad;

  /** @param {HTMLElement} boardArea @param {HTMLElement} pad @param {() => BoardView} view @param {Intents} intents */
  constructor(boardArea, pad, view, intents) {
    this.#intents = intents;
    this.#view = view;
    this.#pad = pad;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("pointerdown", () => (this.#isPointerFresh = true), true);
    addEventListener("blur", () => (this.#rewind = undefined));
    addEventListener("pointerdown", (event) => this.#rewindDown(event));
    pad.addEventListener("pointerdown", (event) => this.#padDown(event));
    pad.addEventListener("contextmenu", (event) => event.preventDefault());
    boardArea.addEventListener("pointerdown", (event) => this.#boardDown(event));
    addEventListener("pointermove", (event) => this.#pointerMove(event));
    addEventListener("pointerup", (event) => this.#pointerEnd(event));
    addEventListener("pointercancel", (event) => this.#pointerEnd(event));
    addEventListener("click", (event) => this.#click(event));
    // A clicked button that kept the focus would take Space and Enter from the game.
    addEventListener("mousedown", (event) => this.#buttonOf(event) && event.preventDefault());
  }

  /** Called once a tick: the held direction when it is due again, at our rate and not the keyboard's. */
  repeated() {
    if (this.#held.size === 0 || --this.#ticksToRepeat > 0) return undefined;
    this.#ticksToRepeat = TICKS_PER_REPEAT;
    return [...this.#held.values()].at(-1);
  }

  /** Called once a frame, and not by ticks, since the clock may be held: repeats an undo or redo that is due. */
  repeatRewind() {
    if (!this.#rewind || performance.now() < this.#rewind.dueAt) return;
    this.#rewind.dueAt = performance.now() + MS_PER_REWIND;
    this.#intents.command(this.#rewind.command);
  }

  /** Called as a card shows, so that it takes no press that began before. */
  disarmPresses() {
    this.#isPointerFresh = false;
    this.#freshKeys.clear();
  }

  releaseAll() {
    this.#held.clear();
    this.#gesture = undefined;
    this.#showHeld();
  }

  /** @param {string | number} source @param {Direction} direction */
  #press(source, direction) {
    if (this.#intents.intercept()) return;
    this.#held.set(source, direction);
    this.#ticksToRepeat = TICKS_BEFORE_REPEAT;
    this.#showHeld();
    this.#intents.step(direction);
  }

  /** @param {string | number} source */
  #release(source) {
    if (this.#rewind?.source === source) this.#rewind = undefined;
    if (this.#held.delete(source)) this.#showHeld();
  }

  /** @param {string | number} source @param {Command} command */
  #pressRewind(source, command) {
    this.#rewind = { source, command, dueAt: performance.now() + MS_BEFORE_REWIND };
    this.#intents.command(command);
  }

  #showHeld() {
    const held = new Set(/** @type {Iterable<string | undefined>} */ (this.#held.values()));
    for (const button of this.#pad.querySelectorAll("button")) {
      button.classList.toggle("held", held.has(button.dataset.move));
    }
  }

  /** @param {Event} event */
  #buttonOf(event) {
    return event.target instanceof Element ? event.target.closest("button") : null;
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const direction = MOVE_KEYS[event.code];
    const label = labelOf(event);
    const command = COMMAND_KEYS[label];
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey || (!direction && !command && label.length > 1);
    const forButton = command === "confirm" && this.#buttonOf(event)?.offsetParent;
    const isRewind = command === "undo" || command === "redo";
    if (isRewind && (event.ctrlKey || event.metaKey) && !event.altKey) {
      // These repeat at the keyboard's rate, because macOS reports no release of a key while Command is down.
      event.preventDefault();
      this.#intents.command(event.shiftKey ? "redo" : command);
    }
    if (forBrowser) return;
    if (!event.repeat) this.#freshKeys.add(event.code);
    if (event.repeat || !forButton) event.preventDefault();
    if (event.repeat || forButton) return;
    if (direction) this.#press(event.code, direction);
    else if (isRewind) this.#pressRewind(event.code, command);
    else if (command) this.#intents.command(command);
    else if (!this.#intents.intercept() && /^[1-9]$/.test(label)) this.#intents.chooseVent(Number(label));
  }

  /** @param {KeyboardEvent} event */
  #keyUp(event) {
    // Letting go of Space clicks the button that has the focus.
    if (event.key === " " && !this.#freshKeys.has(event.code)) event.preventDefault();
    this.#release(event.code);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const button = this.#buttonOf(event);
    // A touch clicks whatever is under the finger when it lifts. Keys and screen readers click with a count of 0.
    if (button?.closest(".card") && event.detail > 0 && !this.#isPointerFresh) return;
    const { command, vent, rewind } = button?.dataset ?? {};
    if (command) this.#intents.command(/** @type {Command} */ (command));
    else if (rewind && event.detail === 0) this.#intents.command(/** @type {Command} */ (rewind));
    else if (vent) this.#intents.chooseVent(Number(vent));
  }

  /** @param {PointerEvent} event */
  #rewindDown(event) {
    const command = this.#buttonOf(event)?.dataset.rewind;
    if (command && event.button === 0) this.#pressRewind(event.pointerId, /** @type {Command} */ (command));
  }

  /** @param {PointerEvent} event */
  #padDown(event) {
    const direction = this.#buttonOf(event)?.dataset.move;
    if (direction) this.#press(event.pointerId, /** @type {Direction} */ (direction));
  }

  /** @param {PointerEvent} event */
  #boardDown(event) {
    if (event.button !== 0 || this.#intents.intercept()) return;
    const anchor = { x: event.clientX, y: event.clientY };
    const cell = this.#view().cellAt(anchor);
    const dragged = samePoint(cell, this.#view().run.hero) ? cell : undefined;
    this.#gesture = { pointer: event.pointerId, anchor, cell, dragged };
  }

  /** @param {PointerEvent} event */
  #pointerMove(event) {
    const gesture = this.#gesture;
    if (gesture?.pointer !== event.pointerId) return;
    if (gesture.dragged) this.#drag(gesture, gesture.dragged, event);
    else this.#swipe(gesture, event);
  }

  /** @param {PointerEvent} event */
  #pointerEnd(event) {
    this.#release(event.pointerId);
    const gesture = this.#gesture;
    if (gesture?.pointer !== event.pointerId) return;
    this.#gesture = undefined;
    if (gesture.last || event.type === "pointercancel") return;
    // A flick from the hero may be too short to drag it.
    this.#swipe(gesture, event);
    if (!gesture.last) this.#intents.tap(gesture.cell);
  }

  /**
   * One step however long the swipe is, and one more at each turn.
   * @param {Gesture} gesture
   * @param {PointerEvent} event
   */
  #swipe(gesture, event) {
    const dx = event.clientX - gesture.anchor.x;
    const dy = event.clientY - gesture.anchor.y;
    if (Math.hypot(dx, dy) < SWIPE_LENGTH) return;
    const [direction] = directionsOf(dx, dy);
    if (direction !== gesture.last) this.#intents.step(direction);
    gesture.last = direction;
    gesture.anchor = { x: event.clientX, y: event.clientY };
  }

  /**
   * Walks after the pointer as far as walls allow. It goes by the distance dragged, as the camera may move meanwhile.
   * @param {Gesture} gesture @param {Point} from @param {PointerEvent} event
   */
  #drag(gesture, from, event) {
    const { run, cellSize } = this.#view();
    const x = gesture.cell.x + (event.clientX - gesture.anchor.x) / cellSize;
    const y = gesture.cell.y + (event.clientY - gesture.anchor.y) / cellSize;
    // More than half a cell, so that a finger resting on an edge does not step to and fro.
    const beyond = (/** @type {number} */ offset) => (Math.abs(offset) > 0.65 ? offset : 0);
    for (let at = from; ; ) {
      const ways = directionsOf(beyond(x - at.x), beyond(y - at.y));
      const direction = ways.find((way) => !run.isAlwaysSolid(neighbour(at, way)));
      if (!direction) return;
      // A slide or a shut door leaves the hero elsewhere, and the rest of the drag must not move it blindly.
      this.#intents.step(direction, at);
      at = neighbour(at, direction);
      gesture.dragged = at;
      gesture.last = direction;
    }
  }
}
