// Someone's run, played beside the player's in a module of its own.
/* global RulesRefusal */
/* exported Ghost */
"use strict";

class Ghost {
  /** @type {any} The module's summary of its run now, and a tick ago. */
  now;
  /** @type {any} */
  before;
  #next = 0;
  #replay;
  #holdsInputs;

  /**
   * Throws a RulesRefusal if the replay is not legal on the level.
   * @param {RulesModule} rules @param {Level} level @param {SharedReplay} replay
   * @param {boolean} holdsInputs
   */
  constructor(rules, level, replay, holdsInputs) {
    const setup = rules.loadLevel(level);
    this.rules = rules;
    this.name = typeof replay.player === "string" ? [...replay.player].slice(0, 24).join("") : "";
    /** @type {Summary} */
    this.result = rules.playReplay({ ...replay, rules: replay.rules ?? setup.rules, level: undefined });
    // A run code, which is what has an id, is always of a win. If it wins nothing here, it is of another level.
    if (replay.id !== undefined && this.result.outcome !== "won") {
      throw new RulesRefusal({ code: 0, message: "The run does not win.", key: "", input: 0, tick: 0 });
    }
    this.#replay = replay;
    this.#holdsInputs = holdsInputs;
    this.#restart();
  }

  /** @param {number} tick */
  seek(tick) {
    if (tick < this.now.tick) this.#restart();
    const { inputs } = this.#replay;
    while (this.now.tick < Math.min(tick, this.result.tick)) {
      const due = this.now.tick + 1;
      while (inputs[this.#next]?.[0] <= due) this.#next += 1;
      const input = inputs[this.#next - 1];
      this.before = this.now;
      this.now = this.rules.step(input && (this.#holdsInputs || input[0] === due) ? input.slice(1) : null);
      if (this.now.tick !== due) break;
    }
    if (tick > this.now.tick) this.before = this.now;
  }

  #restart() {
    this.#next = 0;
    this.before = this.now = this.rules.restart();
  }
}
