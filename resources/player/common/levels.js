// Opens a level, and fills the cards that come before and after its run.
/* global GAMES, Ghost, Player, RulesModule, RulesRefusal, Sharing, SpriteSheet, bytesOf, canvasElement, element,
   elementWith, embeddedJson, readRunCode, saved, say, tableRow, themed, translatePage */
/* exported LevelScreens, startPage */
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

class LevelScreens {
  /** @type {Entry | undefined} */
  entry;
  /** @type {(replay: SharedReplay) => Entry | undefined} The level that a run was made on, if the page has it. */
  entryOfRun = () => this.entry;
  onOpen = () => {};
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
    this.player.commands.ghost = () => this.player.showOverlay("ghost");
    this.#takeGhosts();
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

  /** @param {Entry} entry @param {SharedReplay} [replay] A run to race. */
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
    this.onOpen();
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
    element("controls").replaceChildren(...[...(play?.help(controls.device) ?? []), ...common].map(tableRow));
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
    if (best && !play.usedUndo) notes.push(merit > best.merit ? say("A new best! It was %1.", best.text) : say("Your best is %1.", best.text));
    if (play.ghost?.result.outcome === "won") {
      notes.push(merit > play.ghost.result.merit ? say("You beat the ghost.") : say("The ghost made %1.", play.scoreText(play.ghost.result)));
    }
    element("standing").textContent = notes.filter(Boolean).join(" ");
    element("unranked").hidden = !play.usedUndo;
    this.sharing.offer(play, medal, entry.link ?? "");
    this.onWin();
  }

  #takeGhosts() {
    const field = /** @type {HTMLTextAreaElement} */ (element("ghost-text"));
    const chooser = /** @type {HTMLInputElement} */ (element("ghost-file"));
    const takeFile = async (/** @type {File | undefined} */ file) => file && this.#race(await file.slice(0, 2 ** 25).text());
    this.player.commands.race = () => this.#race(field.value);
    this.player.commands.browse = () => chooser.click();
    chooser.addEventListener("change", () => takeFile(chooser.files?.[0]).then(() => (chooser.value = "")));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      takeFile(event.dataTransfer?.files[0]);
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      const isInField = event.target instanceof Element && event.target.matches("input, textarea");
      if (!isInField && /LCR1-|"inputs"/.test(text)) this.#race(text);
    });
  }

  /** @param {string} text A result or a replay file. */
  async #race(text) {
    const refuse = (/** @type {string} */ reason) => {
      element("ghost-note").textContent = reason;
      this.player.showOverlay("ghost");
    };
    try {
      const replay = text.trim().startsWith("{") ? JSON.parse(text.trim()) : await readRunCode(text);
      if (!Array.isArray(replay?.inputs)) return refuse(say("This holds no result and no replay."));
      const entry = this.entryOfRun(replay);
      if (!entry) return refuse(say("That run was made on another level, or another version of it."));
      element("ghost-note").textContent = "";
      return await this.open(entry, replay);
    } catch (error) {
      return refuse(error instanceof RulesRefusal
        ? say("That run was made on another level, or another version of it.")
        : say("That is cut short or damaged. Copy all of it again."));
    }
  }

  /** @param {unknown} error @param {string} [reason] */
  static showFailure(error, reason) {
    const isNewer = error instanceof RulesRefusal && error.code === RulesRefusal.NEWER_RULES;
    element("failure").textContent = isNewer
      ? say("This level needs a newer LevelCrafter.")
      : (reason ?? say("This page is damaged, or this browser cannot run WebAssembly."));
    document.body.dataset.card = "failed";
    for (const card of document.querySelectorAll(".card")) card.classList.toggle("shown", card.id === "failed");
    if (!isNewer && !reason) console.error(error);
  }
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
    LevelScreens.showFailure(error);
  }
}
