// The cards, figures and messages around the board.
/* global say */
/* exported Screens */
"use strict";

const VENTS_AT_ONCE = 9;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function canvasElement(id) {
  return /** @type {HTMLCanvasElement} */ (element(id));
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} text */
function elementWithText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {string} word */
function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

/** Everything on the page around the board. */
class Screens {
  /** @param {Run} run @param {SpriteSheet} sheet @param {string} hero */
  constructor(run, sheet, hero) {
    const { level } = run;
    this.run = run;
    this.sheet = sheet;
    element("heading").textContent = level.name;
    element("name").textContent = level.name;
    element("description").textContent = level.description ?? "";
    this.hasBombs = run.holds("hazard");
    const preview = say(this.hasBombs ? "bombs show for %1 s" : "preview %1 s", level.bombPreviewSeconds);
    const size = `${run.width}×${run.height}`;
    element("facts").textContent = [say(capitalised(level.difficulty)), size, preview].join(" · ");
    for (const part of document.querySelectorAll("[data-needs]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-needs")?.split(" ").some((tile) => run.holds(tile)));
    }
    for (const entry of element("legend").querySelectorAll("[hidden]")) entry.remove();
    for (const canvas of document.querySelectorAll("canvas")) {
      if (canvas.dataset.sprite) sheet.fill(canvas, sheet.spriteOf(canvas.dataset.sprite));
    }
    const icon = document.createElement("canvas");
    sheet.fill(icon, `hero-${hero}-down`);
    element("icon").setAttribute("href", icon.toDataURL());
  }

  /** @param {State} state @param {number} ventCount @param {boolean} isClockHeld @param {boolean} canUndo */
  showState(state, ventCount, isClockHeld, canUndo) {
    const { run } = this;
    document.body.dataset.state = state;
    const touch = matchMedia("(pointer: coarse)").matches;
    const moving = say(touch ? "Swipe, drag the hero or use the pad" : "Arrows or WASD: move · Z: undo · R: retry");
    const waiting = say(touch ? "The clock waits for your next tap." : "The clock waits for your next key.");
    const skipping = say(touch ? "Tap to skip." : "Press a key to skip.");
    /** @type {Partial<Record<State, string>>} */
    const messages = {
      preview: `${say(this.hasBombs ? "Remember the bombs!" : "Get ready!")} ${skipping}`,
      playing: ventCount > 0 ? say("Jump to vent") : isClockHeld ? waiting : moving,
      died: `${say(run.causeOfDeath)} ${this.#waysOn(touch, canUndo)}`,
    };
    element("message").textContent = messages[state] ?? "";

    const buttons = Array.from({ length: ventCount }, (_, index) => elementWithText("button", `${index + 1}`));
    for (const button of buttons) button.dataset.vent = button.textContent ?? "";
    if (ventCount > 0 && run.vents.length - 1 > VENTS_AT_ONCE) {
      buttons.push(elementWithText("button", say(touch ? "More" : "0: more")));
      buttons[ventCount].dataset.command = "moreVents";
    }
    element("vents").replaceChildren(...buttons);
    if (state === "won") this.#showScore();
  }

  /** @param {number} countdown */
  showFigures(countdown) {
    const { run } = this;
    this.sheet.write(canvasElement("moves"), `${run.moves}`);
    const seconds = String(run.seconds % 60).padStart(2, "0");
    this.sheet.write(canvasElement("time"), `${Math.floor(run.seconds / 60)}:${seconds}`);
    this.sheet.write(canvasElement("coins"), `${run.coins}/${run.coinsInLevel}`);
    this.sheet.write(canvasElement("targets"), `${run.targetsInLevel - run.openTargets}/${run.targetsInLevel}`);
    run.keys.forEach((count, colour) => this.sheet.write(canvasElement(`keys-${colour}`), `${count}`));
    this.sheet.write(canvasElement("countdown"), `${countdown}`);
  }

  /**
   * The buttons are only marked, since a disabled one would swallow the release of a press that began on it.
   * @param {boolean} canUndo @param {boolean} canRedo
   */
  showRewind(canUndo, canRedo) {
    for (const button of document.querySelectorAll("[data-rewind]")) {
      const isOff = `${!(button.getAttribute("data-rewind") === "undo" ? canUndo : canRedo)}`;
      if (button.getAttribute("aria-disabled") !== isOff) button.setAttribute("aria-disabled", isOff);
    }
  }

  /**
   * What a player can do after a death.
   * @param {boolean} touch @param {boolean} canUndo
   */
  #waysOn(touch, canUndo) {
    if (!this.run.retriesOnAnyPress) {
      if (canUndo) return say(touch ? "Undo, or retry." : "Z: undo · R: retry");
      return say(touch ? "Use Retry to start again." : "R: retry");
    }
    if (canUndo) return say(touch ? "Undo, or tap to try again." : "Z: undo · any other key: retry");
    return say(touch ? "Tap to try again." : "Press a key to try again.");
  }

  #showScore() {
    const { run } = this;
    const score = run.score;
    const signed = (/** @type {number} */ points) => (points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0");
    const rows = [
      [run.holds("exit") ? say("Exit reached") : say("Puzzle solved"), `${score.base}`],
      ...(run.targetsInLevel > 0 ? [[say("Targets: %1 × 500", run.targetsInLevel), signed(score.targets)]] : []),
      ...(run.coinsInLevel > 0 ? [[say("Coins: %1 × 100", run.coins), signed(score.coins)]] : []),
      [say("Moves: %1 × 5", run.moves), signed(score.moves)],
      [say("Seconds: %1 × 2", run.seconds), signed(score.seconds)],
      [say("Difficulty: %1", say(capitalised(run.level.difficulty))), `× ${score.difficultyPercent}%`],
      [say("Preview: %1 s", run.level.bombPreviewSeconds), `× ${score.previewPercent}%`],
    ].map(([label, points]) => {
      const row = document.createElement("tr");
      row.append(elementWithText("th", label), elementWithText("td", points));
      return row;
    });
    element("breakdown").replaceChildren(...rows);
    this.sheet.write(canvasElement("score"), `${score.total}`);
    element("unranked").hidden = !(run.wasRewound && this.hasBombs);
  }
}
