// The puzzle editor, as a page uses it. It loads the solver's module when it is first needed.
/* global EditorScreen, EditorTiles, SolverModule, bytesOf, element, showEditorCard */
/* exported LevelEditor */
"use strict";

/**
 * @typedef {object} EditorOptions
 * @property {string} draftKey Every key that it stores begins so.
 * @property {string} submitTitle
 * @property {(level: Level, replay: Replay) => Promise<string | void>} onSubmit Called only with the maker's own win of
 *   that very board. A rejection's message is shown. It may give an id for `noteOf`.
 * @property {(id: string) => string} [noteOf] What has become of a board that was handed in.
 * @property {() => void} onLeave
 */

/** A page has one, since its parts are the page's elements. */
class LevelEditor {
  /** @type {Promise<EditorScreen> | undefined} */
  #loading;
  #screens;
  #options;

  /** @param {LevelScreens} screens @param {EditorOptions} options */
  constructor(screens, options) {
    this.#screens = screens;
    this.#options = options;
  }

  async show() {
    showEditorCard(this.#screens.player);
    try {
      (await this.#screen).refresh();
    } catch (error) {
      this.#screens.showFailure(error);
    }
  }

  /** Asks `noteOf` again. */
  updateNote() {
    this.#loading?.then((screen) => screen.updateNote(), () => {});
  }

  /** Makes a new draft of a puzzle, for `show`. Throws an Error with a sentence for the maker. @param {Level} level */
  async remix(level) {
    const { drafts, tiles } = await this.#screen;
    drafts.add(tiles.boardOf(level), `${level.name ?? ""}`);
  }

  get #screen() {
    if (!this.#loading) {
      const bytes = bytesOf(element("levelcrafter-solver").textContent ?? "");
      this.#loading = SolverModule.load(bytes)
        .then((solver) => new EditorScreen(this.#screens, this.#options, new EditorTiles(solver), bytes));
    }
    return this.#loading;
  }
}
