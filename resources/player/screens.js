// The cards, figures and messages around the board.
/* global samePoint, say */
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

/** @param {Run} run */
function causeOfDeath(run) {
  if (run.dangers.some((danger) => samePoint(danger, run.hero))) return say("Caught!");
  return run.tileAt(run.hero.x, run.hero.y) === "hazard" ? say("Boom! That was a bomb.") : "";
}

/** Everything on the page around the board. */
class Screens {
  /** @param {Level} level @param {SpriteSheet} sheet @param {string} hero */
  constructor(level, sheet, hero) {
    this.sheet = sheet;
    element("heading").textContent = level.name;
    element("name").textContent = level.name;
    element("description").textContent = level.description ?? "";
    const size = `${level.grid[0].length}×${level.grid.length}`;
    const holds = (/** @type {string | undefined} */ tile) => level.grid.some((row) => row.some((at) => at === tile));
    this.hasBombs = holds("hazard");
    const preview = say(this.hasBombs ? "bombs show for %1 s" : "preview %1 s", level.bombPreviewSeconds);
    for (const picture of element("legend").querySelectorAll("canvas")) {
      if (!holds(picture.dataset.sprite)) picture.parentElement?.remove();
    }
    element("facts").textContent = [say(capitalised(level.difficulty)), size, preview].join(" · ");
    for (const canvas of document.querySelectorAll("canvas")) {
      if (canvas.dataset.sprite) sheet.fill(canvas, canvas.dataset.sprite);
    }
    const icon = document.createElement("canvas");
    sheet.fill(icon, `hero-${hero}-down`);
    element("icon").setAttribute("href", icon.toDataURL());
  }

  /** @param {State} state @param {Run} run @param {number} ventCount */
  showState(state, run, ventCount) {
    document.body.dataset.state = state;
    const touch = matchMedia("(pointer: coarse)").matches;
    const moving = say(touch ? "Swipe, drag the hero or use the pad" : "Arrows or WASD: move · R: retry · P: pause");
    const skipping = say(touch ? "Tap to skip." : "Press a key to skip.");
    /** @type {Partial<Record<State, string>>} */
    const messages = {
      preview: `${say(this.hasBombs ? "Remember the bombs!" : "Get ready!")} ${skipping}`,
      playing: ventCount > 0 ? say("Jump to vent") : moving,
      died: `${causeOfDeath(run)} ${say(touch ? "Tap to try again." : "Press a key to try again.")}`,
    };
    element("message").textContent = messages[state] ?? "";

    const buttons = Array.from({ length: ventCount }, (_, index) => elementWithText("button", `${index + 1}`));
    for (const button of buttons) button.dataset.vent = button.textContent ?? "";
    if (ventCount > 0 && run.vents.length - 1 > VENTS_AT_ONCE) {
      buttons.push(elementWithText("button", say(touch ? "More" : "0: more")));
      buttons[ventCount].dataset.command = "moreVents";
    }
    element("vents").replaceChildren(...buttons);
    if (state === "won") this.#showScore(run);
  }

  /** @param {Run} run @param {number} countdown */
  showFigures(run, countdown) {
    this.sheet.write(canvasElement("moves"), `${run.moves}`);
    const seconds = String(run.seconds % 60).padStart(2, "0");
    this.sheet.write(canvasElement("time"), `${Math.floor(run.seconds / 60)}:${seconds}`);
    this.sheet.write(canvasElement("coins"), `${run.coins}/${run.coinsInLevel}`);
    this.sheet.write(canvasElement("countdown"), `${countdown}`);
  }

  /** @param {Run} run */
  #showScore(run) {
    const score = run.score;
    const signed = (/** @type {number} */ points) => (points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0");
    const rows = [
      [say("Exit reached"), `${score.base}`],
      [say("Coins: %1 × 100", run.coins), signed(score.coins)],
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
  }
}
