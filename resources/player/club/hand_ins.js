// The levels that this guest hands in, from the outbox to the host's decision.
/* global ClubError, randomHex, saved, say */
/* exported ClubHandIns */
"use strict";

class ClubHandIns {
  /** @type {ClubHandIn[] | undefined} As the host last listed them, and any that it has taken since. */
  #known;
  /** The one whose answer the editor waits for, and whose refusal it will show itself. */
  #awaitedId = "";
  #club;

  /** @param {Club} club */
  constructor(club) {
    this.#club = club;
  }

  /** Latest first. @returns {(ClubHandIn & {reason?: string})[]} */
  get all() {
    const known = this.#known ?? [];
    const unsent = this.#unsent.filter(({ id }) => !known.some((other) => other.id === id))
      .map(({ id, level }) => ({ id, name: level.name, status: "unsent" }));
    const refused = saved.keys("refused:").map((key) => saved.get(key));
    return [...known, ...refused, ...unsent].reverse();
  }

  get #unsent() {
    return this.#club.outbox.waiting.filter(([, { path }]) => path === "levels").map(([, { body }]) => body);
  }

  /** For the editor. @param {string} id */
  noteOf(id) {
    const { status = "", reason = "" } = this.all.find((handIn) => handIn.id === id) ?? {};
    /** @type {Record<string, string>} */
    const notes = {
      unsent: say("Kept until the host is back."), waiting: say("Handed in. Thank you!"),
      accepted: say("Accepted! It is in the club's pack."), declined: say("Declined. Change it, and hand it in again."),
    };
    return notes[status] ?? reason;
  }

  /**
   * Throws a refusal that comes at once. Otherwise the level is safe, and this gives its id.
   * @param {Level} level @param {Replay} replay
   */
  async submit(level, replay) {
    if (this.#unsent.some((other) => `${other.level.grid}` === `${level.grid}`)) throw new ClubError("duplicate-level");
    // Their drafts are still in the editor.
    for (const key of saved.keys("refused:")) saved.set(key, undefined);
    const id = (this.#awaitedId = randomHex(12));
    const { refusal } = await this.#club.outbox.add({ path: "levels", body: { id, level, replay } });
    this.#awaitedId = "";
    if (refusal) throw refusal;
    return id;
  }

  /** @param {OutboxItem} item @param {OutboxResult} result */
  settle({ body: { id, level } }, { answer, refusal }) {
    if (refusal && id !== this.#awaitedId) {
      saved.set(`refused:${id}`, { id, name: level.name, status: "refused", reason: refusal.message });
      this.#club.bar.tell(refusal.message);
    } else if (answer && !this.#known?.some((other) => other.id === id)) {
      this.#known?.push({ id, name: level.name, status: answer.status });
    }
    this.#club.link.refresh();
  }

  /** @param {ClubHandIn[]} listed */
  take(listed) {
    const { bar, screens } = this.#club;
    for (const { id, name, status } of listed) {
      if (this.#known?.find((other) => other.id === id)?.status !== "waiting") continue;
      if (status === "declined") bar.tell(say("Declined: %1", name));
      if (status !== "accepted") continue;
      bar.tell(say("Accepted: %1", name));
      screens.player.audio.play("medal");
    }
    this.#known = [...listed];
  }
}
