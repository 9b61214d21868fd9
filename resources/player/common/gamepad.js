// Gamepads with the browser's standard layout. Nothing is polled until one is plugged in.
/* global directionsOf */
/* exported followGamepads */
"use strict";

/** @type {Record<number, Direction>} */
const GAMEPAD_DIRECTIONS = { 12: "U", 13: "D", 14: "L", 15: "R" };
/** @type {Record<number, string>} */
const GAMEPAD_COMMANDS = { 1: "back", 2: "more", 3: "retry", 4: "undo", 5: "redo", 8: "help", 9: "pause" };
/** A stick takes a direction beyond the first, and keeps it down to the second. */
const STICK_PRESS = 0.5;
const STICK_RELEASE = 0.3;

/** @param {Controls} controls @param {() => void} unplugged */
function followGamepads(controls, unplugged) {
  /** @type {Map<string, string>} What each button or stick is doing. */
  const down = new Map();
  let frame = 0;

  /** @param {string} source @param {string | undefined} now @param {() => void} press */
  function follow(source, now, press) {
    if (down.get(source) === now) return;
    controls.release(source);
    if (now === undefined) {
      down.delete(source);
      return;
    }
    down.set(source, now);
    controls.use("gamepad");
    press();
  }

  /** @param {Gamepad} pad */
  function read(pad) {
    pad.buttons.forEach(({ pressed }, button) => {
      const source = `pad ${pad.index} ${button}`;
      follow(source, pressed ? "down" : undefined, () => {
        if (button in GAMEPAD_DIRECTIONS) controls.press(source, GAMEPAD_DIRECTIONS[button]);
        else if (button in GAMEPAD_COMMANDS) controls.pressCommand(source, GAMEPAD_COMMANDS[button]);
        else if (button === 0 && controls.intents.takesAction()) controls.press(source, "A");
        else if (button === 0) controls.intents.command("activate");
      });
    });
    const [x = 0, y = 0] = pad.axes;
    const source = `pad ${pad.index} stick`;
    const length = Math.hypot(x, y);
    const [direction] = length > (down.has(source) ? STICK_RELEASE : STICK_PRESS) ? directionsOf(x, y) : [];
    follow(source, direction, () => direction && controls.press(source, direction));
    if (length > STICK_RELEASE) controls.tilt(`${source} tilt`, { x, y });
    else controls.release(`${source} tilt`);
  }

  function poll() {
    cancelAnimationFrame(frame);
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    pads.forEach(read);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", () => {
    down.clear();
    controls.releaseAll();
    if (controls.device === "gamepad") unplugged();
  });
}
