// Shows a maze with its runner, in the studio's pictures of its cells.
/* global CanvasView, GHOST_OPACITY, INK, animationTime, forEachCell */
/* exported MAZE_WALLS, MazeView */
"use strict";

const MAZE_ART_PIXELS = 24;
/** A cell's picture holds the walls on its top and left, so it starts this far before the cell. */
const MAZE_WALL_HALF = 3 / MAZE_ART_PIXELS;
const MAZE_WALLS = { top: 1, right: 2, bottom: 4, left: 8 };
/** The rows of frames of the sprite race-maze-cell. */
const MAZE_GROUNDS = { plain: 0, visited: 2, outside: 4, start: 5, finish: 6 };

class MazeView extends CanvasView {
  /** @param {PlayContext} context @param {number} size @param {number[]} walls */
  constructor({ canvas, sheet }, size, walls) {
    super(canvas, sheet, { width: size, height: size }, MAZE_ART_PIXELS);
    this.size = size;
    this.walls = walls;
    this.visited = new Uint8Array(size * size);
  }

  /**
   * @param {number} now @param {Point & {facing: Direction, isMoving: boolean}} runner Its middle, in cells.
   * @param {(Point & {name: string})[]} others
   */
  draw(now, runner, others) {
    this.beginFrame();
    this.drawMaze(now, runner, { columns: 8, rows: 7 });
    for (const other of others) {
      this.drawStanding({ name: this.sheet.heroSprite("D"), opacity: GHOST_OPACITY, x: other.x, y: other.y });
      this.drawLabel(other.name, { x: other.x, y: other.y - 0.45 });
    }
    const { facing, isMoving, x, y } = runner;
    const name = this.sheet.heroSprite(facing);
    this.drawStanding({ name, frame: isMoving ? now / 120 : 0, isMirrored: facing === "L", x, y });
    this.pointAtFlag();
  }

  /** @param {number} now @param {Point} focus @param {{columns: number, rows: number}} least The cells to show. */
  drawMaze(now, focus, { columns, rows }) {
    const { size } = this;
    this.zoomToShow(Math.min(size + 0.5, columns), Math.min(size + 0.5, rows));
    this.lookAt(focus, now);
    const { left, top, right, bottom } = this.cellsInView();
    this.fill(INK, -0.25, -0.25, size + 0.5, size + 0.6);
    forEachCell({ left, top, right: right + 1, bottom: bottom + 1 }, (x, y) => this.#drawCell(x, y));
    // The cells that hold the last walls are mostly bare ground.
    const edge = this.pixelOf(size + 0.25, size + 0.35);
    this.context.clearRect(edge.x, 0, this.canvas.width, this.canvas.height);
    this.context.clearRect(0, edge.y, this.canvas.width, this.canvas.height);
    this.drawStanding({ name: "race-maze-flag", frame: animationTime(now) / 160, ...this.#flag });
  }

  /** @param {Picture} picture Its place is where it stands. */
  drawStanding(picture) {
    this.drawSprite({ ...picture, x: picture.x - 1 / 3, y: picture.y - 0.4 });
  }

  pointAtFlag() {
    this.pointAt(this.pixelOf(this.#flag.x, this.#flag.y));
  }

  get #flag() {
    return { x: this.size - 0.4, y: this.size - 0.5 };
  }

  /** @param {number} x @param {number} y */
  #drawCell(x, y) {
    const { size } = this;
    /** @param {number} column @param {number} row @param {keyof MAZE_WALLS} side */
    const has = (column, row, side) =>
      Number(column >= 0 && column < size && (this.walls[row * size + column] & MAZE_WALLS[side]) > 0);
    const across = (/** @type {number} */ column) => has(column, y, "top") | has(column, y - 1, "bottom");
    const down = (/** @type {number} */ row) => has(x, row, "left") | has(x - 1, row, "right");
    const isOutside = x === size || y === size;
    const inner = (this.visited[y * size + x] ? MAZE_GROUNDS.visited : MAZE_GROUNDS.plain) + ((x + y) % 2);
    const end = x + y === 0 ? MAZE_GROUNDS.start : x + y === 2 * size - 2 ? MAZE_GROUNDS.finish : inner;
    const joints = across(x) + 2 * down(y) + 4 * across(x - 1) + 8 * down(y - 1);
    const frame = 16 * (isOutside ? MAZE_GROUNDS.outside : end) + joints;
    this.drawSprite({ name: "race-maze-cell", frame, x: x - MAZE_WALL_HALF, y: y - MAZE_WALL_HALF });
  }
}
