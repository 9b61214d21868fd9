// The levels that this guest hands in, from the outbox to the host's decision.
/* global ClubError, saved, say */
/* exported ClubHandIns */
"use strict";

class ClubHandIns {
  /** @type {ClubHandIn[] | undefined} As the host last listed them, and any that it has taken since. */
  #known;
  /** Whether the editor waits for an answer, and will show a refusal itself. */
  #isSubmitting = false;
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

  /** Throws a refusal that comes at once. Otherwise the level is safe. @param {Level} level @param {Replay} replay */
  async submit(level, replay) {
    if (this.#unsent.some((other) => `${other.level.grid}` === `${level.grid}`)) throw new ClubError("duplicate-level");
    // Their drafts are still in the editor.
    for (const key of saved.keys("refused:")) saved.set(key, undefined);
    this.#isSubmitting = true;
    const { refusal } = await this.#club.outbox.add({ path: "levels", body: { level, replay } });
    this.#isSubmitting = false;
    if (refusal) throw refusal;
  }

  /** @param {OutboxItem} item @param {OutboxResult} result */
  settle({ body: { id, level } }, { answer, refusal }) {
    if (refusal && !this.#isSubmitting) {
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
