// The first card: a nickname and a hero. It also serves for picking another hero later.
/* global askClub, clubToken, element, elementWith, saved, say */
/* exported ClubJoin */
"use strict";

class ClubJoin {
  #field = /** @type {HTMLInputElement} */ (element("club-nickname"));
  #isAsking = false;
  #hero = "";
  #screens;
  #onJoined;

  /** @param {LevelScreens} screens @param {() => void} onJoined */
  constructor(screens, onJoined) {
    this.#screens = screens;
    this.#onJoined = onJoined;
    const titles = {
      scout: say("Scout"), knight: say("Knight"), wizard: say("Wizard"), robot: say("Robot"), cat: say("Cat"),
      frog: say("Frog"), astronaut: say("Astronaut"), ninja: say("Ninja"),
    };
    element("club-heroes").append(...Object.entries(titles).map(([hero, title]) => {
      const button = elementWith("button", { title, ariaLabel: title }, screens.sheet.icon(`hero-${hero}-down`));
      Object.assign(button.dataset, { hero, command: `club-hero ${hero}` });
      return button;
    }));
    // At random, so that those who do not choose are not all alike.
    const heroes = Object.keys(titles);
    const last = saved.get("hero");
    this.#choose(heroes.includes(last) ? last : heroes[Math.floor(Math.random() * heroes.length)]);
    Object.assign(screens.player.commands, {
      "club-hero": (/** @type {string} */ hero) => this.#choose(hero),
      "club-join": () => this.#join(),
    });
    this.#field.value = `${saved.get("nickname") ?? ""}`;
    this.#field.addEventListener("keydown", ({ key, isComposing }) => {
      // On a phone, Enter puts the keyboard away, which has hidden the heroes.
      if (key === "Enter" && !isComposing && screens.player.controls.device !== "touch") this.#join();
      else if (key === "Enter" && !isComposing) this.#field.blur();
      else if (key === "ArrowDown") this.#buttonOf(this.#hero)?.focus();
    });
  }

  /** @param {string} note Why the guest is here again. */
  show(note = "") {
    this.#show(say("Join the club"), say("Join"), note, false);
    if (this.#screens.player.controls.device !== "touch") this.#field.focus();
  }

  /** @param {ClubState["you"]} you */
  showHeroes({ nickname, hero }) {
    this.#field.value = nickname;
    this.#choose(hero);
    this.#show(say("Change your hero"), say("Done"), "", true);
  }

  /** @param {string} title @param {string} action @param {string} note @param {boolean} hasJoined */
  #show(title, action, note, hasJoined) {
    element("club-join-title").textContent = title;
    element("club-join-button").textContent = action;
    element("club-join-note").textContent = note;
    this.#field.disabled = hasJoined;
    this.#screens.player.showMenu("club-join", "");
  }

  /** @param {string} hero */
  #buttonOf(hero) {
    return [...element("club-heroes").querySelectorAll("button")].find((button) => button.dataset.hero === hero);
  }

  /** @param {string} hero */
  #choose(hero) {
    this.#hero = hero;
    const chosen = this.#buttonOf(hero);
    for (const button of element("club-heroes").children) button.ariaPressed = `${button === chosen}`;
    element("club-hero-name").textContent = chosen?.title ?? "";
  }

  async #join() {
    if (this.#isAsking) return;
    const note = element("club-join-note");
    const nickname = this.#field.value.trim();
    note.textContent = nickname ? "" : say("Type a nickname first.");
    if (!nickname) return this.#field.focus();
    this.#isAsking = true;
    element("club-join-button").ariaDisabled = "true";
    try {
      const you = await askClub("join", { token: clubToken(), nickname, hero: this.#hero });
      saved.set("joined", true);
      saved.set("nickname", you.nickname);
      saved.set("hero", you.hero);
      this.#onJoined();
    } catch (error) {
      note.textContent = /** @type {Error} */ (error).message;
      note.scrollIntoView({ block: "nearest" });
    }
    this.#isAsking = false;
    element("club-join-button").ariaDisabled = "false";
  }
}
