// Turns keys, buttons and pointers into what the player means.
/* global STEPS, element */
/* exported Controls */
"use strict";

/**
 * @typedef {object} Intents
 * @property {() => boolean} intercept Offers a press to a screen that waits for any; true if that used it up.
 * @property {(control: Control) => void} press
 * @property {(phase: "down" | "move" | "up", point: Point) => void} pointer
 * @property {(command: string) => void} command
 * @property {(direction: Direction) => boolean} moveFocus True if a card took it.
 * @property {() => boolean} takesAction Whether Space is the game's action now.
 */

/** By position on the keyboard, so that WASD is a cluster in every layout. @type {Record<string, Direction>} */
const MOVE_KEYS = {
  ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R",
  KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R",
};
/** @type {Record<string, string>} */
const COMMAND_KEYS = {
  Enter: "confirm", " ": "confirm", Escape: "pause", p: "pause", r: "retry", m: "mute", h: "help",
  // On a French keyboard Z is where W is, and moves.
  z: "undo", Backspace: "undo", y: "redo",
};
const MS_BEFORE_REWIND = 300;
const MS_PER_REWIND = 80;

/**
 * The letter on the key, or in a layout with no Latin letters the one at its position.
 * @param {KeyboardEvent} event
 */
function labelOf(event) {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return /^(?:Key|Digit|Numpad)(.)$/.exec(event.code)?.[1].toLowerCase() ?? event.key;
}

class Controls {
  /** @type {Device} The one that was used last. */
  device = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  /** @type {Map<string | number, Control>} By key, pointer or button, in the order of pressing. */
  #held = new Map();
  /** @type {Map<string | number, Point>} */
  #sticks = new Map();
  /** @type {{source: string | number, command: string, dueAt: number} | undefined} An undo or redo that is held. */
  #rewind;
  /** @type {number | undefined} The pointer that is down on the board. */
  #onBoard;
  /** Whether a pointer, and which keys, went down since the latest card showed. Only those may act on it. */
  #isPointerFresh = false;
  /** @type {Set<string>} */
  #freshKeys = new Set();

  /** @param {Intents} intents */
  constructor(intents) {
    this.intents = intents;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event));
    addEventListener("pointerdown", (event) => this.#pointerDown(event), true);
    addEventListener("pointermove", (event) => this.#boardPointer("move", event));
    addEventListener("pointerup", (event) => this.#pointerEnd(event));
    addEventListener("pointercancel", (event) => this.#pointerEnd(event));
    addEventListener("blur", () => this.releaseAll());
    addEventListener("click", (event) => this.#click(event));
    // A clicked button that kept the focus would take Space and Enter from the game.
    addEventListener("mousedown", (event) => this.#buttonOf(event) && event.preventDefault());
    // Safari zooms on two fingers whatever the style says, and a long press would open a menu.
    addEventListener("gesturestart", (event) => event.preventDefault());
    addEventListener("contextmenu", (event) => {
      if (this.device === "touch" && !this.#isTyping(event)) event.preventDefault();
    });
    this.use(this.device);
  }

  /** The latest is last. */
  get held() {
    return [...this.#held.values()];
  }

  /** Where a stick or else the held directions push, up to a length of about 1. */
  get push() {
    const stick = [...this.#sticks.values()].at(-1);
    const steps = [...new Set(this.held)].flatMap((control) => (control === "A" ? [] : [STEPS[control]]));
    return stick ?? steps.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 });
  }

  /** @param {Device} device */
  use(device) {
    this.device = document.body.dataset.device = device;
    // The pad stays once a finger has been seen, or the board would jump whenever a key was pressed.
    if (device === "touch") document.body.classList.add("touch");
  }

  /** Called once a frame, and not by ticks, since the clock may be held: repeats an undo or redo that is due. */
  repeatRewind() {
    if (!this.#rewind || performance.now() < this.#rewind.dueAt) return;
    this.#rewind.dueAt = performance.now() + MS_PER_REWIND;
    this.intents.command(this.#rewind.command);
  }

  /** Called as a card shows, so that it takes no press that began before. */
  disarmPresses() {
    this.#isPointerFresh = false;
    this.#freshKeys.clear();
  }

  releaseAll() {
    this.#rewind = undefined;
    this.releaseMoves();
  }

  releaseMoves() {
    this.#held.clear();
    this.#sticks.clear();
    this.#onBoard = undefined;
    this.#showHeld();
  }

  /** @param {string | number} source @param {Control} control */
  press(source, control) {
    if (this.#held.get(source) === control || (control !== "A" && this.intents.moveFocus(control))) return;
    if (this.intents.intercept()) return;
    this.#held.delete(source);
    this.#held.set(source, control);
    this.#showHeld();
    this.intents.press(control);
  }

  /** @param {string | number} source @param {Point} push */
  tilt(source, push) {
    this.#sticks.set(source, push);
  }

  /** @param {string | number} source */
  release(source) {
    if (this.#rewind?.source === source) this.#rewind = undefined;
    this.#sticks.delete(source);
    if (this.#held.delete(source)) this.#showHeld();
  }

  /** @param {string | number} source @param {string} command */
  pressCommand(source, command) {
    if (command === "undo" || command === "redo") {
      this.#rewind = { source, command, dueAt: performance.now() + MS_BEFORE_REWIND };
    }
    this.intents.command(command);
  }

  #showHeld() {
    const held = new Set(/** @type {(string | undefined)[]} */ (this.held));
    for (const button of element("pad").querySelectorAll("button")) {
      button.classList.toggle("held", held.has(button.dataset.move));
    }
  }

  /** @param {Event} event */
  #buttonOf(event) {
    return event.target instanceof Element ? event.target.closest("button") : null;
  }

  /** @param {Event} event */
  #isTyping(event) {
    return event.target instanceof Element && event.target.matches("input, textarea");
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (this.#isTyping(event) && event.key !== "Escape") return;
    const label = labelOf(event);
    const control = label === " " && this.intents.takesAction() ? "A" : MOVE_KEYS[event.code];
    const command = control ? undefined : COMMAND_KEYS[label];
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey || (!control && !command && label.length > 1);
    const { target } = event;
    const focused = target instanceof HTMLElement && target.matches("button, a") && target.offsetParent;
    const forButton = command === "confirm" && focused;
    if ((command === "undo" || command === "redo") && (event.ctrlKey || event.metaKey) && !event.altKey) {
      // These repeat at the keyboard's rate, because macOS reports no release of a key while Command is down.
      event.preventDefault();
      this.intents.command(event.shiftKey ? "redo" : command);
    }
    if (forBrowser) return;
    this.use("keys");
    if (!event.repeat) this.#freshKeys.add(event.code);
    if (event.repeat || !forButton) event.preventDefault();
    if (event.repeat || forButton) return;
    if (control) this.press(event.code, control);
    else if (command) this.pressCommand(event.code, command);
    else if (!this.intents.intercept() && /^\d$/.test(label)) this.intents.command(label);
  }

  /** @param {KeyboardEvent} event */
  #keyUp(event) {
    // Letting go of Space clicks the button that has the focus.
    if (event.key === " " && !this.#freshKeys.has(event.code)) event.preventDefault();
    this.release(event.code);
  }

  /** @param {PointerEvent} event */
  #pointerDown(event) {
    this.#isPointerFresh = true;
    if (event.pointerType === "touch") this.use("touch");
    if (event.button !== 0 || !(event.target instanceof Element) || event.target.closest(".card")) return;
    const button = this.#buttonOf(event);
    // These act as they go down, since a second finger makes no click.
    if (button?.dataset.command) this.pressCommand(event.pointerId, button.dataset.command);
    if (button || !event.target.closest("#board-area, footer") || this.intents.intercept()) return;
    if (!event.target.closest("#board-area")) return;
    this.#onBoard = event.pointerId;
    this.#boardPointer("down", event);
  }

  /** @param {"down" | "move" | "up"} phase @param {PointerEvent} event */
  #boardPointer(phase, event) {
    if (this.#onBoard === event.pointerId) this.intents.pointer(phase, { x: event.clientX, y: event.clientY });
  }

  /** @param {PointerEvent} event */
  #pointerEnd(event) {
    this.release(event.pointerId);
    if (event.type === "pointerup") this.#boardPointer("up", event);
    if (this.#onBoard !== event.pointerId) return;
    this.#onBoard = undefined;
    this.release("board");
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const button = this.#buttonOf(event);
    // A touch clicks whatever is under the finger when it lifts. Keys and screen readers click with a count of 0.
    const counts = event.detail === 0 || (this.#isPointerFresh && button?.closest(".card"));
    if (counts && button?.dataset.command) this.intents.command(button.dataset.command);
  }
}
