// Turns a finger, a mouse or the keys into strokes on a draft. What a stroke makes of a cell is the module's to say.
/* global SolverModule, between, clamp, heightOfDraft, neighbour, samePoint */
/* exported EditorBrush */
"use strict";

class EditorBrush {
  /** @type {Point | undefined} Where it is shown. */
  cursor;
  /**
   * @type {{source: number | string, tile: number, before: DraftBoard, takesOnlyThings: boolean, last: Point,
   *   isInHistory: boolean} | undefined}
   */
  #stroke;
  /** Where the keys go on from. */
  #lastCell = { x: 0, y: 0 };
  #parts;

  /**
   * @param {{view: DraftView, drafts: EditorDrafts, tiles: EditorTiles, palette: EditorPalette, onMove: () => void}}
   *   parts
   */
  constructor(parts) {
    const { view, palette } = (this.#parts = parts);
    const { canvas } = view;
    const cellOf = (/** @type {PointerEvent} */ event) => view.cellAt({ x: event.clientX, y: event.clientY });
    canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || (event.button !== 0 && event.button !== 2)) return;
      canvas.focus({ preventScroll: true });
      canvas.setPointerCapture(event.pointerId);
      this.begin(event.pointerId, event.button === 2 ? 0 : palette.chosen, cellOf(event));
    });
    canvas.addEventListener("pointermove", (event) => {
      const isHovering = !this.#stroke && event.pointerType !== "touch";
      if (isHovering || this.#stroke?.source === event.pointerId) this.#moveTo(cellOf(event));
    });
    canvas.addEventListener("pointerup", (event) => this.end(event.pointerId));
    canvas.addEventListener("pointercancel", (event) => this.end(event.pointerId));
    canvas.addEventListener("pointerleave", () => this.#stroke || this.#show(undefined));
    // Or a quick stroke would count as a fling, and the tap that follows would only stop that.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => this.end());
  }

  get isPainting() {
    return Boolean(this.#stroke);
  }

  /** @param {number | string} source A pointer or a key. @param {number} tile @param {Point} cell */
  begin(source, tile, cell = this.#keyCell) {
    const { drafts, tiles } = this.#parts;
    const before = drafts.open.board;
    const under = this.#holds(cell) ? SolverModule.tilesOf(before)[cell.y * before.width + cell.x] : 0;
    // As in the studio, erasing that begins on a thing on a floor leaves the floors.
    const takesOnlyThings = tile === 0 && tiles.partsOf(under).length > 1;
    this.#stroke = { source, tile, before, takesOnlyThings, last: cell, isInHistory: false };
    this.#paint([cell]);
    this.#show(cell);
  }

  /** @param {number | string} [source] Any, if none is given. */
  end(source) {
    if (source === undefined || source === this.#stroke?.source) this.#stroke = undefined;
    this.#parts.onMove();
  }

  /** @param {Direction} direction */
  step(direction) {
    const next = this.cursor ? neighbour(this.#keyCell, direction) : this.#keyCell;
    if (this.#holds(next)) this.#moveTo(next);
  }

  get #keyCell() {
    const { board } = this.#parts.drafts.open;
    return { x: clamp(this.#lastCell.x, 0, board.width - 1), y: clamp(this.#lastCell.y, 0, heightOfDraft(board) - 1) };
  }

  /** @param {Point} cell */
  #holds({ x, y }) {
    const { board } = this.#parts.drafts.open;
    return x >= 0 && y >= 0 && x < board.width && y < heightOfDraft(board);
  }

  /** @param {Point} cell */
  #moveTo(cell) {
    const stroke = this.#stroke;
    if (stroke && !samePoint(stroke.last, cell)) {
      // A fast pointer reports only some of the cells that it crosses.
      const { last } = stroke;
      const length = Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y));
      const line = Array.from({ length }, (_, at) => between(last, cell, (at + 1) / length));
      stroke.last = cell;
      this.#paint(line.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })));
    }
    this.#show(cell);
  }

  /** @param {Point[]} cells */
  #paint(cells) {
    const { drafts, tiles } = this.#parts;
    const stroke = this.#stroke;
    const inside = cells.filter((cell) => this.#holds(cell));
    if (!stroke || inside.length === 0) return;
    // A start or an exit is carried along, and leaves what it passes over as it was.
    const board = tiles.palette[stroke.tile].isUnique
      ? tiles.solver.painted(stroke.before, inside.slice(-1), stroke.tile)
      : tiles.solver.painted(drafts.open.board, inside, stroke.tile, stroke.takesOnlyThings);
    if (drafts.change(board, stroke.isInHistory)) stroke.isInHistory = true;
  }

  /** @param {Point | undefined} cell */
  #show(cell) {
    const shown = cell && this.#holds(cell) ? cell : undefined;
    if (shown && this.cursor ? samePoint(shown, this.cursor) : shown === this.cursor) return;
    this.cursor = shown;
    this.#lastCell = shown ?? this.#lastCell;
    this.#parts.onMove();
  }
}
