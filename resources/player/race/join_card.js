// Asks for a nickname and a hero, where the page does not know them yet.
/* global element, elementWith, saved, say */
/* exported RaceJoinCard */
"use strict";

class RaceJoinCard {
  #field = /** @type {HTMLInputElement} */ (element("race-name"));
  #avatar = "";

  /** @param {SpriteSheet} sheet @param {() => void} onEnter */
  constructor(sheet, onEnter) {
    const titles = {
      scout: say("Scout"), knight: say("Knight"), wizard: say("Wizard"), robot: say("Robot"),
      cat: say("Cat"), frog: say("Frog"), astronaut: say("Astronaut"), ninja: say("Ninja"),
    };
    element("race-heroes").replaceChildren(...Object.entries(titles).map(([hero, title]) => {
      const button = elementWith("button", { title, ariaLabel: title }, sheet.icon(`hero-${hero}-down`));
      Object.assign(button.dataset, { command: `race-hero ${hero}`, hero });
      return button;
    }));
    const last = saved.get("racer");
    const heroes = Object.keys(titles);
    this.#field.value = typeof last?.name === "string" ? last.name : "";
    this.#field.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      // The card that comes next must not take the same press.
      event.stopPropagation();
      onEnter();
    };
    this.choose(heroes.includes(last?.avatar) ? last.avatar : heroes[Math.floor(Math.random() * heroes.length)]);
  }

  /** @param {string} hero */
  choose(hero) {
    this.#avatar = hero;
    for (const button of element("race-heroes").querySelectorAll("button")) {
      button.ariaPressed = `${button.dataset.hero === hero}`;
    }
  }

  /** What was chosen, which the next visit starts from. */
  take() {
    const seat = { name: this.#field.value.trim(), avatar: this.#avatar };
    saved.set("racer", seat);
    return seat;
  }
}
