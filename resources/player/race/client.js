// A player's visit to a race room. It has the page's board and controls from `join` until `leave`.
/* global RaceConnection, RaceJoinCard, RaceMaze, RaceRoom, RaceRoomCard, RaceRound, Screens, canvasElement, element,
   elementWith, mazeHelp, raceSeat, say, tableRow, themed */
/* exported RaceClient */
"use strict";

/**
 * @typedef {object} RaceOptions
 * @property {string} url
 * @property {string} [name] Without one, the player is asked for it and for a hero.
 * @property {string} [avatar]
 * @property {string} [invitation] An address that the lobby offers for passing on.
 * @property {() => void} onLeave Called when the player has chosen to leave, and not by `leave`.
 */

/** @implements {Intents} */
class RaceClient {
  #screens;
  #player;
  #options;
  #room = new RaceRoom();
  #card;
  /** @type {RaceJoinCard | undefined} */
  #joinCard;
  /** @type {RaceConnection | undefined} */
  #connection;
  /** @type {{play: RaceRound, figures: Screens} | undefined} */
  #round;
  /** @type {{sheet: SpriteSheet, tune: string}[]} The rounds take turns with them. */
  #looks;
  /** @type {{intents: Intents, menuTune: string} | undefined} What the page had, while the race is on show. */
  #replaced;
  /** @type {"" | "race-room" | "help"} The card that the player has opened. */
  #opened = "";
  #frame = 0;
  #countedDown = 0;

  /** @param {LevelScreens} screens @param {RaceOptions} options */
  constructor(screens, options) {
    this.#screens = screens;
    this.#player = screens.player;
    this.#options = options;
    this.#card = new RaceRoomCard(this.#room, screens.sheet, options.invitation ?? "");
    this.#looks = [{ sheet: screens.sheet, tune: "play" }];
  }

  join() {
    if (this.#replaced) return;
    const { controls, menuTune } = this.#player;
    const { url, name, avatar = "" } = this.#options;
    this.#replaced = { intents: controls.intents, menuTune };
    controls.intents = this;
    document.querySelector("header nav")?.prepend(element("race-menu"));
    this.#player.showMenu("", "");
    document.body.dataset.state = "racing";
    this.#loadLooks();
    const seat = name === undefined ? raceSeat.get(url) : { name, avatar };
    if (seat) {
      this.#connect(seat);
      return;
    }
    this.#joinCard = new RaceJoinCard(this.#screens.sheet, () => this.command("race-join"));
    this.#show();
    if (controls.device === "keys") element("race-name").focus();
  }

  /** Gives up the place, and leaves the page with no card. */
  leave() {
    if (!this.#replaced) return;
    cancelAnimationFrame(this.#frame);
    this.#connection?.leave();
    this.#player.controls.intents = this.#replaced.intents;
    this.#player.menuTune = this.#replaced.menuTune;
    this.#replaced = this.#connection = this.#round = undefined;
    this.#opened = "";
    delete document.body.dataset.race;
    document.body.classList.remove("race-in-maze");
    this.#player.showMenu("", "");
  }

  intercept() {
    return false;
  }

  press() {}

  takesAction() {
    return false;
  }

  /** @param {"down" | "move" | "up"} phase @param {Point} point */
  pointer(phase, point) {
    this.#round?.play.pointer(phase, point);
  }

  /** @param {Direction} direction */
  moveFocus(direction) {
    // A key that goes down over a result or a drop is meant for the maze that follows.
    const isWaiting = !this.#opened && ["results", "reconnecting"].includes(this.#status);
    return !isWaiting && this.#player.moveFocus(direction);
  }

  /** @param {string} given */
  command(given) {
    const [command, argument] = given.split(" ");
    if (["mute", "confirm", "activate"].includes(command)) {
      // Nobody leaves or starts by a press that was meant for the maze.
      if (command === "mute" || this.#opened || this.#status !== "results") this.#player.command(command);
    } else if (command === "race-hero") {
      this.#joinCard?.choose(argument);
    } else if (command === "race-join" && this.#joinCard && !this.#connection) {
      this.#connect(this.#joinCard.take());
    } else if (command === "race-start") {
      this.#connection?.send({ type: "start" });
    } else if (command === "race-size") {
      // Shown at once, so that the next tap goes on from it.
      this.#room.lead.size = this.#card.sizeAfter(Number(argument));
      this.#connection?.send({ type: "size", size: this.#room.lead.size });
      this.#show();
    } else if (command === "race-copy") {
      this.#card.copyInvitation();
    } else if (command === "race-retry") {
      this.#connection?.open();
    } else if (command === "race-leave") {
      this.leave();
      this.#options.onLeave();
    } else if (command === "help") {
      this.#fillHelp();
      this.#open(this.#opened === "help" ? "" : "help");
    } else if (command === "pause" || command === "back") {
      this.#open(this.#opened || this.#status === "lobby" || !this.#round ? "" : "race-room");
    }
  }

  /** "asking", a state of the connection, or once joined the room's phase. */
  get #status() {
    const state = this.#connection?.state ?? "asking";
    return state === "joined" ? this.#room.phase : state;
  }

  async #loadLooks() {
    const { sheet, assets } = this.#screens;
    const others = await Promise.all(Object.keys(assets.themes).map((name) => themed(sheet, assets, { name })));
    this.#looks = [this.#looks[0], ...others];
  }

  /** @param {RaceSeat} seat */
  #connect({ name, avatar }) {
    this.#connection = new RaceConnection(this.#options.url, { name, avatar }, {
      message: (message) => this.#hear(message),
      snapshot: (snapshot) => this.#round?.play.place(snapshot),
      stateChanged: () => this.#open(""),
    });
    this.#connection.open();
  }

  /** @param {any} message */
  #hear(message) {
    const room = this.#room;
    const { audio } = this.#player;
    const isNewcomer = message.type === "player" && !room.players.has(message.id);
    const stage = message.type === "welcome" ? message.stage : message.type === "stage" ? message : undefined;
    room.hear(message);
    if (stage && room.phase === "lobby") this.#round = undefined;
    else if (stage?.maze) this.#beginRound(new RaceMaze(this.#screens.rules, stage.maze));
    if (stage && ["lobby", "countdown"].includes(room.phase)) this.#opened = "";
    if (stage && room.phase === "lobby") this.#player.setMenuTune(this.#replaced?.menuTune ?? "");

    if (isNewcomer && room.phase === "lobby") audio.play("coin");
    if (message.type === "stage" && room.phase === "running") audio.play("go");
    if (message.type === "result") audio.play(message.winner === room.ownId ? "win" : "medal");
    this.#show();
  }

  /** @param {RaceMaze} maze */
  #beginRound(maze) {
    const { controls, audio } = this.#player;
    const { sheet, tune } = this.#looks[Math.max(0, this.#room.round - 1) % this.#looks.length];
    const playSound = (/** @type {string} */ sound) => audio.play(sound);
    const context = {
      rules: this.#screens.rules, level: maze.level, id: "", canvas: canvasElement("board"), figures: undefined,
      sheet, controls, playSound,
    };
    const play = new RaceRound(context, this.#room, maze, this.#round?.play);
    this.#round = { play, figures: new Screens(play) };
    this.#player.setMenuTune(tune);
  }

  #fillHelp() {
    const flag = this.#screens.sheet.icon("race-maze-flag");
    element("help-legend").replaceChildren(elementWith("li", {}, flag, say("The first to the flag wins.")));
    element("controls").replaceChildren(...mazeHelp(this.#player.controls.device).map(tableRow));
  }

  /** @param {"" | "race-room" | "help"} card */
  #open(card) {
    this.#opened = card;
    this.#show();
  }

  #show() {
    const status = (document.body.dataset.race = this.#status);
    const isOnBoard = status === "countdown" || status === "running";
    element("heading").textContent = this.#round?.play.name ?? say("Maze race");
    document.body.classList.toggle("race-in-maze", Boolean(this.#round));
    if (this.#connection) this.#card.fill(this.#connection, this.#opened === "race-room");
    this.#player.showOverlay(this.#opened || (isOnBoard ? "" : this.#connection ? "race-room" : "race-join"));
    cancelAnimationFrame(this.#frame);
    this.#showFrames();
  }

  #showFrames() {
    if (!this.#round || !this.#connection) return;
    const { play, figures } = this.#round;
    this.#connection.sendSteps(play.number, play.run(this.#status === "running"));
    if (play.countdown !== this.#countedDown && play.countdown > 0) this.#player.audio.play("countdown");
    this.#countedDown = play.countdown;
    play.draw(performance.now());
    if (this.#status === "ended") return;
    figures.show("playing", this.#player.controls.device);
    this.#card.showTime(this.#connection);
    this.#frame = requestAnimationFrame(() => this.#showFrames());
  }
}
