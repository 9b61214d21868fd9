// The page itself: its clock, screens and sound.
/* global BoardView, Controls, RulesModule, RulesRefusal, Run, Sheet, directionsOf, samePoint, say, translatePage */
"use strict";

/** @typedef {{sheet: string, sprites: Record<string, Sprite>, sounds: Record<string, string>, hero: string}} Assets */
/** @typedef {"ready" | "preview" | "playing" | "paused" | "died" | "won"} State */

/** A longer gap between frames means that the machine slept, and is not played. */
const LONGEST_CATCH_UP_MS = 5000;
/** Presses that were meant for a run which has just ended do not start the next. */
const RETRY_GUARD_MS = 400;
/** The hero is seen on the exit for so long before the win card covers it. */
const WIN_CARD_DELAY_MS = 450;
const VENTS_AT_ONCE = 9;
/** These undo the boost that ui/audio/chiptune gives to 8-bit sounds. */
const MUSIC_GAIN = 0.25;
const EFFECT_GAIN = 0.5;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function canvasElement(id) {
  return /** @type {HTMLCanvasElement} */ (element(id));
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {string} text */
function elementWithText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {string} base64 */
function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** Sounds and music. Where the browser has no audio, it is silent. */
class AudioPlayer {
  muted = false;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {{source: AudioBufferSourceNode, volume: GainNode} | undefined} */
  #music;
  #wantsMusic = false;

  /** @param {Record<string, string>} sounds */
  constructor(sounds) {
    this.sounds = sounds;
  }

  /** Browsers allow sound only once the player has pressed something, so this is called on each press. */
  wake() {
    if (!this.#context && window.AudioContext) {
      this.#context = new AudioContext();
      for (const [name, wav] of Object.entries(this.sounds)) {
        this.#context.decodeAudioData(bytesOf(wav).buffer).then((buffer) => {
          this.#buffers.set(name, buffer);
          this.setMusic(this.#wantsMusic);
        }, console.warn);
      }
    }
    this.#context?.resume().catch(() => {});
  }

  /** @param {string} name */
  play(name) {
    if (!this.muted) this.#start(name, EFFECT_GAIN);
  }

  /** @param {boolean} wanted */
  setMusic(wanted) {
    this.#wantsMusic = wanted;
    if (wanted && !this.muted) {
      this.#music ??= this.#start("music", MUSIC_GAIN);
    } else if (this.#music && this.#context) {
      this.#music.volume.gain.setTargetAtTime(0, this.#context.currentTime, 0.02);
      this.#music.source.stop(this.#context.currentTime + 0.2);
      this.#music = undefined;
    }
  }

  toggleMute() {
    this.muted = !this.muted;
    this.setMusic(this.#wantsMusic);
  }

  /** @param {string} name @param {number} gain */
  #start(name, gain) {
    const buffer = this.#buffers.get(name);
    if (!this.#context || !buffer) return undefined;
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: name === "music" });
    const volume = new GainNode(this.#context, { gain });
    source.connect(volume).connect(this.#context.destination);
    source.start();
    return { source, volume };
  }
}

/** @param {string} word */
function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}

/** Everything on the page around the board. */
class Screens {
  /** @param {Level} level @param {Sheet} sheet @param {string} hero */
  constructor(level, sheet, hero) {
    this.sheet = sheet;
    element("heading").textContent = level.name;
    element("name").textContent = level.name;
    element("description").textContent = level.description ?? "";
    const size = `${level.grid[0].length}×${level.grid.length}`;
    const holds = (/** @type {string | undefined} */ tile) => level.grid.some((row) => row.some((at) => at === tile));
    this.hasBombs = holds("hazard");
    const preview = say(this.hasBombs ? "bombs show for %1 s" : "preview %1 s", level.bombPreviewSeconds);
    for (const picture of element("legend").querySelectorAll("canvas")) {
      if (!holds(picture.dataset.sprite)) picture.parentElement?.remove();
    }
    element("facts").textContent = [say(capitalised(level.difficulty)), size, preview].join(" · ");
    for (const canvas of document.querySelectorAll("canvas")) {
      if (canvas.dataset.sprite) sheet.fill(canvas, canvas.dataset.sprite);
    }
    const icon = document.createElement("canvas");
    sheet.fill(icon, `hero-${hero}-down`);
    element("icon").setAttribute("href", icon.toDataURL());
  }

  /** @param {State} state @param {Run} run @param {number} ventCount */
  showState(state, run, ventCount) {
    document.body.dataset.state = state;
    const touch = matchMedia("(pointer: coarse)").matches;
    const wasBomb = run.tileAt(run.hero.x, run.hero.y) === "hazard";
    const cause = say(wasBomb ? "Boom! That was a bomb." : "Caught!");
    const moving = say(touch ? "Swipe, drag the hero or use the pad" : "Arrows or WASD: move · R: retry · P: pause");
    const skipping = say(touch ? "Tap to skip." : "Press a key to skip.");
    /** @type {Partial<Record<State, string>>} */
    const messages = {
      preview: `${say(this.hasBombs ? "Remember the bombs!" : "Get ready!")} ${skipping}`,
      playing: ventCount > 0 ? say("Jump to vent") : moving,
      died: `${cause} ${say(touch ? "Tap to try again." : "Press a key to try again.")}`,
    };
    element("message").textContent = messages[state] ?? "";

    const buttons = Array.from({ length: ventCount }, (_, index) => elementWithText("button", `${index + 1}`));
    for (const button of buttons) button.dataset.vent = button.textContent ?? "";
    if (ventCount > 0 && run.vents.length - 1 > VENTS_AT_ONCE) {
      buttons.push(elementWithText("button", say(touch ? "More" : "0: more")));
      buttons[ventCount].dataset.command = "moreVents";
    }
    element("vents").replaceChildren(...buttons);
    if (state === "won") this.#showScore(run);
  }

  /** @param {Run} run @param {number} countdown */
  showFigures(run, countdown) {
    this.sheet.write(canvasElement("moves"), `${run.moves}`);
    const seconds = String(run.seconds % 60).padStart(2, "0");
    this.sheet.write(canvasElement("time"), `${Math.floor(run.seconds / 60)}:${seconds}`);
    this.sheet.write(canvasElement("coins"), `${run.coins}/${run.coinsInLevel}`);
    this.sheet.write(canvasElement("countdown"), `${countdown}`);
  }

  /** @param {Run} run */
  #showScore(run) {
    const score = run.score;
    const signed = (/** @type {number} */ points) => (points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0");
    const rows = [
      [say("Exit reached"), `${score.base}`],
      [say("Coins: %1 × 100", run.coins), signed(score.coins)],
      [say("Moves: %1 × 5", run.moves), signed(score.moves)],
      [say("Seconds: %1 × 2", run.seconds), signed(score.seconds)],
      [say("Difficulty: %1", say(capitalised(run.level.difficulty))), `× ${score.difficultyPercent}%`],
      [say("Preview: %1 s", run.level.bombPreviewSeconds), `× ${score.previewPercent}%`],
    ].map(([label, points]) => {
      const row = document.createElement("tr");
      row.append(elementWithText("th", label), elementWithText("td", points));
      return row;
    });
    element("breakdown").replaceChildren(...rows);
    this.sheet.write(canvasElement("score"), `${score.total}`);
  }
}

/** Runs the rules on a fixed clock, with the player's presses as inputs. @implements {Intents} */
class Player {
  /** @type {State} */
  #state = "ready";
  /** @type {(() => Move | undefined)[]} A vent's number means a place only once the moves before it are played. */
  #queue = [];
  /** @type {Point[]} */
  #offeredVents = [];
  #ventPage = 0;
  /** When the run's last tick was due. */
  #tickedAt = 0;
  #enteredAt = 0;
  #frame = 0;

  /** @param {RulesModule} rules @param {Level} level @param {Assets} assets @param {Sheet} sheet */
  constructor(rules, level, assets, sheet) {
    this.newView = () => new BoardView(canvasElement("board"), sheet, assets.hero, new Run(rules, level));
    this.view = this.newView();
    this.screens = new Screens(level, sheet, assets.hero);
    this.audio = new AudioPlayer(assets.sounds);
    this.controls = new Controls(element("board-area"), element("pad"), () => this.view, this);
    for (const press of ["keydown", "pointerup"]) addEventListener(press, () => this.audio.wake(), true);
    addEventListener("blur", () => this.#leave());
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave());
    this.#enter("ready");
  }

  get #run() {
    return this.view.run;
  }

  get #isRunning() {
    return this.#state === "preview" || this.#state === "playing";
  }

  /** The id of the card that is due, or "". */
  get #card() {
    if (this.#state === "won") return performance.now() - this.#enteredAt >= WIN_CARD_DELAY_MS ? "won" : "";
    return this.#state === "ready" || this.#state === "paused" ? this.#state : "";
  }

  get #countdown() {
    return Math.max(0, Math.ceil((this.#run.firstInputTick - 1 - this.#run.tick) / this.#run.ticksPerSecond));
  }

  intercept() {
    this.#catchUp();
    if (this.#state === "playing") return false;
    if (this.#state === "preview") this.#skipPreview();
    else if (this.#state === "ready") this.#restart();
    else if (this.#state === "died" && performance.now() - this.#tickedAt > RETRY_GUARD_MS) this.#restart();
    return true;
  }

  /** @param {Direction} direction */
  step(direction) {
    this.#enqueue(() => direction);
  }

  /** @param {number} number */
  chooseVent(number) {
    this.#enqueue(() => this.#offeredVents[number - 1]);
  }

  /** @param {Point} cell */
  tap(cell) {
    const dx = cell.x - this.#run.hero.x;
    const dy = cell.y - this.#run.hero.y;
    if (this.#run.allows(cell)) this.#enqueue(() => cell);
    else if (Math.abs(dx) + Math.abs(dy) === 1) this.step(directionsOf(dx, dy)[0]);
  }

  /** @param {Command} command */
  command(command) {
    this.#catchUp();
    if (command === "confirm" && this.#state === "won" && document.body.dataset.card !== "won") return;
    if (command === "mute") {
      this.audio.toggleMute();
      element("mute").setAttribute("aria-pressed", `${this.audio.muted}`);
    } else if (command === "moreVents") {
      this.#offerVents(this.#ventPage + 1);
    } else if (command === "retry" || (command === "confirm" && this.#run.isOver)) {
      this.#restart();
    } else if (this.#state === "paused") {
      this.#resume();
    } else if (command === "confirm") {
      this.intercept();
    } else if (this.#isRunning) {
      this.#enter("paused");
    }
  }

  /**
   * Ticks that are already due are played first, so that a press never acts in the past.
   * @param {() => Move | undefined} move
   */
  #enqueue(move) {
    this.#catchUp();
    if (this.#state === "playing") this.#queue.push(move);
  }

  /** @param {State} state */
  #enter(state) {
    this.#state = state;
    this.#enteredAt = performance.now();
    this.#queue = [];
    this.controls.releaseAll();
    this.#offerVents(0);
    this.audio.setMusic(this.#isRunning || state === "died");
    this.#show();
  }

  #restart() {
    this.view = this.newView();
    this.#resume();
    this.audio.play("countdown");
  }

  #resume() {
    this.#tickedAt = performance.now();
    this.#enter(this.#run.takesInput ? "playing" : "preview");
  }

  #leave() {
    if (this.#isRunning) this.#enter("paused");
    this.audio.setMusic(false);
  }

  #skipPreview() {
    while (this.#run.tick + 2 < this.#run.firstInputTick && !this.#run.isOver) this.#run.advance();
    this.#tickedAt = performance.now();
    this.#tick();
  }

  #catchUp() {
    const now = performance.now();
    if (this.#isRunning && now - this.#tickedAt > LONGEST_CATCH_UP_MS) this.#enter("paused");
    while (this.#isRunning && now - this.#tickedAt >= this.#run.tickMs) {
      this.#tickedAt += this.#run.tickMs;
      this.#tick();
    }
  }

  #tick() {
    const run = this.#run;
    const from = run.hero;
    const countdown = this.#countdown;
    const repeated = this.controls.repeated();
    const move = this.#queue.shift()?.() ?? repeated;
    const events = run.advance(move);
    this.view.animate(from, move, events, performance.now());
    for (const event of events) this.audio.play(event);

    if (run.outcome !== "playing") {
      this.audio.play(run.outcome === "won" ? "win" : "explosion");
      this.#enter(run.outcome);
    } else if (this.#countdown !== countdown) {
      this.audio.play(run.takesInput ? "go" : "countdown");
      if (run.takesInput) this.#enter("playing");
    } else if (!samePoint(from, run.hero) && (run.isOnVent || this.#offeredVents.length > 0)) {
      this.#offerVents(0);
    }
  }

  /**
   * Numbers the other vents: in reading order, or if there are many, a page at a time from the nearest.
   * @param {number} page
   */
  #offerVents(page) {
    const { hero, vents, isOnVent } = this.#run;
    const others = this.#state === "playing" && isOnVent ? vents.filter((vent) => !samePoint(vent, hero)) : [];
    const distance = (/** @type {Point} */ vent) => Math.abs(vent.x - hero.x) + Math.abs(vent.y - hero.y);
    if (others.length > VENTS_AT_ONCE) others.sort((a, b) => distance(a) - distance(b));
    this.#ventPage = page * VENTS_AT_ONCE < others.length ? page : 0;
    this.#offeredVents = others.slice(this.#ventPage * VENTS_AT_ONCE, (this.#ventPage + 1) * VENTS_AT_ONCE);
    this.screens.showState(this.#state, this.#run, this.#offeredVents.length);
  }

  /** Draws now, and on every frame for as long as the board is in sight. */
  #show() {
    cancelAnimationFrame(this.#frame);
    const card = this.#card;
    if (card !== document.body.dataset.card) {
      document.body.dataset.card = card;
      if (card) this.controls.disarmPresses();
    }
    this.screens.showFigures(this.#run, this.#countdown);
    if (this.#state === "ready" || this.#state === "paused") return;
    const now = performance.now();
    this.view.draw(now, now - this.#tickedAt, this.#offeredVents);
    this.#frame = requestAnimationFrame(() => {
      this.#catchUp();
      this.#show();
    });
  }
}

async function openPage() {
  translatePage();
  /** @type {Level} */
  const level = JSON.parse(element("levelcrafter-level").textContent ?? "");
  /** @type {Assets} */
  const assets = JSON.parse(element("levelcrafter-assets").textContent ?? "");
  const image = await createImageBitmap(new Blob([bytesOf(assets.sheet)], { type: "image/png" }));
  const rules = await RulesModule.load(bytesOf(element("levelcrafter-rules").textContent ?? ""));
  new Player(rules, level, assets, new Sheet(image, assets.sprites));
}

/** @param {unknown} error */
function showFailure(error) {
  const isNewer = error instanceof RulesRefusal && error.code === RulesRefusal.NEWER_RULES;
  element("failure").textContent = isNewer
    ? say("This level needs a newer LevelCrafter.")
    : say("This page is damaged, or this browser cannot run WebAssembly.");
  document.body.dataset.card = "failed";
  if (!isNewer) console.error(error);
}

openPage().catch(showFailure);
