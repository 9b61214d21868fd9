// The pad under the thumbs. A thumb may slide from one arrow to the next without lifting.
/* global directionsOf, element */
/* exported followTouchPad */
"use strict";

/** Of the pad's half width: nearer to its middle than this, a thumb presses nothing. */
const PAD_DEAD_ZONE = 0.18;

/** @param {Controls} controls */
function followTouchPad(controls) {
  const cross = element("pad-cross");
  const knob = element("pad-knob");
  /** @type {{pointer: number, direction?: Direction} | undefined} */
  let thumb;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (thumb?.pointer !== event.pointerId) return;
    const box = cross.getBoundingClientRect();
    const x = (event.clientX - box.left) / (box.width / 2) - 1;
    const y = (event.clientY - box.top) / (box.height / 2) - 1;
    const length = Math.hypot(x, y);
    const { pad } = document.body.dataset;
    // Running matters more than climbing, so a thumb that strays up or down keeps running.
    const [direction] = length < PAD_DEAD_ZONE ? [] : directionsOf(x, pad === "run" ? y * 0.6 : y);
    if (pad === "stick") {
      const scale = length < PAD_DEAD_ZONE ? 0 : Math.min(1, length / 0.6) / length;
      if (event.type === "pointerdown") controls.intents.intercept();
      controls.tilt(event.pointerId, { x: x * scale, y: y * scale });
      knob.style.translate = `${x * scale * 60}% ${y * scale * 60}%`;
    } else if (direction !== thumb.direction) {
      thumb.direction = direction;
      if (direction) controls.press(event.pointerId, direction);
      else controls.release(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (thumb?.pointer !== event.pointerId) return;
    thumb = undefined;
    knob.style.translate = "";
  }

  cross.addEventListener("pointerdown", (event) => {
    if (thumb) controls.release(thumb.pointer);
    thumb = { pointer: event.pointerId };
    follow(event);
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  element("pad-action").addEventListener("pointerdown", (event) => controls.press(event.pointerId, "A"));
}
