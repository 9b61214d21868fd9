// Shows a run and decides nothing. Sizes are in device pixels and always whole, so tiles are crisp and leave no seam.
/* global BoardScene, RunAnimation, TILE_PIXELS, between, clamp, contextOf, mapOf, samePoint */
/* exported BoardView */
"use strict";

/** A board whose cells would be smaller than this many CSS pixels scrolls. */
const SMALLEST_CELL = 20;
const BOMB_FADE_MS = 500;
const INK = "#100c1e";
const TEAL = "#55f0de";

/** Draws one run on a canvas that fills its parent. */
class BoardView {
  /** The side of a cell, and where the board's corner is. */
  #cell = TILE_PIXELS;
  #origin = { x: 0, y: 0 };
  /** @type {Point | undefined} The cell that the camera looks at. */
  #focus;
  #drawnAt = 0;
  /** @type {(Point & {vent: Point, reach: number})[]} */
  #markers = [];
  /** @type {HTMLCanvasElement | undefined} */
  #map;
  #scene;

  /**
   * @param {HTMLCanvasElement} canvas @param {SpriteSheet} sheet @param {string} hero @param {Run} run
   * @param {(sound: string) => void} playSound
   */
  constructor(canvas, sheet, hero, run, playSound) {
    this.canvas = canvas;
    this.context = contextOf(canvas);
    this.sheet = sheet;
    this.run = run;
    this.animation = new RunAnimation(run, playSound);
    this.#scene = new BoardScene(this.animation, sheet, hero, (picture) => this.#drawSprite(picture));
  }

  /** The side of a cell in CSS pixels. */
  get cellSize() {
    return this.#cell / devicePixelRatio;
  }

  /**
   * The cell under a point of the window; a vent's number counts as that vent.
   * @param {Point} point
   */
  cellAt(point) {
    const box = this.canvas.getBoundingClientRect();
    const x = (point.x - box.left) * devicePixelRatio;
    const y = (point.y - box.top) * devicePixelRatio;
    const marker = this.#markers.find((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= at.reach);
    return marker?.vent ?? this.#cellOfPixel(x, y);
  }

  /**
   * @param {number} now
   * @param {number} sinceTick Milliseconds since the run's last tick.
   * @param {Point[]} offeredVents
   */
  draw(now, sinceTick, offeredVents) {
    const { run, context, animation } = this;
    animation.update(now);
    const hero = animation.heroAt(now);
    const scrolls = this.#fitCamera(hero, now);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.imageSmoothingEnabled = false;
    this.#drawFrame();
    const sincePreview = (run.tick + 1 - run.firstInputTick) * run.tickMs + sinceTick;
    // An undo can lead back to the preview's end, which must not show the bombs again.
    const fading = run.wasRewound ? 0 : clamp(1 - sincePreview / BOMB_FADE_MS, 0, 1);
    const cells = this.#cellsInView();
    if (this.#cell < TILE_PIXELS) this.#drawMap();
    else this.#scene.drawGround(cells);
    if (this.#cell >= TILE_PIXELS / 2) {
      this.#scene.drawTiles(cells, now, animation.showsEnd ? 1 : fading);
      this.#scene.drawBeams(cells, now);
      this.#scene.drawCrates(cells, now);
      this.#scene.drawDangers(now, (run.tick % run.ticksPerPhase) * run.tickMs + sinceTick);
    } else {
      this.#drawDangerDots();
    }
    this.#scene.drawHero(now);
    if (scrolls && !run.takesInput && !run.isOver) this.#drawHeroRing(hero, now);
    this.#scene.drawEffects(now);
    this.#markers = offeredVents.map((vent, index) => this.#drawMarker(vent, index + 1));
    this.#drawnAt = now;
  }

  /**
   * Fits the canvas and the camera, and says whether the board is one that scrolls.
   * @param {Point} hero
   * @param {number} now
   */
  #fitCamera(hero, now) {
    const { canvas, run, animation } = this;
    const area = /** @type {HTMLElement} */ (canvas.parentElement);
    const width = Math.floor(area.clientWidth * devicePixelRatio);
    const height = Math.floor(area.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;

    // On a narrow screen the frame at the sides gives way before the cells shrink.
    const fitting = Math.min(width / run.width, height / (run.height + 0.25), 112 * devicePixelRatio);
    const whole = Math.floor(fitting / TILE_PIXELS) * TILE_PIXELS;
    const scrolls = whole < SMALLEST_CELL * devicePixelRatio;
    const follows = scrolls && run.tick + 1 >= run.firstInputTick;
    const closeUp = Math.max(1, Math.round((area.clientWidth > 900 ? 3 : 2) * devicePixelRatio)) * TILE_PIXELS;
    this.#cell = follows ? closeUp : whole || (fitting >= 4 ? Math.floor(fitting) : fitting);

    const eased = between(this.#focus ?? hero, hero, 1 - Math.exp((this.#drawnAt - now) / 110));
    // A long slide is faster than the camera, and must not leave the view.
    const lag = animation.isSliding(now) ? Math.min(width, height) / this.#cell / 3 : Infinity;
    const focus = { x: clamp(eased.x, hero.x - lag, hero.x + lag), y: clamp(eased.y, hero.y - lag, hero.y + lag) };
    /** @param {number} view @param {number} cells @param {number} at */
    const corner = (view, cells, at) => {
      const spare = view - cells * this.#cell;
      const margin = this.#cell / 2;
      return Math.round(spare >= 0 ? spare / 2 : clamp(view / 2 - (at + 0.5) * this.#cell, spare - margin, margin));
    };
    this.#focus = focus;
    this.#origin = { x: corner(width, run.width, focus.x), y: corner(height, run.height, focus.y) };
    return scrolls;
  }

  /** @param {number} x @param {number} y */
  #cellOfPixel(x, y) {
    return { x: Math.floor((x - this.#origin.x) / this.#cell), y: Math.floor((y - this.#origin.y) / this.#cell) };
  }

  /** @param {number} x @param {number} y */
  #pixelOf(x, y) {
    return { x: this.#origin.x + Math.round(x * this.#cell), y: this.#origin.y + Math.round(y * this.#cell) };
  }

  /** @returns {CellRange} */
  #cellsInView() {
    const first = this.#cellOfPixel(0, 0);
    const last = this.#cellOfPixel(this.canvas.width, this.canvas.height);
    return {
      left: Math.max(0, first.x), right: Math.min(this.run.width - 1, last.x),
      top: Math.max(0, first.y), bottom: Math.min(this.run.height - 1, last.y),
    };
  }

  /** @param {Picture} picture */
  #drawSprite({ name, frame = 0, x, y, opacity = 1, size = 1, isMirrored = false }) {
    const { context } = this;
    const at = this.#pixelOf(x + (1 - size) / 2, y + (1 - size) / 2);
    const cell = this.#cell;
    if (at.x < -2 * cell || at.y < -2 * cell || at.x > this.canvas.width || at.y > this.canvas.height) return;
    if (opacity < 1) context.globalAlpha = opacity;
    if (isMirrored) context.setTransform(-1, 0, 0, 1, 2 * at.x + cell, 0);
    this.sheet.draw(context, name, frame, at.x, at.y, (size * cell) / TILE_PIXELS);
    if (isMirrored) context.resetTransform();
    if (opacity < 1) context.globalAlpha = 1;
  }

  #drawFrame() {
    const { x, y } = this.#origin;
    const width = this.run.width * this.#cell;
    const height = this.run.height * this.#cell;
    ["#4f548f", INK].forEach((colour, ring) => {
      const rim = (2 - ring) * Math.ceil(this.#cell / TILE_PIXELS);
      this.context.fillStyle = colour;
      this.context.fillRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim);
    });
  }

  #drawMap() {
    const { width, height } = this.run;
    this.#map ??= mapOf(this.run);
    this.context.imageSmoothingEnabled = this.#cell < 1;
    this.context.drawImage(this.#map, this.#origin.x, this.#origin.y, width * this.#cell, height * this.#cell);
  }

  #drawDangerDots() {
    this.context.fillStyle = "#c160f2";
    for (const danger of this.run.dangers) {
      const at = this.#pixelOf(danger.x, danger.y);
      this.context.fillRect(at.x, at.y, Math.ceil(this.#cell), Math.ceil(this.#cell));
    }
  }

  /**
   * A ring that finds the hero on a large board.
   * @param {Point} hero
   * @param {number} now
   */
  #drawHeroRing(hero, now) {
    const { x, y } = this.#pixelOf(hero.x + 0.5, hero.y + 0.5);
    this.context.strokeStyle = "#fff9ee";
    this.context.lineWidth = 2 * devicePixelRatio;
    this.context.beginPath();
    this.context.arc(x, y, this.#cell + (8 + 3 * Math.sin(now / 150)) * devicePixelRatio, 0, 2 * Math.PI);
    this.context.stroke();
  }

  /**
   * A vent's number: on its corner, or at the edge with an arrow if it is out of view.
   * @param {Point} vent
   * @param {number} number
   */
  #drawMarker(vent, number) {
    const { context, canvas } = this;
    const dot = Math.max(Math.round(2 * devicePixelRatio), Math.round(this.#cell / 32));
    const centre = this.#pixelOf(vent.x + 0.5, vent.y + 0.5);
    const inView = samePoint(centre, { x: clamp(centre.x, 0, canvas.width), y: clamp(centre.y, 0, canvas.height) });
    const inset = (inView ? 6 : 14) * dot;
    const wanted = inView ? this.#pixelOf(vent.x + 0.75, vent.y + 0.25) : centre;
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
