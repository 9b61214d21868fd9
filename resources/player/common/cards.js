// Which card is in view, and the focus on it.
/* global STEPS, element */
/* exported Cards */
"use strict";

class Cards {
  #onShow;

  /** @param {() => void} onShow */
  constructor(onShow) {
    this.#onShow = onShow;
  }

  /** The id of the card in view, or "". */
  get current() {
    return document.body.dataset.card ?? "";
  }

  /** The button that has the focus, or else the card's main one. */
  get chosen() {
    const card = this.current ? element(this.current) : undefined;
    // Not ":focus", which matches nothing in a window that lacks the focus, where a gamepad still works.
    const focused = document.activeElement?.closest(".card.shown :is(button, a)");
    const found = focused ?? card?.querySelector(".primary:not([hidden])");
    return found instanceof HTMLElement ? found : undefined;
  }

  /** @param {string} id */
  show(id) {
    if (id === document.body.dataset.card) return;
    document.body.dataset.card = id;
    for (const card of document.querySelectorAll(".card")) card.classList.toggle("shown", card.id === id);
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (id) this.#onShow();
  }

  /**
   * To the nearest button that way, for the arrows and a gamepad.
   * @param {Direction} direction
   */
  moveFocus(direction) {
    const middleOf = (/** @type {Element} */ part) => {
      const { left, top, width, height } = part.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    };
    const buttons = /** @type {HTMLElement[]} */ ([...element(this.current).querySelectorAll("button:enabled, a")]);
    const shown = buttons.filter((button) => button.offsetParent);
    const start = this.chosen ?? shown[0];
    if (!start) return;
    const from = middleOf(start);
    const way = STEPS[direction];
    const costs = shown.map((button) => {
      const { x, y } = middleOf(button);
      const along = (x - from.x) * way.x + (y - from.y) * way.y;
      return along > 4 ? along + 2 * Math.abs((x - from.x) * way.y + (y - from.y) * way.x) : Infinity;
    });
    const least = Math.min(...costs);
    (least < Infinity && this.chosen ? shown[costs.indexOf(least)] : start).focus();
    document.body.classList.add("arrows");
  }
}
