// Calls solver.wasm, whose interface is in docs/wasm.md. Its source is also a worker's, so it uses nothing of the page.
/* exported SolverModule */
"use strict";

/**
 * A board that is being made. It never changes, so that it can be kept for undo.
 * @typedef {object} DraftBoard
 * @property {number} width
 * @property {number} preview The seconds for which bombs are shown.
 * @property {string} tiles A letter for each cell, row by row: "0" for tile 0, and so on through Unicode.
 */
/** @typedef {{text: string, numbers: number[], cells: [x: number, y: number][]}} Flaw */
/** @typedef {[x: number, y: number, hasJumped: number][]} SolverRoute */
/**
 * @typedef {object} SolverAnswer
 * @property {"winnable" | "unwinnable" | "unknown"} verdict
 * @property {Flaw[]} flaws
 * @property {number} [moves]
 * @property {number} [isOptimal]
 * @property {SolverRoute} [route]
 */
/** @typedef {{title: string, group: string, tip: string, key: string, isUnique: number, isJoining: number}} TileKind */

class SolverModule {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.exports = /** @type {any} */ (instance.exports);
    this.exports._initialize();
  }

  /** @param {BufferSource} bytes */
  static async load(bytes) {
    return new SolverModule((await WebAssembly.instantiate(bytes)).instance);
  }

  /** @param {Iterable<number>} tiles */
  static lettersOf(tiles) {
    return Array.from(tiles, (tile) => String.fromCharCode(48 + tile)).join("");
  }

  /** @param {DraftBoard} board */
  static tilesOf(board) {
    return Array.from(board.tiles, (letter) => letter.charCodeAt(0) - 48);
  }

  /**
   * @returns {{tiles: string[], palette: TileKind[], shortestPreview: number, usualPreview: number,
   *   longestPreview: number}}
   */
  describe() {
    return this.replyAt(this.exports.lc_describe_palette());
  }

  /**
   * The board after a stroke of the brush. Cells beside the board are passed over.
   * @param {DraftBoard} board @param {Point[]} cells @param {number} tile
   * @returns {DraftBoard}
   */
  painted(board, cells, tile, takesOnlyThings = false) {
    const start = this.put(board);
    for (const { x, y } of cells) this.exports.lc_paint(x, y, tile, Number(takesOnlyThings));
    const tiles = new Uint8Array(this.exports.memory.buffer, start, board.tiles.length);
    return { ...board, tiles: SolverModule.lettersOf(tiles) };
  }

  /** @param {DraftBoard} board @returns {{rules: number, problems: Flaw[], hints: Flaw[]}} */
  check(board) {
    this.put(board);
    return this.replyAt(this.exports.lc_check_board());
  }

  /** @param {DraftBoard} board @returns {SolverAnswer} */
  decide(board) {
    this.put(board);
    return this.replyAt(this.exports.lc_decide());
  }

  /** Of the board that was just decided. @param {boolean} isThorough @returns {SolverAnswer} */
  findPar(isThorough) {
    return this.replyAt(this.exports.lc_find_par(Number(isThorough)));
  }

  /** Gives where its tiles are in the module's memory. @param {DraftBoard} board */
  put(board) {
    const start = this.exports.lc_new_board(board.width, board.tiles.length / board.width, board.preview) >>> 0;
    if (start === 0) throw new RangeError("The board is empty or too large.");
    new Uint8Array(this.exports.memory.buffer, start).set(SolverModule.tilesOf(board));
    return start;
  }

  /** @param {number} pointer */
  replyAt(pointer) {
    const bytes = new Uint8Array(this.exports.memory.buffer, pointer >>> 0);
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  }
}
