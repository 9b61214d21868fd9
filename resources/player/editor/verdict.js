// Says whether the draft can be won, and which cells to look at.
/* global SolverWorker, element, isSameBoard, say */
/* exported EditorVerdict */
"use strict";

/** Most answers come sooner, and saying that there is none yet would only flicker. */
const CHECKING_SHOWN_AFTER_MS = 200;

class EditorVerdict {
  /** @type {Flaw[]} Broken rules, which need no search. */
  problems = [];
  /** @type {SolverAnswer | undefined} */
  answer;
  /** @type {Flaw[]} */
  #hints = [];
  /** @type {DraftBoard | undefined} */
  #board;
  #isSlow = false;
  #timer = 0;
  #tiles;
  #worker;
  #onChange;

  /** @param {EditorTiles} tiles @param {Uint8Array} moduleBytes @param {() => void} onChange */
  constructor(tiles, moduleBytes, onChange) {
    this.#tiles = tiles;
    this.#onChange = onChange;
    this.#worker = new SolverWorker(moduleBytes, (answer) => {
      this.answer = answer;
      onChange();
    });
  }

  /** What the text is about. */
  get flaw() {
    return this.problems[0] ?? (this.answer && (this.answer.flaws[0] ?? this.#hints[0]));
  }

  /** @param {DraftBoard} board */
  follow(board) {
    if (isSameBoard(board, this.#board)) return;
    this.#board = board;
    ({ problems: this.problems, hints: this.#hints } = this.#tiles.solver.check(board));
    this.answer = undefined;
    this.#isSlow = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isSlow = true;
      if (!this.answer) this.#onChange();
    }, CHECKING_SHOWN_AFTER_MS);
    this.#worker.ask(this.problems.length === 0 ? board : undefined);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#board = undefined;
    this.#worker.stop();
  }

  /** @param {boolean} isWon By the maker, which settles what the search could not. @param {string} notice */
  show(isWon, notice) {
    const { answer, flaw } = this;
    const found = answer?.verdict ?? "checking";
    const state = this.problems.length > 0 ? "unfinished" : isWon && found === "unknown" ? "winnable" : found;
    const moves = answer?.moves;
    const titles = {
      unfinished: say("Not finished"),
      checking: say("Checking…"),
      unwinnable: say("Cannot be won"),
      unknown: say("Unknown"),
      winnable: moves === undefined ? say("Winnable") :
        moves === 1 ? say("Winnable in 1 move") : say("Winnable in %1 moves", moves),
    };
    let detail = isWon ? say("You have won it yourself.") : state === "winnable" ? say("Now play it and win.") : "";
    if (state === "unknown") detail = say("The search ended without an answer. Win it yourself to prove it.");
    else if (flaw && !(isWon && state === "winnable")) detail = this.#tiles.word(flaw.text, flaw.numbers);

    const bar = element("editor-verdict");
    bar.dataset.verdict = state;
    bar.classList.toggle("notice", Boolean(notice));
    if (state === "checking" && !this.#isSlow && !notice && bar.dataset.shown) return;
    bar.dataset.shown = state;
    for (const [id, text] of [["editor-title", titles[state]], ["editor-detail", notice || detail]]) {
      if (element(id).textContent !== text) element(id).textContent = text;
    }
  }
}
