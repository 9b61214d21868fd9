// The levels that a person is making, each with its history, as the browser keeps them.
/* global isSameBoard, saved, say */
/* exported EditorDrafts */
"use strict";

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {DraftBoard} board
 * @property {DraftBoard[]} past
 * @property {DraftBoard[]} future
 * @property {{board: DraftBoard, replay: Replay}} [win] The maker's latest.
 * @property {{board: DraftBoard, id: string}} [handedIn] The latest.
 */

const MOST_DRAFTS = 30;
const MOST_UNDO_STEPS = 100;

class EditorDrafts {
  /** The key of the open one. Each has its own, so that two tabs with different drafts never overwrite each other. */
  key = "";
  /** @type {Draft} */
  open;
  #start;
  #tiles;
  #onChange;

  /** @param {string} start Of every key. @param {EditorTiles} tiles @param {() => void} onChange */
  constructor(start, tiles, onChange) {
    this.#start = start;
    this.#tiles = tiles;
    this.#onChange = onChange;
    const { all } = this;
    const last = saved.get(start);
    [this.key, this.open] = all.find(([key]) => key === last) ?? all[0] ?? this.#fresh();
    addEventListener("storage", (event) => event.key === saved.prefix + this.key && this.#reread());
    // A tab that the browser had put to sleep may have missed those events, and would write over newer work.
    document.addEventListener("visibilitychange", () => document.hidden || this.#reread());
  }

  /** Those that are stored, the newest first. @returns {[key: string, draft: Draft][]} */
  get all() {
    return saved.keys(`${this.#start}:`).reverse().flatMap((key) => {
      const draft = this.#read(key);
      return draft ? [/** @type {[string, Draft]} */ ([key, draft])] : [];
    });
  }

  /** False where the browser refuses storage. */
  get isKept() {
    return !saved.unsaved.has(this.key);
  }

  /** The maker's win of the board as it is now. */
  get win() {
    return isSameBoard(this.open.board, this.open.win?.board) ? this.open.win?.replay : undefined;
  }

  /** @param {Partial<Draft>} changes */
  update(changes) {
    this.open = { ...this.open, ...changes };
    saved.set(this.key, this.open);
    saved.set(this.#start, this.key);
    this.#onChange();
  }

  /**
   * Says whether that changed it.
   * @param {DraftBoard} board @param {boolean} joinsLastStep
   */
  change(board, joinsLastStep = false) {
    const { past, board: old } = this.open;
    if (isSameBoard(board, old)) return false;
    this.update({ board, past: joinsLastStep ? past : [...past, old].slice(-MOST_UNDO_STEPS), future: [] });
    return true;
  }

  undo() {
    const { past, board, future } = this.open;
    if (past.length > 0) this.update({ past: past.slice(0, -1), board: past.at(-1), future: [board, ...future] });
  }

  redo() {
    const { past, board, future } = this.open;
    if (future.length > 0) this.update({ past: [...past, board], board: future[0], future: future.slice(1) });
  }

  /** @param {string} key */
  choose(key) {
    const draft = this.#read(key);
    if (!draft) return;
    [this.key, this.open] = [key, draft];
    this.update({});
  }

  /**
   * Opens a draft of that board, beside the others. Throws an Error with a sentence for the maker.
   * @param {DraftBoard} board
   */
  add(board = this.#tiles.blank(), name = "") {
    const { all } = this;
    const same = all.find(([, draft]) => draft.name === name && isSameBoard(board, draft.board));
    if (!same && all.length >= MOST_DRAFTS) throw new Error(say("You have %1 drafts. Delete one first.", MOST_DRAFTS));
    [this.key, this.open] = same ?? this.#fresh(board, name);
    this.update({});
  }

  /** @param {string} key */
  remove(key) {
    saved.set(key, undefined);
    if (key === this.key) [this.key, this.open] = this.all[0] ?? this.#fresh();
    this.#onChange();
  }

  /** Takes over what another tab has made of the open draft. */
  #reread() {
    this.open = this.#read(this.key) ?? this.open;
    this.#onChange();
  }

  /** @returns {[string, Draft]} */
  #fresh(board = this.#tiles.blank(), name = "") {
    const key = `${this.#start}:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
    return [key, { name, board, past: [], future: [] }];
  }

  /** One that cannot be read, such as a newer page's, is left where it is. @param {string} key */
  #read(key) {
    const draft = saved.get(key);
    if (!this.#tiles.isBoard(draft?.board)) return undefined;
    const boards = (/** @type {unknown} */ list) => (Array.isArray(list) ? list : [])
      .filter((board) => this.#tiles.isBoard(board));
    const name = typeof draft.name === "string" ? draft.name : "";
    return /** @type {Draft} */ ({ ...draft, name, past: boards(draft.past), future: boards(draft.future) });
  }
}
