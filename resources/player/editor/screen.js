// The editor's screen: its buttons and its keys.
/* global DraftView, EditorBrush, EditorDialog, EditorDrafts, EditorPalette, EditorTestPlay, EditorVerdict, MOVE_KEYS,
   canvasElement, element, isSameBoard, labelOf, say */
/* exported EditorScreen, showEditorCard */
"use strict";

/** With no tune, since the screen has no room for the button that mutes. @param {Player} player */
function showEditorCard(player) {
  const { menuTune } = player;
  player.menuTune = "";
  player.showMenu("editor", "");
  player.menuTune = menuTune;
}

class EditorScreen {
  #nameField = /** @type {HTMLInputElement} */ (element("editor-name"));
  #showsRoute = false;
  #isSubmitting = false;
  /** @type {{text: string, board: DraftBoard} | undefined} It is shown until the board changes. */
  #notice;
  #shownNote = "";
  #screens;
  #options;
  #view;
  #palette;
  #brush;
  #verdict;
  #dialog;
  #testPlay;

  /**
   * @param {LevelScreens} screens @param {EditorOptions} options @param {EditorTiles} tiles
   * @param {Uint8Array} bytes The solver's module.
   */
  constructor(screens, options, tiles, bytes) {
    this.#screens = screens;
    this.#options = options;
    this.tiles = tiles;
    const drafts = (this.drafts = new EditorDrafts(options.draftKey, tiles, () => this.#update()));
    const view = (this.#view = new DraftView(canvasElement("editor-board"), screens.sheet, tiles));
    const palette = (this.#palette = new EditorPalette(tiles, () => this.#draw()));
    this.#brush = new EditorBrush({ view, drafts, tiles, palette, onMove: () => this.#draw() });
    this.#verdict = new EditorVerdict(tiles, bytes, () => this.#update());
    this.#dialog = new EditorDialog(drafts, tiles, screens);
    this.#testPlay = new EditorTestPlay(screens);
    this.#nameField.placeholder = say("My puzzle");
    this.#nameField.addEventListener("input", () => drafts.update({ name: this.#nameField.value }));
    for (const id of ["editor-submit", "editor-won-submit"]) element(id).textContent = options.submitTitle;
    for (const [name, action] of Object.entries(this.#actions)) screens.player.commands[`editor-${name}`] = action;
    this.#listen();
  }

  /** After `noteOf` may have changed its answer. */
  updateNote() {
    if (this.#handInNote !== this.#shownNote) this.#update();
  }

  refresh() {
    if (!this.#isShown) return;
    this.#notice = undefined;
    element("editor").classList.add("loaded");
    this.#update();
    this.#palette.draw(this.#screens.sheet);
  }

  get #isShown() {
    return this.#screens.player.cards.current === "editor";
  }

  get #handInNote() {
    const { board, handedIn } = this.drafts.open;
    return (handedIn && isSameBoard(board, handedIn.board) && this.#options.noteOf?.(handedIn.id)) || "";
  }

  get #level() {
    const { board, name } = this.drafts.open;
    return this.tiles.levelOf(board, name.trim() || say("My puzzle"));
  }

  /** @returns {Record<string, () => void>} */
  get #actions() {
    const ending = (/** @type {() => unknown} */ action) => () => {
      this.#brush.end();
      action();
    };
    return {
      leave: () => this.#options.onLeave(),
      undo: ending(() => this.drafts.undo()),
      redo: ending(() => this.drafts.redo()),
      erase: () => this.#palette.toggleEraser(),
      more: ending(() => this.#dialog.open()),
      route: () => {
        this.#showsRoute = !this.#showsRoute;
        this.#update();
      },
      play: ending(() => this.#play()),
      edit: () => this.#return(),
      submit: () => this.#submit(),
    };
  }

  #listen() {
    // Ahead of the player's own, which would take the arrows, Space and Enter.
    addEventListener("keydown", (event) => this.#isShown && this.#keyDown(event), true);
    addEventListener("keyup", (event) => {
      if (!this.#isShown) return;
      event.stopPropagation();
      this.#brush.end(event.code);
    }, true);
    // After a click or a tap the keys paint, and a phone's keyboard goes away.
    element("editor").addEventListener("click", ({ target, detail }) => {
      if (detail === 0 || !this.#isShown || this.#dialog.isOpen || target === this.#nameField) return;
      setTimeout(() => this.#isShown && this.#view.canvas.focus({ preventScroll: true }));
    });
    new ResizeObserver(() => this.#draw()).observe(element("editor-stage"));
    new MutationObserver(() => {
      if (this.#isShown) return this.#update();
      this.#brush.end();
      this.#dialog.close();
      return this.#verdict.stop();
    }).observe(document.body, { attributeFilter: ["data-card"] });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    event.stopPropagation();
    if (event.target === this.#nameField) {
      if (["Enter", "Escape"].includes(event.key) && !event.isComposing) this.#view.canvas.focus();
    } else if (!event.altKey && this.#takeKey(event)) {
      event.preventDefault();
      this.#screens.player.controls.use("keys");
    }
  }

  /** Says whether it is one of the editor's. @param {KeyboardEvent} event */
  #takeKey(event) {
    const label = labelOf(event);
    const isChord = event.ctrlKey || event.metaKey;
    const chords = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    /** @type {Record<string, string>} */
    const names = isChord || this.#dialog.isOpen ? chords : { ...chords, e: "erase", p: "play", r: "route" };
    if (Object.hasOwn(names, label)) this.#actions[names[label]]();
    if (Object.hasOwn(names, label) || isChord || this.#dialog.isOpen) return Object.hasOwn(names, label);
    if (this.#palette.chooseByKey(label)) return true;
    if (event.target instanceof HTMLElement && event.target.matches("button, input")) return false;
    if (event.code.startsWith("Arrow")) this.#brush.step(MOVE_KEYS[event.code]);
    else if (![" ", "Enter", "Delete", "Backspace"].includes(label)) return false;
    else if (!event.repeat) this.#brush.begin(event.code, [" ", "Enter"].includes(label) ? this.#palette.chosen : 0);
    return true;
  }

  #update() {
    if (!this.#isShown) return;
    const { drafts } = this;
    const { board, name, past, future } = drafts.open;
    if (!isSameBoard(board, this.#notice?.board)) this.#notice = undefined;
    this.#shownNote = this.#handInNote;
    const standing = this.#shownNote ||
      (drafts.isKept ? "" : say("This browser does not keep your draft. It lasts until the page closes."));
    this.#verdict.follow(board);
    // What is wrong with the board matters more than what is always so.
    this.#verdict.show(Boolean(drafts.win), this.#notice?.text ?? (this.#verdict.flaw && !drafts.win ? "" : standing));
    if (this.#nameField.value !== name) this.#nameField.value = name;
    const isReady = Boolean(drafts.win) && this.#verdict.problems.length === 0;
    element("editor-undo").ariaDisabled = `${past.length === 0}`;
    element("editor-redo").ariaDisabled = `${future.length === 0}`;
    element("editor-route").ariaPressed = `${this.#showsRoute}`;
    element("editor-submit").ariaDisabled = `${!isReady || this.#isSubmitting}`;
    element("editor-submit").classList.toggle("primary", isReady && !this.#shownNote);
    element("editor-play").classList.toggle("primary", !isReady);
    if (this.#dialog.isOpen) this.#dialog.fill();
    this.#draw();
  }

  #draw() {
    if (!this.#isShown) return;
    const { flaw, answer } = this.#verdict;
    this.#view.draw(this.drafts.open.board, {
      marked: flaw?.cells ?? [],
      colour: answer?.verdict === "winnable" ? "#ffd23f" : "#ff92ac",
      route: this.#showsRoute ? answer?.route : undefined,
      cursor: this.#brush.cursor,
      brush: this.#brush.isPainting ? undefined : this.#palette.chosen,
    });
  }

  /** @param {string} text */
  #tell(text) {
    this.#notice = { text, board: this.drafts.open.board };
    this.#update();
  }

  /** Says the first broken rule, if there is one. */
  #refuses() {
    const [problem] = this.#verdict.problems;
    if (problem) this.#tell(this.tiles.word(problem.text, problem.numbers));
    return Boolean(problem);
  }

  async #play() {
    if (this.#refuses()) return;
    const { board } = this.drafts.open;
    await this.#testPlay.start(this.#level, (replay) => this.drafts.update({ win: { board, replay } }));
  }

  #return() {
    showEditorCard(this.#screens.player);
    this.refresh();
  }

  async #submit() {
    if (!this.#isShown) this.#return();
    const { key, win, open: { board } } = this.drafts;
    if (this.#isSubmitting || this.#refuses()) return;
    if (!win) {
      this.#tell(say("First win this board yourself: press Play."));
      return;
    }
    this.#isSubmitting = true;
    this.#tell(say("Sending…"));
    let refusal = "";
    try {
      const id = await this.#options.onSubmit(this.#level, win);
      if (id && key === this.drafts.key) this.drafts.update({ handedIn: { board, id } });
    } catch (error) {
      refusal = error instanceof Error ? error.message : `${error}`;
    }
    this.#isSubmitting = false;
    this.#notice = refusal ? { text: refusal, board: this.drafts.open.board } : undefined;
    this.#update();
  }
}
