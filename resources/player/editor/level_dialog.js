// The dialog for the board's size and for the other drafts.
/* global DraftView, EDITOR_SIDES, element, elementWith, heightOfDraft, say */
/* exported EditorDialog */
"use strict";

class EditorDialog {
  #dialog = /** @type {HTMLDialogElement} */ (element("editor-dialog"));
  /** The key of the draft whose Delete was pressed once. */
  #doomed = "";
  #drafts;
  #tiles;
  #screens;

  /** @param {EditorDrafts} drafts @param {EditorTiles} tiles @param {LevelScreens} screens */
  constructor(drafts, tiles, screens) {
    this.#drafts = drafts;
    this.#tiles = tiles;
    this.#screens = screens;
    for (const button of this.#steppers) {
      button.onclick = () => this.#step(button.dataset.figure ?? "", Number(button.dataset.by));
    }
    element("editor-clear").onclick = () => {
      const { width, height, preview } = this.#figures;
      drafts.change(tiles.blank(width.value, height.value, preview.value));
      this.close();
    };
    element("editor-new").onclick = () => {
      try {
        drafts.add();
        this.close();
      } catch (error) {
        this.open(error instanceof Error ? error.message : "");
      }
    };
    element("editor-close").onclick = () => this.close();
    // The backdrop counts as the dialog itself.
    this.#dialog.onclick = ({ target }) => target === this.#dialog && this.close();
  }

  get isOpen() {
    return this.#dialog.open;
  }

  open(note = "") {
    this.#doomed = "";
    element("editor-drafts-note").textContent = note;
    if (!this.isOpen) this.#dialog.showModal();
    this.fill();
  }

  close() {
    this.#dialog.close();
  }

  fill() {
    const figures = this.#figures;
    for (const [name, { value }] of Object.entries(figures)) element(`editor-${name}`).textContent = `${value}`;
    for (const button of this.#steppers) {
      const { value, least, most } = figures[button.dataset.figure ?? ""];
      button.ariaDisabled = `${value === (Number(button.dataset.by) < 0 ? least : most)}`;
    }
    element("editor-sides").textContent = say("From %1 to %2 cells a side.", EDITOR_SIDES.least, EDITOR_SIDES.most);
    element("editor-drafts").replaceChildren(...this.#drafts.all.map(([key, draft]) => this.#itemOf(key, draft)));
  }

  get #steppers() {
    return /** @type {NodeListOf<HTMLElement>} */ (this.#dialog.querySelectorAll("[data-figure]"));
  }

  /** @returns {Record<string, {value: number, least: number, most: number}>} */
  get #figures() {
    const { board } = this.#drafts.open;
    return {
      width: { ...EDITOR_SIDES, value: board.width },
      height: { ...EDITOR_SIDES, value: heightOfDraft(board) },
      preview: { ...this.#tiles.previews, value: board.preview },
    };
  }

  /** @param {string} name @param {number} by */
  #step(name, by) {
    const figures = this.#figures;
    const figure = figures[name];
    figure.value += by;
    if (figure.value < figure.least || figure.value > figure.most) return;
    const resized = this.#tiles.resized(this.#drafts.open.board, figures.width.value, figures.height.value);
    this.#drafts.change({ ...resized, preview: figures.preview.value });
  }

  /** @param {string} key @param {Draft} draft */
  #itemOf(key, { name, board }) {
    const picture = elementWith("canvas");
    new DraftView(picture, this.#screens.sheet, this.#tiles).drawPicture(board);
    const title = elementWith("span", { dir: "auto" }, name.trim() || say("My puzzle"));
    const opener = elementWith("button", { className: "editor-draft" }, picture, title);
    opener.setAttribute("aria-current", `${key === this.#drafts.key}`);
    opener.onclick = () => {
      this.close();
      this.#drafts.choose(key);
    };
    const remover = elementWith("button", { className: "editor-delete" }, say("Delete"));
    remover.onclick = (event) => {
      // The second click of a double one is no answer.
      if (this.#doomed === key && event.detail < 2) return this.#drafts.remove(key);
      this.#doomed = key;
      remover.textContent = say("Really?");
      return remover.classList.add("asking");
    };
    return elementWith("li", {}, opener, remover);
  }
}
