// A guest's visit to a club: which screen they are on, and what each answer of the host changes there.
/* global ClubBar, ClubHandIns, ClubJoin, ClubLevels, ClubLink, ClubOutbox, ClubRound, ClubRuns, LevelEditor,
   RaceClient, clubAddress, element, fillClubHome, saved, say, setText */
/* exported Club */
"use strict";

/** A round's card waits so long after a run's end, so that the guest first sees how that went. */
const CLUB_RESULT_SEEN_MS = 2500;
const CLUB_CLOCK_MS = 200;

class Club {
  /** @type {ClubState | undefined} The latest from the host. */
  state;
  /** @type {"join" | "wait" | "hero" | "play" | "editor" | "race"} "play" is the home and the pack's levels. */
  #screen = "wait";
  /** @type {LevelEditor | undefined} */
  #editor;
  /** @type {{client: RaceClient, url: string} | undefined} */
  #race;
  #homeScroll = 0;
  #join;

  /** @param {LevelScreens} screens @param {RulesModule} spareRules */
  constructor(screens, spareRules) {
    this.screens = screens;
    this.levels = new ClubLevels(screens, spareRules);
    /** @type {ClubLink} */
    this.link = new ClubLink(() => this.#place);
    this.outbox = new ClubOutbox(this.link);
    /** @type {ClubBar} */
    this.bar = new ClubBar(this);
    /** @type {ClubRound} */
    this.round = new ClubRound(this);
    /** @type {ClubRuns} */
    this.runs = new ClubRuns(this);
    /** @type {ClubHandIns} */
    this.handIns = new ClubHandIns(this);
    this.#join = new ClubJoin(screens, () => this.#connect());

    this.link.onPack = (pack) => this.#takePack(pack);
    this.link.onState = (state, place) => this.#takeState(state, place);
    this.link.onFailure = (error) => this.#takeFailure(error);
    this.outbox.onChange = () => this.#fill();
    this.outbox.onSettled = (item, result) => (item.path === "runs" ? this.runs : this.handIns).settle(item, result);
    this.#addCommands();
    element("club-home").addEventListener("scroll", ({ target }) => {
      if (screens.player.cards.current === "club-home") this.#homeScroll = /** @type {Element} */ (target).scrollTop;
    });
    // Not as a command, since the race takes those for itself.
    element("club-bar-round").addEventListener("click", () => this.#showRound());
    addEventListener("popstate", () => ["join", "wait"].includes(this.#screen) || this.#goTo(clubAddress.place));
    setInterval(() => this.#followRound(), CLUB_CLOCK_MS);
  }

  start() {
    if (saved.get("joined")) this.#connect();
    else this.#showJoin("");
  }

  /** Where the guest is, as the host is told. */
  get #place() {
    return this.#screen === "editor" || this.#screen === "race" ? this.#screen : (this.levels.open?.id ?? "");
  }

  #addCommands() {
    const { player } = this.screens;
    Object.assign(player.commands, {
      "leave": () => this.#leave(),
      "next": () => this.#open(this.levels.nextToWin(this.levels.open)),
      "club-level": (/** @type {string} */ id) => this.#open(this.levels.find(id)),
      "club-board": () => player.showOverlay("club-board"),
      "club-round-play": () => this.#open(this.round.entry),
      "club-make": () => this.#showEditor(),
      "club-race": () => this.#showRace(),
      "club-heroes": () => this.#showHeroes(),
      "club-connect": () => this.#connect(),
    });
  }

  /** @param {"join" | "wait" | "hero" | "play" | "editor" | "race"} screen */
  #enter(screen) {
    const race = this.#race;
    this.#race = undefined;
    this.#screen = document.body.dataset.club = screen;
    race?.client.leave();
  }

  /** After the guest has gone somewhere: a reload leads back there, and the host sees it. */
  #arrive() {
    clubAddress.show(this.#place);
    this.link.refresh();
    this.#fill();
  }

  /** @param {string} note */
  #showJoin(note) {
    this.link.stop();
    this.#enter("join");
    this.#join.show(note);
  }

  #showHeroes() {
    if (!this.state) return;
    this.#enter("hero");
    this.#join.showHeroes(this.state.you);
  }

  /** @param {ClubError} [error] */
  #showWait(error) {
    this.#enter("wait");
    setText("club-wait-note", error?.message ?? say("Connecting…"));
    element("club-wait-buttons").hidden = !error;
    this.screens.player.showMenu("club-wait", "");
  }

  #connect() {
    this.#showWait();
    this.link.start();
  }

  #leave() {
    // From a test of their own level, a maker goes back to the editor.
    if (this.#screen === "editor" && this.screens.player.play) this.#showEditor();
    else if (["play", "hero", "editor"].includes(this.#screen)) this.#showHome();
  }

  #showHome() {
    this.#enter("play");
    this.screens.player.showMenu("club-home", this.state?.name ?? "");
    this.#arrive();
    element("club-home").scrollTop = this.#homeScroll;
  }

  /** @param {Entry | undefined} entry Without one, the home. */
  async #open(entry) {
    if (!entry) return this.#showHome();
    this.#enter("play");
    await this.screens.open(entry).catch((error) => this.screens.showFailure(error));
    this.#arrive();
  }

  #showEditor() {
    this.#enter("editor");
    this.#editor ??= new LevelEditor(this.screens, {
      draftKey: "draft",
      submitTitle: say("Hand in"),
      onSubmit: (level, replay) => this.handIns.submit(level, replay),
      noteOf: (id) => this.handIns.noteOf(id),
      onLeave: () => this.#screen === "editor" && this.#showHome(),
    });
    this.#editor.show();
    this.#arrive();
  }

  #showRace() {
    if (!this.state?.race) return this.bar.tell(say("The host has not opened the race."));
    const { race: { url }, you } = this.state;
    this.#enter("race");
    /** @type {RaceClient} */
    const client = new RaceClient(this.screens, {
      url, name: you.nickname, avatar: you.hero,
      onLeave: () => {
        if (this.#race?.client !== client) return;
        this.#race = undefined;
        this.#showHome();
      },
    });
    this.#race = { client, url };
    client.join();
    this.#arrive();
  }

  #showRound() {
    if (this.#screen !== "play") this.#showHome();
    this.round.markSeen();
    this.round.fillCard();
    this.screens.player.showOverlay("club-round");
  }

  /** Keeps the round's clocks going between answers, and shows its card at a moment when that stops no run. */
  #followRound() {
    const { round, state, screens: { player } } = this;
    if (!state) return;
    const card = player.cards.current;
    this.bar.fillClock();
    if (card === "club-round" && !round.entry) player.showOverlay("");
    if (!round.entry) return;
    if (card === "club-home") fillClubHome(this, state);
    const isAtRest = ["club-home", "club-round", "club-board", "ready", "won"].includes(card)
      || (!card && document.body.dataset.state === "died");
    const hasSeenEnd = ["club-home", "ready"].includes(card) || Date.now() - this.runs.endedAt > CLUB_RESULT_SEEN_MS;
    if (this.#screen === "play" && isAtRest && hasSeenEnd && round.isCardDue) {
      player.audio.play(round.isRunning ? "go" : "medal");
      this.#showRound();
    } else if (card === "club-round") {
      round.fillCard();
    }
  }

  /** @param {ClubPack} pack */
  #takePack(pack) {
    const added = this.levels.take(pack);
    if (added.length > 0) this.bar.tell(say("New level: %1", added.map((one) => this.levels.nameOf(one)).join(", ")));
  }

  /** @param {ClubState} state @param {string} place */
  #takeState(state, place) {
    const before = this.state;
    const { you, race } = (this.state = state);
    document.title = state.name || "LevelCrafter";
    this.screens.sheet.chooseHero(you.hero);
    this.levels.won = state.won;
    this.runs.takeBoard(place, state.levelBoard);
    this.round.take(state.round);
    this.handIns.take(state.handIns);
    if (you.nickname !== saved.get("nickname") || (before && you.nickname !== before.you.nickname)) {
      this.bar.tell(say("Your nickname is now %1", you.nickname));
      saved.set("nickname", you.nickname);
    }
    if (before && race && !before.race) this.bar.tell(say("The race is open!"));
    if (this.#race && !race) this.bar.tell(say("The race is closed."));
    this.outbox.resume();

    if (this.#screen === "wait") this.#goTo(clubAddress.place);
    else if (this.#race && !race) this.#showHome();
    else if (this.#race && this.#race.url !== race?.url) this.#showRace();
    // A result or a replay that is pasted opens its level without the club.
    else if (place !== this.#place) this.#arrive();
    this.#fill();
  }

  /** @param {string} place */
  #goTo(place) {
    if (place === "editor") this.#showEditor();
    else if (place === "race" && this.state?.race) this.#showRace();
    else this.#open(this.levels.find(place));
  }

  /** @param {ClubError} error */
  #takeFailure(error) {
    if (error.code === "unknown-guest") {
      this.levels.forgetWins();
      saved.set("joined", undefined);
      clubAddress.show("");
      this.state = undefined;
      this.#showJoin(error.message);
    } else if (error.isShutOut || this.#screen === "wait") {
      this.#showWait(error);
    }
    this.#fill();
  }

  #fill() {
    if (!this.state) return;
    this.bar.fill(this.state.you);
    this.runs.fill(this.state);
    fillClubHome(this, this.state);
    this.#editor?.updateNote();
  }
}
