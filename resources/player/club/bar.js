// The strip above every screen: who the guest is or what is new, a round's clock, and whether runs are waiting.
/* global clockText, element, heroIcon, refill, say, setText */
/* exported ClubBar */
"use strict";

const CLUB_NEWS_MS = 5000;

class ClubBar {
  /** @type {string[]} The first is in view. */
  #news = [];
  #club;

  /** @param {Club} club */
  constructor(club) {
    this.#club = club;
  }

  /** Shows a line for a while, after any others. It covers nothing, so it may come in a run. @param {string} text */
  tell(text) {
    if (this.#news.push(text) === 1) this.#showNews();
  }

  #showNews() {
    setText("club-news", this.#news[0] ?? "");
    if (this.#news.length === 0) return;
    setTimeout(() => {
      this.#news.shift();
      this.#showNews();
    }, CLUB_NEWS_MS / Math.min(this.#news.length, 3));
  }

  /** @param {ClubState["you"]} you */
  fill(you) {
    const { link, outbox, screens } = this.#club;
    refill("club-bar-hero", you.hero, () => [heroIcon(screens.sheet, you.hero)]);
    setText("club-bar-name", you.nickname);
    const isOnline = link.status === "online" || link.status === "connecting";
    const count = outbox.isDelayed || !isOnline ? outbox.waiting.length : 0;
    const words = [isOnline ? "" : say("Offline"), count > 0 ? say("%1 to send", count) : ""];
    setText("club-link", words.filter(Boolean).join(" · "));
    this.fillClock();
  }

  fillClock() {
    const { entry, isRunning, secondsLeft } = this.#club.round;
    const button = element("club-bar-round");
    button.hidden = !entry;
    button.className = !isRunning ? "over" : secondsLeft <= 10 ? "ending" : "";
    setText("club-bar-round", isRunning ? say("Round %1", clockText(secondsLeft)) : say("Round result"));
  }
}
