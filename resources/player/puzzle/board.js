// Shows a puzzle's run and decides nothing.
/* global BoardScene, CanvasView, GHOST_OPACITY, INK, RunAnimation, TILE_PIXELS, animationTime, between, clamp, mapOf,
   samePoint */
/* exported BoardView */
"use strict";

/** A board whose cells would be smaller than this many CSS pixels scrolls. */
const SMALLEST_CELL = 20;
const BOMB_FADE_MS = 500;
const TEAL = "#55f0de";

class BoardView extends CanvasView {
  /** @type {(Point & {vent: Point, reach: number})[]} */
  #markers = [];
  /** @type {HTMLCanvasElement | undefined} */
  #map;
  #scene;

  /** @param {PlayContext} context @param {Run} run */
  constructor({ canvas, sheet, playSound }, run) {
    super(canvas, sheet, run);
    this.run = run;
    this.animation = new RunAnimation(run, playSound);
    this.#scene = new BoardScene(this.animation, sheet, (picture) => this.drawSprite(picture));
  }

  /**
   * A vent's number counts as that vent.
   * @param {Point} point
   */
  cellAt(point) {
    const { x, y } = this.pixelAt(point);
    const marker = this.#markers.find((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= at.reach);
    return marker?.vent ?? super.cellAt(point);
  }

  /**
   * @param {number} now @param {number} sinceTick Milliseconds since the run's last tick.
   * @param {Point[]} offeredVents @param {Ghost | undefined} ghost
   */
  draw(now, sinceTick, offeredVents, ghost) {
    const { run, animation } = this;
    animation.update(now);
    const hero = animation.heroAt(now);
    this.beginFrame();
    const scrolls = this.#fitCamera(hero, now);
    this.#drawFrame();
    const sincePreview = (run.tick + 1 - run.firstInputTick) * run.tickMs + sinceTick;
    // An undo can lead back to the preview's end, which must not show the bombs again.
    const fading = run.wasRewound ? 0 : clamp(1 - sincePreview / BOMB_FADE_MS, 0, 1);
    const cells = this.cellsInView();
    if (this.cell < TILE_PIXELS) this.#drawMap();
    else this.#scene.drawGround(cells);
    if (this.cell >= TILE_PIXELS / 2) {
      this.#scene.drawTiles(cells, now, animation.showsEnd ? 1 : fading);
      this.#scene.drawBeams(cells, now);
      this.#scene.drawCrates(cells, now);
      this.#scene.drawDangers(cells, now, (run.tick % run.ticksPerPhase) * run.tickMs + sinceTick);
    } else {
      this.#drawDangerDots();
    }
    if (ghost) {
      const { column: x, row: y } = ghost.now;
      this.drawSprite({ name: this.sheet.heroSprite("D"), x, y, opacity: GHOST_OPACITY });
      this.drawLabel(ghost.name, { x: x + 0.5, y });
    }
    this.#scene.drawHero(now);
    if (scrolls && !run.takesInput && !run.isOver) this.#drawHeroRing(hero, now);
    this.#scene.drawEffects(now);
    this.#markers = offeredVents.map((vent, index) => this.#drawMarker(vent, index + 1));
  }

  /** Whether the board is too large for its place on this screen. */
  scrolls() {
    this.beginFrame();
    return this.#fit.scrolls;
  }

  /** The largest cell that shows the whole board, and the largest crisp one. */
  get #fit() {
    const { canvas: { width, height }, run } = this;
    // On a narrow screen the frame at the sides gives way before the cells shrink.
    const fitting = Math.min(width / run.width, height / (run.height + 0.25), 112 * devicePixelRatio);
    const whole = Math.floor(fitting / TILE_PIXELS) * TILE_PIXELS;
    return { fitting, whole, scrolls: whole < SMALLEST_CELL * devicePixelRatio };
  }

  /**
   * Says whether the board is one that scrolls.
   * @param {Point} hero @param {number} now
   */
  #fitCamera(hero, now) {
    const { canvas: { width, height }, run } = this;
    const { fitting, whole, scrolls } = this.#fit;
    const follows = scrolls && run.tick + 1 >= run.firstInputTick;
    const closeUp = Math.max(1, Math.round((width > 900 * devicePixelRatio ? 3 : 2) * devicePixelRatio)) * TILE_PIXELS;
    this.cell = follows ? closeUp : whole || (fitting >= 4 ? Math.floor(fitting) : fitting);
    // A long slide is faster than the camera, and must not leave the view.
    const lag = this.animation.isSliding(now) ? Math.min(width, height) / this.cell / 3 : Infinity;
    this.lookAt({ x: hero.x + 0.5, y: hero.y + 0.5 }, now, { lag });
    return scrolls;
  }

  #drawFrame() {
    const { x, y } = this.origin;
    const width = this.run.width * this.cell;
    const height = this.run.height * this.cell;
    ["#4f548f", INK].forEach((colour, ring) => {
      const rim = (2 - ring) * Math.ceil(this.cell / TILE_PIXELS);
      Object.assign(this.context, { strokeStyle: colour, lineWidth: rim, lineJoin: "miter" });
      this.context.strokeRect(x - rim / 2, y - rim / 2, width + rim, height + rim);
    });
  }

  #drawMap() {
    const { width, height } = this.run;
    this.#map ??= mapOf(this.run);
    this.context.imageSmoothingEnabled = this.cell < 1;
    this.context.drawImage(this.#map, this.origin.x, this.origin.y, width * this.cell, height * this.cell);
  }

  #drawDangerDots() {
    this.context.fillStyle = "#c160f2";
    for (const danger of this.run.dangers) {
      const at = this.pixelOf(danger.x, danger.y);
      this.context.fillRect(at.x, at.y, Math.ceil(this.cell), Math.ceil(this.cell));
    }
  }

  /**
   * A ring that finds the hero on a large board.
   * @param {Point} hero
   * @param {number} now
   */
  #drawHeroRing(hero, now) {
    const { x, y } = this.pixelOf(hero.x + 0.5, hero.y + 0.5);
    this.context.strokeStyle = "#fff9ee";
    this.context.lineWidth = 2 * devicePixelRatio;
    this.context.beginPath();
    this.context.arc(x, y, this.cell + (8 + 3 * Math.sin(animationTime(now) / 150)) * devicePixelRatio, 0, 2 * Math.PI);
    this.context.stroke();
  }

  /**
   * A vent's number: on its corner, or at the edge with an arrow if it is out of view.
   * @param {Point} vent
   * @param {number} number
   */
  #drawMarker(vent, number) {
    const { context, canvas } = this;
    const dot = Math.max(Math.round(2 * devicePixelRatio), Math.round(this.cell / 32));
    const centre = this.pixelOf(vent.x + 0.5, vent.y + 0.5);
    const inView = samePoint(centre, { x: clamp(centre.x, 0, canvas.width), y: clamp(centre.y, 0, canvas.height) });
    const inset = (inView ? 6 : 14) * dot;
    const wanted = inView ? this.pixelOf(vent.x + 0.75, vent.y + 0.25) : centre;
    const middle = { x: canvas.width / 2, y: canvas.height / 2 };
    const share = Math.min(
      (middle.x - inset) / Math.abs(wanted.x - middle.x),
      (middle.y - inset) / Math.abs(wanted.y - middle.y),
    );
    const spot = between(middle, wanted, share);
    const x = Math.round(spot.x);
    const y = Math.round(spot.y);
    context.fillStyle = TEAL;
    if (!inView) {
      context.translate(x, y);
      context.rotate(Math.atan2(centre.y - y, centre.x - x));
      context.fill(new Path2D(`M${13 * dot} 0L${8 * dot} ${4 * dot}v${-8 * dot}z`));
      context.resetTransform();
    }
    context.fillRect(x - 5 * dot, y - 6 * dot, 10 * dot, 12 * dot);
    context.fillStyle = INK;
    context.fillRect(x - 4 * dot, y - 5 * dot, 8 * dot, 10 * dot);
    this.sheet.draw(context, "digits", number, x - 3 * dot, y - 4 * dot, dot);
    return { x, y, vent, reach: (inView ? 5 : 11) * dot };
  }
}
