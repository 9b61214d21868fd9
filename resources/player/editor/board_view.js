// Draws a draft: its tiles, the cells at fault, the solver's route and the cursor.
/* global CanvasView, INK, SolverModule, TILE_PIXELS, forEachCell, heightOfDraft */
/* exported DraftView, drawDraftTile */
"use strict";

/**
 * As the studio's board shows it, with the maker's hero on the start.
 * @param {SpriteSheet} sheet @param {string} tile @param {(sprite: string) => void} draw
 */
function drawDraftTile(sheet, tile, draw) {
  const [thing, floor] = tile.split("+");
  if (floor) draw(sheet.spriteOf("puzzle", floor));
  if (tile === "player") draw("start-pad");
  if (thing === "player") draw(sheet.heroSprite("D"));
  else if (tile !== "empty") draw(sheet.spriteOf("puzzle", `puzzle-${tile}` in sheet.sprites ? tile : thing));
}

class DraftView extends CanvasView {
  #tiles;

  /** @param {HTMLCanvasElement} canvas @param {SpriteSheet} sheet @param {EditorTiles} tiles */
  constructor(canvas, sheet, tiles) {
    super(canvas, sheet, { width: 1, height: 1 });
    this.#tiles = tiles;
  }

  /**
   * @param {DraftBoard} board
   * @param {{marked: number[][], colour: string, route?: SolverRoute, cursor?: Point, brush?: number}} over
   */
  draw(board, { marked, colour, route, cursor, brush }) {
    this.beginFrame();
    this.#fit(board, 4 * devicePixelRatio);
    if (this.cell < 1) return;
    const { width, height } = this.board;
    this.canvas.dataset.size = `${width}×${height}`;
    const dot = Math.max(1, Math.round(devicePixelRatio)) / this.cell;
    this.fill("#4f548f", -3 * dot, -3 * dot, width + 6 * dot, height + 6 * dot);
    this.fill(INK, -dot, -dot, width + 2 * dot, height + 2 * dot);
    this.#drawTiles(board);
    for (const [x, y] of marked) {
      this.fill(`${colour}44`, x, y, 1, 1);
      this.#outline({ x, y }, colour);
    }
    if (route) this.#drawRoute(route);
    if (!cursor) return;
    // A finger hides its cell, so the row and the column show where it is.
    this.fill("#fff9ee14", 0, cursor.y, width, 1);
    this.fill("#fff9ee14", cursor.x, 0, 1, height);
    const hint = (/** @type {string} */ name) => this.drawSprite({ name, ...cursor, opacity: 0.55 });
    if (brush) drawDraftTile(this.sheet, this.#tiles.names[brush], hint);
    this.#outline(cursor, "#fff9ee");
  }

  /** Makes the canvas a picture of the board alone. @param {DraftBoard} board */
  drawPicture(board) {
    this.canvas.width = board.width * TILE_PIXELS;
    this.canvas.height = heightOfDraft(board) * TILE_PIXELS;
    this.#fit(board, 0);
    this.#drawTiles(board);
  }

  /** @param {DraftBoard} board @param {number} rim */
  #fit(board, rim) {
    const { canvas } = this;
    const { width, height } = (this.board = { width: board.width, height: heightOfDraft(board) });
    const largest = 96 * devicePixelRatio;
    const fitting = Math.min((canvas.width - 2 * rim) / width, (canvas.height - 2 * rim) / height, largest);
    const crisp = Math.floor(fitting / TILE_PIXELS) * TILE_PIXELS;
    // Room for a finger matters more than even pixels.
    this.cell = crisp >= 0.88 * fitting ? crisp : Math.floor(fitting);
    this.origin = { x: (canvas.width - width * this.cell) >> 1, y: (canvas.height - height * this.cell) >> 1 };
  }

  /** @param {DraftBoard} board */
  #drawTiles(board) {
    const { names, palette } = this.#tiles;
    const { width, height } = this.board;
    const tiles = SolverModule.tilesOf(board);
    const joins = (/** @type {number} */ x, /** @type {number} */ y) => (
      (x >= 0 && x < width && palette[tiles[y * width + x]]?.isJoining) || 0);
    forEachCell({ left: 0, top: 0, right: width - 1, bottom: height - 1 }, (x, y) => {
      this.drawSprite({ name: "floor", frame: (x + y) % 2, x, y });
      const frame = joins(x, y) * (joins(x, y - 1) + 2 * joins(x + 1, y) + 4 * joins(x, y + 1) + 8 * joins(x - 1, y));
      if (!joins(x, y) && joins(x, y - 1)) this.drawSprite({ name: "floor-shadow", x, y });
      drawDraftTile(this.sheet, names[tiles[y * width + x]], (name) => this.drawSprite({ name, frame, x, y }));
    });
  }

  /** @param {Point} cell @param {string} colour */
  #outline(cell, colour) {
    const { x, y } = this.pixelOf(cell.x, cell.y);
    const line = 2 * Math.round(devicePixelRatio);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: line, lineJoin: "miter" });
    this.context.strokeRect(x + line / 2, y + line / 2, this.cell - line, this.cell - line);
  }

  /** @param {SolverRoute} route */
  #drawRoute(route) {
    const { context, cell } = this;
    const [walk, jumps, arrows] = [new Path2D(), new Path2D(), new Path2D()];
    route.slice(1).forEach(([x, y, hasJumped], at) => {
      const [from, to] = [this.pixelOf(route[at][0] + 0.5, route[at][1] + 0.5), this.pixelOf(x + 0.5, y + 0.5)];
      (hasJumped ? jumps : walk).addPath(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
      // Short of the middle of the step, so that the way there and the way back both show.
      const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      const place = new DOMMatrix().translate(from.x, from.y).rotate(turn).scale(cell / 16);
      arrows.addPath(new Path2D("M8 0L4.5 2.2v-4.4z"), place);
    });
    Object.assign(context, { lineCap: "round", lineJoin: "round", fillStyle: "#55f0de" });
    for (const [strokeStyle, lineWidth] of [[INK, cell / 7], ["#55f0de", cell / 14]]) {
      Object.assign(context, { strokeStyle, lineWidth });
      context.stroke(walk);
      context.stroke(arrows);
      context.setLineDash([0, cell / 4]);
      context.stroke(jumps);
      context.setLineDash([]);
    }
    context.fill(arrows);
  }
}
