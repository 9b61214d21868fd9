// The puzzle's tiles as the solver's module describes them, and boards made of them.
/* global LANGUAGE, SolverModule, clamp, embeddedJson, say */
/* exported EDITOR_SIDES, EditorTiles, heightOfDraft, isSameBoard */
"use strict";

/** On a small phone, the cells of a larger board would be too small for a finger. */
const EDITOR_SIDES = { least: 3, usual: 8, most: 20 };

/** @param {DraftBoard} board */
function heightOfDraft(board) {
  return board.tiles.length / board.width;
}

/** @param {DraftBoard} a @param {DraftBoard | undefined} b */
function isSameBoard(a, b) {
  return a.tiles === b?.tiles && a.width === b.width && a.preview === b.preview;
}

class EditorTiles {
  /** @type {Record<string, string | string[]>} */
  #words = embeddedJson("settings").editorWords?.[LANGUAGE] ?? {};

  /** @param {SolverModule} solver */
  constructor(solver) {
    const { tiles, palette, shortestPreview, usualPreview, longestPreview } = solver.describe();
    this.solver = solver;
    /** By number, those of things on floors included. */
    this.names = tiles;
    /** The first tiles. */
    this.palette = palette;
    this.previews = { least: shortestPreview, usual: usualPreview, most: longestPreview };
  }

  /** A text of the module in the page's language. @param {string} english @param {number[]} numbers */
  word(english, numbers = []) {
    const forms = this.#words[english] || [english.replace("(s)", ""), english.replace("(s)", "s")];
    const text = (typeof forms === "string" ? forms : forms[Number(numbers[0] !== 1)]) || english;
    return text.replace(/%L?([n\d])/g, (_, place) => `${numbers[place === "n" ? 0 : place - 1]}`);
  }

  /** The palette's tiles that a tile is made of, the lowest first. @param {number} tile */
  partsOf(tile) {
    return this.names[tile].split("+").reverse().map((name) => this.names.indexOf(name));
  }

  /** A board with only a start and an exit. @returns {DraftBoard} */
  blank(width = EDITOR_SIDES.usual, height = EDITOR_SIDES.usual, preview = this.previews.usual) {
    const inset = Math.min(width, height) > 4 ? 1 : 0;
    const empty = { width, preview, tiles: SolverModule.lettersOf(new Uint8Array(width * height)) };
    const started = this.solver.painted(empty, [{ x: inset, y: inset }], this.names.indexOf("player"));
    return this.solver.painted(started, [{ x: width - 1 - inset, y: height - 1 - inset }], this.names.indexOf("exit"));
  }

  /**
   * Cuts or adds at the right and at the bottom. A start or an exit that would be cut off moves in with the edge.
   * @param {DraftBoard} board @param {number} width @param {number} height
   */
  resized(board, width, height) {
    const old = SolverModule.tilesOf(board);
    const tileAt = (/** @type {number} */ x, /** @type {number} */ y) => (
      (x < board.width && old[y * board.width + x]) || 0);
    const tiles = Array.from({ length: width * height }, (_, at) => tileAt(at % width, Math.floor(at / width)));
    let made = { ...board, width, tiles: SolverModule.lettersOf(tiles) };
    old.forEach((tile, at) => {
      const [x, y] = [at % board.width, Math.floor(at / board.width)];
      const unique = (x >= width || y >= height) && this.partsOf(tile).find((part) => this.palette[part].isUnique);
      if (unique) made = this.solver.painted(made, [{ x: Math.min(x, width - 1), y: Math.min(y, height - 1) }], unique);
    });
    return made;
  }

  /** Whether something that was stored is a board that can be edited. @param {any} board */
  isBoard(board) {
    const { least, most } = EDITOR_SIDES;
    const isIn = (/** @type {any} */ number, low = least, high = most) => (
      Number.isInteger(number) && number >= low && number <= high);
    return typeof board?.tiles === "string" && isIn(board.width) && isIn(heightOfDraft(board)) &&
      isIn(board.preview, this.previews.least, this.previews.most) &&
      SolverModule.tilesOf(board).every((tile) => tile in this.names);
  }

  /** Throws an Error with a sentence for the maker. @param {Level} level One that the rules have accepted. */
  boardOf({ grid, bombPreviewSeconds = this.previews.usual }) {
    const tiles = grid.flat().map((/** @type {string} */ name) => this.names.indexOf(name.replace("+empty", "")));
    const preview = clamp(bombPreviewSeconds, this.previews.least, this.previews.most);
    const board = { width: grid[0].length, preview, tiles: SolverModule.lettersOf(tiles) };
    if (this.isBoard(board)) return board;
    throw new Error(say("This editor takes boards of %1 to %2 cells a side. Open this level in LevelCrafter.",
      EDITOR_SIDES.least, EDITOR_SIDES.most));
  }

  /** @param {DraftBoard} board @param {string} name @returns {Level} */
  levelOf(board, name) {
    const names = SolverModule.tilesOf(board).map((tile) => this.names[tile]);
    const { width, preview } = board;
    const grid = Array.from({ length: heightOfDraft(board) }, (_, y) => names.slice(y * width, (y + 1) * width));
    const { rules } = this.solver.check(board);
    return { version: 1, mode: "puzzle", rules, name, difficulty: "custom", bombPreviewSeconds: preview, grid };
  }
}
