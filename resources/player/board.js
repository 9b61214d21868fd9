// Shows a run and decides nothing. Sizes are in device pixels and always whole, so tiles are crisp and leave no seam.
/* global STEPS, samePoint */
/* exported SpriteSheet, BoardView */
"use strict";

/** @typedef {{x: number, y: number, width: number, height: number, frames: number}} Sprite */

const TILE_PIXELS = 16;
/** A board whose cells would be smaller than this many CSS pixels scrolls. */
const SMALLEST_CELL = 20;
const SLIDE_MS = 90;
const BOMB_FADE_MS = 500;
const INK = "#100c1e";
const TEAL = "#55f0de";
/** @type {Record<string, number[]>} */
const MAP_COLOURS = {
  empty: [29, 30, 53],
  wall: [105, 114, 176],
  coin: [255, 210, 63],
  hazard: [242, 70, 79],
  vent: [85, 240, 222],
  exit: [104, 227, 95],
};
const HERO_POSES = { U: "up", D: "down", L: "right", R: "right" };

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** @param {Point} from @param {Point} to @param {number} share */
function between(from, to, share) {
  const done = clamp(share, 0, 1);
  return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** The named sprites of one picture. */
class SpriteSheet {
  /** @param {ImageBitmap} image @param {Record<string, Sprite>} sprites */
  constructor(image, sprites) {
    this.image = image;
    this.sprites = sprites;
  }

  /**
   * The puzzle's own sprite of that name if there is one, as in the studio.
   * @param {string} tile
   */
  spriteOf(tile) {
    return `puzzle-${tile}` in this.sprites ? `puzzle-${tile}` : tile;
  }

  /**
   * @param {CanvasRenderingContext2D} context @param {string} name @param {number} frame Wraps round.
   * @param {number} x @param {number} y @param {number} scale
   */
  draw(context, name, frame, x, y, scale) {
    const { x: left, y: top, width, height, frames } = this.sprites[name];
    const source = left + (Math.floor(frame) % frames) * width;
    context.drawImage(this.image, source, top, width, height, x, y, width * scale, height * scale);
  }

  /**
   * Makes a canvas show frames side by side.
   * @param {HTMLCanvasElement} canvas
   * @param {string} name
   */
  fill(canvas, name, frames = [0]) {
    const { width, height } = this.sprites[name];
    canvas.width = width * frames.length;
    canvas.height = height;
    frames.forEach((frame, at) => this.draw(contextOf(canvas), name, frame, at * width, 0, 1));
  }

  /**
   * Makes a canvas show a figure, and hold it as text for screen readers.
   * @param {HTMLCanvasElement} canvas
   * @param {string} text
   */
  write(canvas, text) {
    if (canvas.textContent === text) return;
    canvas.textContent = text;
    this.fill(canvas, "digits", [...text].map((letter) => "0123456789:/+-".indexOf(letter)));
  }
}

/** Draws one run on a canvas that fills its parent. */
class BoardView {
  /** The side of a cell, and where the board's corner is. */
  #cell = TILE_PIXELS;
  #origin = { x: 0, y: 0 };
  /** @type {Point | undefined} The cell that the camera looks at. */
  #focus;
  #drawnAt = 0;
  /** @type {Direction} */
  #facing = "D";
  #movedAt = -Infinity;
  #heroFrom;
  /** @type {{name: string, cell: Point, start: number, frameMs: number}[]} */
  #bursts = [];
  /** @type {(Point & {vent: Point, reach: number})[]} */
  #markers = [];
  /** @type {HTMLCanvasElement | undefined} */
  #map;

  /** @param {HTMLCanvasElement} canvas @param {SpriteSheet} sheet @param {string} hero @param {Run} run */
  constructor(canvas, sheet, hero, run) {
    this.canvas = canvas;
    this.context = contextOf(canvas);
    this.sheet = sheet;
    this.hero = hero;
    this.run = run;
    this.#heroFrom = run.hero;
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
   * Animates a tick.
   * @param {Point} from
   * @param {Move | undefined} move
   * @param {RunEvent[]} events
   * @param {number} now
   */
  animate(from, move, events, now) {
    const { hero, outcome } = this.run;
    if (move && events.length > 0) {
      this.#movedAt = now;
      this.#facing = typeof move === "string" ? move : "D";
      const lean = STEPS[this.#facing];
      if (events.includes("bump")) this.#heroFrom = { x: hero.x + lean.x / 4, y: hero.y + lean.y / 4 };
      else this.#heroFrom = events.includes("step") ? from : hero;
    }
    const sparkling = events.includes("vent") ? [from, hero] : events.includes("coin") ? [hero] : [];
    for (const cell of outcome === "won" ? [hero] : sparkling) {
      this.#bursts.push({ name: "sparkle", cell, start: now, frameMs: 80 });
    }
    if (outcome === "died") this.#bursts.push({ name: "explosion", cell: hero, start: now, frameMs: 85 });
  }

  /**
   * @param {number} now
   * @param {number} sinceTick Milliseconds since the run's last tick.
   * @param {Point[]} offeredVents
   */
  draw(now, sinceTick, offeredVents) {
    const { run, context } = this;
    const hero = between(this.#heroFrom, run.hero, (now - this.#movedAt) / SLIDE_MS);
    const scrolls = this.#fitCamera(hero, now);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.imageSmoothingEnabled = false;
    this.#drawFrame();
    const sincePreview = (run.tick + 1 - run.firstInputTick) * run.tickMs + sinceTick;
    const secretOpacity = run.isOver ? 1 : clamp(1 - sincePreview / BOMB_FADE_MS, 0, 1);
    if (this.#cell < TILE_PIXELS) this.#drawMap();
    if (this.#cell >= TILE_PIXELS / 2) this.#drawTiles(now, secretOpacity);
    this.#drawDangers(now, (run.tick % run.ticksPerPhase) * run.tickMs + sinceTick);
    if (run.outcome !== "died") this.#drawHero(hero, now);
    if (scrolls && !run.takesInput && !run.isOver) this.#drawHeroRing(hero, now);
    this.#drawBursts(now);
    this.#markers = offeredVents.map((vent, index) => this.#drawMarker(vent, index + 1));
    this.#drawnAt = now;
  }

  /**
   * Fits the canvas and the camera, and says whether the board is one that scrolls.
   * @param {Point} hero
   * @param {number} now
   */
  #fitCamera(hero, now) {
    const { canvas, run } = this;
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

    const focus = between(this.#focus ?? hero, hero, 1 - Math.exp((this.#drawnAt - now) / 110));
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

  /** @param {string} name @param {number} frame @param {number} x @param {number} y */
  #drawSprite(name, frame, x, y) {
    const at = this.#pixelOf(x, y);
    const cell = this.#cell;
    if (at.x < -2 * cell || at.y < -2 * cell || at.x > this.canvas.width || at.y > this.canvas.height) return;
    this.sheet.draw(this.context, name, frame, at.x, at.y, cell / TILE_PIXELS);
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

  /** A pixel for each cell, for the preview of a board too large for sprites. */
  #drawMap() {
    const { width, height } = this.run;
    if (!this.#map) {
      const image = new ImageData(width, height);
      image.data.fill(255);
      for (let at = 0; at < width * height; at += 1) {
        const tile = this.run.tileAt(at % width, Math.floor(at / width));
        image.data.set(MAP_COLOURS[tile] ?? MAP_COLOURS.empty, at * 4);
      }
      this.#map = Object.assign(document.createElement("canvas"), { width, height });
      contextOf(this.#map).putImageData(image, 0, 0);
    }
    this.context.imageSmoothingEnabled = this.#cell < 1;
    this.context.drawImage(this.#map, this.#origin.x, this.#origin.y, width * this.#cell, height * this.#cell);
  }

  /** @param {number} now @param {number} secretOpacity */
  #drawTiles(now, secretOpacity) {
    const { run, context } = this;
    const first = this.#cellOfPixel(0, 0);
    const last = this.#cellOfPixel(this.canvas.width, this.canvas.height);
    for (let y = Math.max(0, first.y); y <= Math.min(run.height - 1, last.y); y += 1) {
      for (let x = Math.max(0, first.x); x <= Math.min(run.width - 1, last.x); x += 1) {
        const tile = run.tileAt(x, y);
        if (this.#cell >= TILE_PIXELS) this.#drawGround(x, y);
        if (tile === "empty" || run.joiningTiles.has(tile)) continue;
        context.globalAlpha = run.secretTiles.has(tile) ? secretOpacity : 1;
        this.#drawSprite(tile === "player" ? "start-pad" : this.sheet.spriteOf(tile), now / 150 + x + y, x, y);
        context.globalAlpha = 1;
      }
    }
  }

  /** @param {number} x @param {number} y */
  #drawGround(x, y) {
    const { run } = this;
    /** @param {number} dx @param {number} dy */
    const joins = (dx, dy) => Number(run.joiningTiles.has(run.tileAt(x + dx, y + dy)));
    const worn = (x * 7 + y * 13 + x * y) % 11 === 5;
    this.#drawSprite("floor", ((x + y) % 2) + (worn ? 2 : 0), x, y);
    if (joins(0, 0)) {
      const neighbours = joins(0, -1) + 2 * joins(1, 0) + 4 * joins(0, 1) + 8 * joins(-1, 0);
      this.#drawSprite(this.sheet.spriteOf(run.tileAt(x, y)), neighbours, x, y);
    } else if (joins(0, -1)) {
      this.#drawSprite("floor-shadow", 0, x, y);
    }
  }

  /** @param {number} now @param {number} sinceStep */
  #drawDangers(now, sinceStep) {
    this.context.fillStyle = "#c160f2";
    for (const danger of this.run.dangers) {
      const { x, y } = between(danger.from, danger, sinceStep / SLIDE_MS);
      if (this.#cell >= TILE_PIXELS / 2) {
        this.#drawSprite(this.sheet.spriteOf(danger.tile), now / 120, x, y);
      } else {
        const at = this.#pixelOf(x, y);
        this.context.fillRect(at.x, at.y, Math.ceil(this.#cell), Math.ceil(this.#cell));
      }
    }
  }

  /** @param {Point} hero @param {number} now */
  #drawHero(hero, now) {
    const { context } = this;
    context.save();
    if (this.#facing === "L") context.setTransform(-1, 0, 0, 1, 2 * this.#pixelOf(hero.x, hero.y).x + this.#cell, 0);
    const frame = Number(now - this.#movedAt < SLIDE_MS);
    this.#drawSprite(`hero-${this.hero}-${HERO_POSES[this.#facing]}`, frame, hero.x, hero.y);
    context.restore();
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

  /** @param {number} now */
  #drawBursts(now) {
    const { sprites } = this.sheet;
    this.#bursts = this.#bursts.filter(({ name, start, frameMs }) => now - start < frameMs * sprites[name].frames);
    for (const { name, cell, start, frameMs } of this.#bursts) {
      const overhang = (sprites[name].width / TILE_PIXELS - 1) / 2;
      this.#drawSprite(name, (now - start) / frameMs, cell.x - overhang, cell.y - overhang);
    }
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
