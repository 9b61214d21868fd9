// Undo and redo. The rules' module plays the inputs that remain again, so no state is kept here.
/* exported UndoHistory */
"use strict";

class UndoHistory {
  /** @type {Input[]} */
  #made = [];
  /** @type {Input[]} The last is the next to redo. */
  #undone = [];
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /** @returns {readonly Input[]} */
  get made() {
    return this.#made;
  }

  get canUndo() {
    return this.#made.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * Notes the move that the run has just played.
   * @param {Move} move @param {boolean} isRedone
   */
  add(move, isRedone) {
    this.#made.push({ tick: this.#run.tick, move });
    if (isRedone) this.#undone.pop();
    else this.forgetUndone();
  }

  forgetUndone() {
    this.#undone = [];
  }

  /** Puts the run just before its last move, and says whether there was one. */
  undo() {
    const last = this.#made.pop();
    if (!last) return false;
    this.#undone.push(last);
    this.#run.rewindTo(this.#made, last.tick - 1);
    return true;
  }

  /** Waits as long as the player did before the move to redo, so that the dangers are where they were, and gives it. */
  prepareRedo() {
    const next = this.#undone.at(-1);
    if (next && next.tick - 1 > this.#run.tick) this.#run.rewindTo(this.#made, next.tick - 1);
    return next?.move;
  }
}
