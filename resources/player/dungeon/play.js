// The dungeon: each press is a turn. A run is long, so it is kept in the browser until it ends.
/* global GAMES, MapView, Play, StepInput, between, directionsOf, dungeonLegend, neighbour, samePoint, saved, say */
"use strict";

/** @type {Record<string, string>} By the names of events. */
const DUNGEON_SOUNDS = {
  step: "step", strike: "strike", kill: "stomp", levelUp: "powerUp", item: "coin", chest: "chest", shrine: "shrine",
  unlock: "door", refused: "bump", switch: "switch", trap: "trap", portal: "teleport", stalkerWake: "wake",
  stalkerStrike: "hurt",
};
/** A held direction and a walk go over these without asking. */
const PLAIN_GROUND = new Set(["empty", "door", "player", "blockDown"]);
const DUNGEON_STEP_MS = 80;
const TURNS_PER_SAVE = 25;

class DungeonPlay extends Play {
  actionTitle = say("Explore");
  retriesOnAnyPress = false;
  keepsRun = true;
  /** @type {any} The module's summary, and what it says of the cells in sight. */
  #state;
  /** @type {any} */
  #seen;
  /** @type {object | undefined} What to ask the module for the next step of a walk. */
  #walk;
  /** Whether Explore has found nowhere to go, since the last turn. */
  #isStuck = false;
  /** @type {Direction} */
  #facing = "D";
  #from = { x: 0, y: 0 };
  #steppedAt = -Infinity;
  #view;
  #steps;

  /** @param {PlayContext} context */
  constructor(context) {
    super(context, context.rules.loadLevel(context.level));
    this.tickMs = 50;
    this.#steps = new StepInput(context.controls);
    this.#view = this.#begin();
    const kept = saved.get(`run:${context.id}`);
    if (typeof kept === "string" && /^[UDLR]*$/.test(kept)) {
      for (const letter of kept) this.#advance(/** @type {Direction} */ (letter));
      this.keptSince = Number(saved.get(`run-began:${context.id}`)) || 0;
    }
  }

  get #hero() {
    return { x: this.#state.column, y: this.#state.row };
  }

  /** @returns {number[][]} Those in sight: each one's place, health, full health, and least and most blow. */
  get #enemies() {
    return this.#seen.enemies;
  }

  /** The enemy that the hero faces, or else any beside it. */
  get #foe() {
    const hero = this.#hero;
    const beside = this.#enemies.filter(([x, y]) => Math.abs(x - hero.x) + Math.abs(y - hero.y) === 1);
    return beside.find(([x, y]) => samePoint({ x, y }, neighbour(hero, this.#facing))) ?? beside[0];
  }

  restart() {
    this.#view = this.#begin();
    this.suspend();
  }

  suspend() {
    this.#walk = undefined;
    this.#save();
  }

  /** @param {Control} control */
  press(control) {
    this.#walk = control === "A" && !this.#walk ? { explores: true } : undefined;
    this.#steps.pressed();
    if (control !== "A") this.#turn(control);
  }

  tick() {
    const held = this.#steps.repeated();
    const isWalkDue = this.#walk && performance.now() - this.#steppedAt >= DUNGEON_STEP_MS - 1;
    if (isWalkDue) this.#walkOn();
    else if (held && this.#mayRepeat(held)) this.#turn(held);
  }

  /** @param {"down" | "move" | "up"} phase @param {Point} point */
  pointer(phase, point) {
    const meant = this.#steps.follow(phase, point);
    if (meant && meant !== "tap") this.press(meant);
    if (meant !== "tap") return;
    const cell = this.#view.cellAt(point);
    const [dx, dy] = [cell.x - this.#hero.x, cell.y - this.#hero.y];
    if (Math.abs(dx) + Math.abs(dy) === 1) this.press(directionsOf(dx, dy)[0]);
    else this.#walk = cell;
  }

  /** @param {number} now */
  draw(now) {
    const share = (now - this.#steppedAt) / DUNGEON_STEP_MS;
    const place = between(this.#from, this.#hero, share);
    const look = { facing: this.#facing, isDead: this.summary.outcome === "died", isStepping: share < 1 };
    this.#view.draw(now, { ...place, ...look }, this.ghost);
  }

  figures() {
    const { fullHealth, least, most, armour, keys } = this.#seen;
    return [
      { id: "health", sprite: "dungeon-heart", title: say("Health"), text: `${this.#state.health}/${fullHealth}` },
      { id: "rank", sprite: "dungeon-star", title: say("Hero's level"), text: `${this.#state.heroLevel}` },
      { id: "blow", sprite: "dungeon-weapon", title: say("Damage"), text: `${least}-${most}` },
      { id: "armour", sprite: "dungeon-armour", title: say("Armour"), text: `${armour}` },
      ...this.keyFigures(keys),
    ];
  }

  /** @param {Device} device */
  message(device) {
    if (this.summary.outcome === "died") return say("You ran out of health.");
    const foe = this.#foe;
    if (this.#isStuck && !foe) return say("No free way leads on. Open a door or fight.");
    if (foe) return say("This enemy has %1 of %2 health, and hits you for %3 to %4.", ...foe.slice(2, 6));
    const { experience, experienceNeeded } = this.#seen;
    if (this.summary.tick < 10) return this.help(device).map((row) => row.join(": ")).join(" · ");
    if (experienceNeeded <= 0) return "";
    return say("Experience: %1 of %2. A new level heals you.", experience, experienceNeeded);
  }

  legend() {
    return this.legendOf(dungeonLegend());
  }

  /** @param {Device} device */
  help(device) {
    const [move, explore] = {
      keys: [say("Arrows or WASD"), say("Space")],
      gamepad: [say("Stick or cross"), "A"],
      touch: [say("Tap where to go, swipe or use the pad"), say("The round button")],
    }[device];
    return [[say("Move"), move], [say("Explore"), explore]];
  }

  breakdown() {
    const { tick, health, kills } = this.#state;
    return [[say("Turns"), `${tick}`], [say("Health"), `${health}`], [say("Enemies beaten"), `${kills}`]];
  }

  #begin() {
    this.inputs = [];
    this.keptSince = undefined;
    this.#facing = "D";
    this.#isStuck = false;
    this.summary = this.#state = this.context.rules.restart();
    const view = new MapView(this.context, this.setup.tiles);
    this.#seen = view.lookAround(this.#hero);
    this.#from = this.#hero;
    return view;
  }

  /**
   * A held direction walks over plain ground, and strikes on only until two blows could kill.
   * @param {Direction} direction
   */
  #mayRepeat(direction) {
    const ahead = neighbour(this.#hero, direction);
    const foe = this.#foe;
    const isFighting = foe && samePoint({ x: foe[0], y: foe[1] }, ahead) && this.#state.events.includes("strike");
    return isFighting ? this.#state.health > 2 * foe[5] : PLAIN_GROUND.has(this.#seen.tileAt(ahead));
  }

  /** A walk never starts a fight, and ends when anything new comes into sight. */
  #walkOn() {
    const { step } = this.context.rules.view(this.#walk ?? {});
    const ahead = step && neighbour(this.#hero, step);
    const isEnemy = ahead && this.#enemies.some(([x, y]) => samePoint({ x, y }, ahead));
    if (step && !isEnemy) this.#turn(step);
    this.#isStuck = !step && "explores" in (this.#walk ?? {});
    const { events } = this.#state;
    if (!step || isEnemy || this.#seen.newlySeen > 0 || `${events}` !== "step") this.#walk = undefined;
  }

  /** @param {Direction} direction */
  #turn(direction) {
    const { playSound } = this.context;
    const ahead = neighbour(this.#hero, direction);
    const tile = this.#seen.tileAt(ahead);
    this.#facing = direction;
    this.#isStuck = false;
    // A press against a wall costs no turn.
    if (!tile || tile === "wall") return;
    if (this.summary.outcome !== "playing" || this.summary.tick >= this.setup.lastTick) return;
    const healthOfFoe = () => this.#enemies.find(([x, y]) => samePoint({ x, y }, ahead))?.[2] ?? 0;
    const [health, foeHealth, from] = [this.#state.health, healthOfFoe(), this.#hero];
    this.keptSince ??= Date.now();
    this.#advance(direction);
    const start = (this.#steppedAt = performance.now());
    const { events, outcome } = this.#state;
    if (!events.includes("portal")) this.#from = from;
    for (const name of events) if (name in DUNGEON_SOUNDS) playSound(DUNGEON_SOUNDS[name]);
    if (outcome !== "playing") playSound(outcome === "won" ? "win" : "defeat");
    const change = this.#state.health - health;
    const { floating } = this.#view;
    if (change > 0) floating.push({ ...this.#hero, start, text: `+${change}`, colour: "#68e35f" });
    if (change < 0) floating.push({ ...this.#hero, start, text: `${change}`, colour: "#ff92ac" });
    if (events.includes("strike")) {
      floating.push({ ...ahead, start, text: `${healthOfFoe() - foeHealth}`, colour: "#ffd23f" });
    }
    if (outcome !== "playing" || this.summary.tick % TURNS_PER_SAVE === 0) this.#save();
  }

  #save() {
    const isUnderWay = this.summary.outcome === "playing" && this.inputs.length > 0;
    saved.set(`run:${this.context.id}`, isUnderWay ? this.inputs.map(([, letter]) => letter).join("") : undefined);
    saved.set(`run-began:${this.context.id}`, isUnderWay ? this.keptSince : undefined);
  }

  /** @param {Direction} direction */
  #advance(direction) {
    if (this.summary.outcome !== "playing") return;
    this.summary = this.#state = this.context.rules.step([direction]);
    this.inputs.push([this.summary.tick, direction]);
    this.#seen = this.#view.lookAround(this.#hero);
    this.#from = this.#hero;
  }
}

GAMES.dungeon = DungeonPlay;
