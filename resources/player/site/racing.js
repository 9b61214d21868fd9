// Joins the race of an invitation. Anyone can send a link, so nothing is called until the visitor has seen its address.
/* global RaceClient, element, say */
/* exported SiteRacing, invitationIn */
"use strict";

/** The first WebSocket address in a text, without the punctuation of the sentence round it. @param {string} text */
function invitationIn(text) {
  return /\bwss?:\/\/[^\s<>"'`“”‘’«»()]*[^\s<>"'`“”‘’«»().,;:!?*\]/]/i.exec(text.slice(0, 2000))?.[0];
}

class SiteRacing {
  /** @type {RaceClient | undefined} */
  #client;
  #url = "";
  #screens;

  /** @param {LevelScreens} screens */
  constructor(screens) {
    this.#screens = screens;
    screens.player.commands["site-race"] = () => this.#join();
  }

  /** Throws an Error with a sentence for the visitor. @param {string} text */
  ask(text) {
    let url;
    try {
      url = new URL(invitationIn(text) ?? "");
    } catch {
      // The same is said of it below.
    }
    if (!url || !/\/[\w-]{1,40}$/.test(url.pathname)) {
      throw new Error(say("That is not an invitation. One looks like %1.", "ws://192.168.1.20:47815/room"));
    }
    // Without a user's name, which could pose as the host.
    this.#url = element("site-race-address").textContent = `${url.protocol}//${url.host}${url.pathname}`;
    this.#screens.player.showMenu("site-race", "");
  }

  leave() {
    this.#client?.leave();
    this.#client = undefined;
  }

  #join() {
    this.leave();
    const invitation = Object.assign(new URL(location.href), { hash: `race=${this.#url}` }).href;
    this.#client = new RaceClient(this.#screens, { url: this.#url, invitation, onLeave: () => (location.hash = "") });
    this.#client.join();
  }
}
