// Opens a level, and fills the cards that come before and after its run.
/* global GAMES, Ghost, GhostCard, Player, RulesModule, RulesRefusal, Sharing, SpriteSheet, bytesOf, canvasElement,
   element, elementWith, embeddedJson, saved, say, tableRow, themed, translatePage */
/* exported EMBLEMS, startPage */
"use strict";

/**
 * @typedef {object} Entry A level with what the page knows of it.
 * @property {Level} level
 * @property {string} id
 * @property {[gold: number, silver: number]} [medals] The least merits that earn them.
 * @property {string} [text] Shown before it.
 * @property {Theme} [theme] Its pack's.
 * @property {string} [link]
 */
/** @typedef {{text: string, merit: number}} Best */

/** @type {Record<string, string>} The sprite that stands for each game in a list of levels. */
const EMBLEMS = { puzzle: "crate", platformer: "boot", dungeon: "skull", "race-maze": "race-maze-flag" };

class LevelScreens {
  /** @type {Entry | undefined} */
  entry;
  /** @type {Entry[]} Those that the page holds. */
  entries = [];
  onWin = () => {};
  /** A level that was asked for later wins over one that is slow to open. */
  #turn = 0;

  /** @param {WebAssembly.Module} module @param {RulesModule} rules @param {Assets} assets @param {SpriteSheet} sheet */
  constructor(module, rules, assets, sheet) {
    this.module = module;
    this.rules = rules;
    this.assets = assets;
    this.sheet = sheet;
    this.player = new Player(rules);
    this.sharing = new Sharing(this.player);
    this.player.onWin = () => this.#showWin();
    this.player.commands.help = () => this.#showHelp();
    this.ghostCard = new GhostCard(this);
  }

  /** @param {Entry} entry @returns {Best | undefined} */
  bestOf(entry) {
    const best = saved.get(`best:${entry.id}`);
    return typeof best?.merit === "number" && typeof best.text === "string" ? best : undefined;
  }

  /** "gold", "silver", "bronze", or "" for a level that has no par. @param {Entry} entry @param {number} merit */
  medalOf({ medals }, merit) {
    return !medals ? "" : merit >= medals[0] ? "gold" : merit >= medals[1] ? "silver" : "bronze";
  }

  /**
   * Throws a RulesRefusal if the level is not legal, or the run is not legal on it.
   * @param {Entry} entry @param {SharedReplay} [replay] A run to race.
   */
  async open(entry, replay) {
    const turn = (this.#turn += 1);
    const { level, id } = entry;
    const { player, rules } = this;
    const { sheet, tune } = await themed(this.sheet, this.assets, level.theme ?? entry.theme);
    const ghostRules = replay && new RulesModule(await WebAssembly.instantiate(this.module));
    if (turn !== this.#turn) return;
    const mode = level.mode ?? "puzzle";
    if (!Object.hasOwn(GAMES, mode)) throw new RangeError(`The page has no game ${mode}.`);
    // First, so that a run which is refused leaves the level in play as it is.
    const ghost = ghostRules && new Ghost(ghostRules, level, replay, GAMES[mode].holdsInputs);
    player.play?.suspend();
    const playSound = (/** @type {string} */ sound) => player.audio.play(sound);
    const canvas = canvasElement("board");
    const figures = this.assets.figures[mode];
    const play = new GAMES[mode]({ rules, level, id, sheet, figures, playSound, canvas, controls: player.controls });
    play.ghost = ghost;
    this.entry = entry;
    this.#describe(entry, play);
    player.open(play, tune);
  }

  /** @param {Entry} entry @param {Play} play */
  #describe(entry, play) {
    const best = this.bestOf(entry);
    const { ghost } = play;
    element("name").textContent = play.name;
    element("story").textContent = entry.text ?? "";
    element("description").textContent = entry.level.description ?? "";
    element("facts").textContent = [...play.facts(), ...(best ? [say("best %1", best.text)] : [])].join(" · ");
    const rival = ghost?.result.outcome === "won" ? `${ghost.name} (${play.scoreText(ghost.result)})` : ghost?.name;
    element("rival").textContent = ghost ? say("You race the ghost of %1.", rival?.trim() || say("A player")) : "";
    this.#fillLegend("legend", play);
  }

  /** @param {string} id @param {Play | undefined} play */
  #fillLegend(id, play) {
    const items = play?.legend().map(([sprite, text]) => elementWith("li", {}, play.context.sheet.icon(sprite), text));
    element(id).replaceChildren(...(items ?? []));
  }

  #showHelp() {
    const { play, controls } = this.player;
    const common = {
      keys: [[say("Retry, pause, mute, help"), "R, P, M, H"]],
      gamepad: [[say("Retry, pause, help"), "Y, Start, Select"]],
      touch: [[say("Retry, pause, mute, help"), say("The buttons at the top")]],
    }[controls.device];
    const choosing = { keys: say("Arrows and Enter"), gamepad: say("Cross and A"), touch: say("Tap it") };
    const rows = play?.help(controls.device) ?? [[say("Choose a level"), choosing[controls.device]]];
    element("controls").replaceChildren(...[...rows, ...common].map(tableRow));
    this.#fillLegend("help-legend", play);
    this.player.showOverlay("help");
  }

  #showWin() {
    const { entry, player: { play } } = this;
    if (!entry || !play) return;
    const { merit } = play.summary;
    const text = play.scoreText(play.summary);
    const best = this.bestOf(entry);
    const medal = play.usedUndo ? "" : this.medalOf(entry, merit);
    if (!play.usedUndo && merit > (best?.merit ?? -Infinity)) saved.set(`best:${entry.id}`, { merit, text });
    saved.set(`cleared:${entry.id}`, true);

    const { sheet } = play.context;
    /** @type {Record<string, string>} */
    const titles = { gold: say("Gold!"), silver: say("Silver!"), bronze: say("Bronze!") };
    sheet.fill(canvasElement("medal"), medal ? `medal-${medal}` : "trophy");
    element("breakdown").replaceChildren(...play.breakdown().map(tableRow));
    sheet.write(canvasElement("score"), text);
    const notes = [titles[medal]];
    if (best && !play.usedUndo) {
      notes.push(merit > best.merit ? say("A new best! It was %1.", best.text) : say("Your best is %1.", best.text));
    }
    const rival = play.ghost?.result;
    if (rival?.outcome === "won") {
      notes.push(merit > rival.merit ? say("You beat the ghost.") : say("The ghost made %1.", play.scoreText(rival)));
    }
    element("standing").textContent = notes.filter(Boolean).join(" ");
    element("unranked").hidden = !play.usedUndo;
    this.sharing.offer(play, medal, entry.link ?? "");
    this.onWin();
  }

  /** Leaves the level for a card that says what went wrong. @param {unknown} error @param {string} [reason] */
  showFailure(error, reason) {
    element("failure").textContent = failureText(error, reason);
    this.player.showMenu("failed", "");
  }
}

/** Logs an error that nothing explains. @param {unknown} error @param {string} [reason] */
function failureText(error, reason) {
  const isNewer = error instanceof RulesRefusal && error.code === RulesRefusal.NEWER_RULES;
  if (isNewer) return say("This level needs a newer LevelCrafter.");
  if (!reason) console.error(error);
  return reason ?? say("This page is damaged, or this browser cannot run WebAssembly.");
}

/** @param {(screens: LevelScreens) => unknown} begin Called once the art and the module are loaded. */
async function startPage(begin) {
  try {
    translatePage();
    /** @type {Assets} */
    const assets = embeddedJson("assets");
    const [module, sheet] = await Promise.all([
      WebAssembly.compile(bytesOf(element("levelcrafter-rules").textContent ?? "")),
      new SpriteSheet({}, assets.hero).with(assets),
    ]);
    for (const canvas of document.querySelectorAll("canvas")) {
      if (canvas.dataset.sprite) sheet.fill(canvas, canvas.dataset.sprite);
    }
    element("icon").setAttribute("href", sheet.icon(sheet.heroSprite("D")).toDataURL());
    await begin(new LevelScreens(module, new RulesModule(await WebAssembly.instantiate(module)), assets, sheet));
  } catch (error) {
    element("failure").textContent = failureText(error);
    document.body.dataset.card = "failed";
    element("failed").classList.add("shown");
  }
}
