// What is round the board: the figures, the message and the buttons.
/* global canvasElement, element, elementWith, say */
/* exported Screens */
"use strict";

/** @param {HTMLElement} part @param {string} name @param {string} value */
function setAttributeIfChanged(part, name, value) {
  if (part.getAttribute(name) !== value) part.setAttribute(name, value);
}

class Screens {
  #shownChoices = "";

  /** @param {Play} play */
  constructor(play) {
    const { sheet } = play.context;
    this.play = play;
    element("heading").textContent = play.name;
    element("hud").replaceChildren(...play.figures().map(({ id, sprite, title }) => {
      const icon = Object.assign(sheet.icon(sprite), { className: "icon", role: "img", ariaLabel: title });
      return elementWith("span", { title }, icon, elementWith("canvas", { id }));
    }));
    element("vents").replaceChildren();
    element("pad-action").textContent = play.actionTitle;
    element("pad-action").hidden = !play.actionTitle;
    document.body.dataset.pad = play.pad;
    document.body.classList.toggle("undoes", play.hasUndo);
  }

  /** @param {State} state @param {Device} device */
  show(state, device) {
    const { play } = this;
    const { sheet } = play.context;
    for (const { id, text } of play.figures()) sheet.write(canvasElement(id), text);
    sheet.write(canvasElement("countdown"), `${play.countdown}`);

    const shows = state === "preview" || state === "playing";
    let message = shows ? play.message(device) : "";
    if (state === "died") message = `${play.message(device)} ${this.#waysOn(device)}`;
    if (element("message").textContent !== message) element("message").textContent = message;
    this.#showChoices(state === "playing" ? play.choices(device) : []);

    const isUnderWay = state === "playing" || state === "paused";
    // The buttons are only marked, since a disabled one would swallow the release of a press that began on it.
    const canUndo = (isUnderWay || state === "died") && play.canUndo;
    for (const button of document.querySelectorAll("button.rewind")) {
      const isOn = button.getAttribute("data-command") === "undo" ? canUndo : isUnderWay && play.canRedo;
      setAttributeIfChanged(/** @type {HTMLElement} */ (button), "aria-disabled", `${!isOn}`);
    }
  }

  /** @param {Choice[]} choices */
  #showChoices(choices) {
    if (JSON.stringify(choices) === this.#shownChoices) return;
    this.#shownChoices = JSON.stringify(choices);
    element("vents").replaceChildren(...choices.map(({ text, command }) => {
      const button = elementWith("button", {}, text);
      button.dataset.command = command;
      return button;
    }));
  }

  /**
   * What a player can do after a death.
   * @param {Device} device
   */
  #waysOn(device) {
    const { canUndo, retriesOnAnyPress } = this.play;
    if (device === "gamepad") return canUndo ? say("LB: undo · Y: retry") : say("Y: retry");
    const touch = device === "touch";
    if (!retriesOnAnyPress && canUndo) return touch ? say("Undo, or retry.") : say("Z: undo · R: retry");
    if (!retriesOnAnyPress) return touch ? say("Use Retry to start again.") : say("R: retry");
    if (canUndo) return touch ? say("Undo, or tap to try again.") : say("Z: undo · any other key: retry");
    return touch ? say("Tap to try again.") : say("Press a key to try again.");
  }
}
