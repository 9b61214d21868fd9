// The one card of a room: its lobby, a round's result, the standings, and why it is over.
/* global canvasElement, clockText, element, elementWith, raceHeroSprite, say */
/* exported RaceRoomCard */
"use strict";

/** Those that the leader's buttons go through. */
const RACE_SIZES = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 64];
/** After these, trying again cannot help. */
const RACE_LAST_WORDS = ["host-left", "server-stopped", "no-such-room", "bad-address", "insecure", "wrong-version"];

/** @param {string} reason */
function raceEndText(reason) {
  const texts = new Map([
    ["room-full", say("The room is full, or locked.")],
    ["server-full", say("The server has no space for another room. Try again later.")],
    ["no-such-room", say("There is no such room. Ask the host for a new invitation.")],
    ["wrong-version", say("The server runs another version of the race.")],
    ["replaced", say("Your place was taken over from another window.")],
    ["host-left", say("The host has left, so the race is over.")],
    ["server-stopped", say("The server was stopped, so the race is over.")],
    ["bad-address", say("That is not an invitation. One looks like %1.", "ws://192.168.1.20:47815/room")],
    ["insecure", say("A secure page cannot reach a ws:// address. Ask the host for the address of their own page.")],
    ["unreachable",
      say("The race could not be reached. Check the invitation, and that you are on the host’s network.")],
    ["not-a-race", say("What answered at that address is not a LevelCrafter race.")],
  ]);
  return texts.get(reason) ?? say("The connection to the race was lost. The host may have gone.");
}

class RaceRoomCard {
  #room;
  #sheet;
  #link = /** @type {HTMLInputElement} */ (element("race-link"));

  /** @param {RaceRoom} room @param {SpriteSheet} sheet @param {string} invitation Shown in the lobby, if not empty. */
  constructor(room, sheet, invitation) {
    this.#room = room;
    this.#sheet = sheet;
    this.#link.value = invitation;
  }

  copyInvitation() {
    this.#link.select();
    // A page on a local network is no secure context, and has no navigator.clipboard.
    if (!document.execCommand("copy")) return;
    this.#link.setSelectionRange(0, 0);
    this.#link.blur();
    element("race-note").textContent = say("The invitation is copied. Send it to the others.");
  }

  /** The size after the next maze's, that way. @param {number} way 1 or -1. */
  sizeAfter(way) {
    const { size } = this.#room.lead;
    const further = RACE_SIZES.filter((other) => (other - size) * way > 0);
    return further.at(way > 0 ? 0 : -1) ?? size;
  }

  /** @param {RaceConnection} connection @param {boolean} wasOpened By the player, over a round. */
  fill(connection, wasOpened) {
    const { phase, isLeader, lead } = this.#room;
    const isIn = connection.state === "joined";
    const isLobby = isIn && phase === "lobby";
    const canRetry = connection.state === "ended" && !RACE_LAST_WORDS.includes(connection.reason);
    const shown = {
      "race-invite": isLobby && this.#link.value !== "",
      "race-size": isLobby || (isIn && isLeader),
      "race-smaller": isLeader,
      "race-larger": isLeader,
      "race-start": isLobby && isLeader,
      "race-resume": isIn && !isLobby && wasOpened,
      "race-retry": canRetry,
      // A result comes by itself, perhaps under a thumb.
      "race-buttons": !(isIn && phase === "results" && !wasOpened),
    };
    for (const [id, isShown] of Object.entries(shown)) element(id).hidden = !isShown;
    element("race-leave").classList.toggle("primary", connection.state === "ended" && !canRetry);
    element("race-size-text").textContent = say("Maze %1×%1", lead.size);
    element("race-smaller").ariaDisabled = `${this.sizeAfter(-1) === lead.size}`;
    element("race-larger").ariaDisabled = `${this.sizeAfter(1) === lead.size}`;
    const { sprite, title, note } = this.#headline(connection);
    this.#sheet.fill(canvasElement("race-emblem"), sprite);
    element("race-title").textContent = title;
    element("race-note").textContent = note;
    this.#fillPlayers();
    this.showTime(connection);
  }

  /** @param {RaceConnection} connection */
  showTime({ state }) {
    const { phase, result, secondsLeft } = this.#room;
    const isComing = state === "joined" && phase === "results" && result?.winner;
    const text = isComing ? say("The next maze comes in %1 s.", secondsLeft) : "";
    if (element("race-next").textContent !== text) element("race-next").textContent = text;
  }

  /** @param {RaceConnection} connection */
  #headline({ state, reason }) {
    const { phase, players, result, ownId, isLeader, lead } = this.#room;
    const sprite = "race-maze-ticket";
    if (state === "connecting") return { sprite, title: say("Joining…"), note: "" };
    if (state === "reconnecting") {
      return { sprite, title: say("Reconnecting…"), note: say("Your place and your wins are kept for you.") };
    }
    if (state === "ended") {
      const isOver = reason === "host-left" || reason === "server-stopped";
      const title = isOver ? say("The race is over") : ownId ? say("Disconnected") : say("Could not join");
      return { sprite: isOver ? "trophy" : sprite, title, note: raceEndText(reason) };
    }
    if (phase === "lobby") {
      const leader = players.get(lead.leader)?.name;
      const waiting = leader ? say("Waiting for %1 to start the race.", leader) : say("Waiting for the host.");
      const note = isLeader ? say("Start when everyone is here.") : waiting;
      return { sprite: "race-maze-flag", title: say("Lobby"), note };
    }
    if (phase !== "results") return { sprite: "trophy", title: say("Standings"), note: say("The race goes on.") };
    if (!result?.winner) return { sprite: "clock", title: say("Time is up"), note: say("Nobody reached the flag.") };
    const hundredths = String(Math.floor(result.ms / 10) % 100).padStart(2, "0");
    return {
      sprite: raceHeroSprite(this.#sheet, players.get(result.winner)?.avatar ?? ""),
      title: result.winner === ownId ? say("You win!") : say("%1 wins!", result.name),
      note: say("At the flag in %1.", `${clockText(result.ms / 1000)}.${hundredths}`),
    };
  }

  #fillPlayers() {
    const { standings, ownId } = this.#room;
    const list = element("race-players");
    const isRanked = standings.some(({ wins }) => wins > 0);
    list.classList.toggle("ranked", isRanked);
    list.replaceChildren(...standings.map(({ id, name, avatar, wins, present }) => {
      const rank = wins > 0 ? `${standings.findIndex((other) => other.wins === wins) + 1}` : "";
      const trophy = Object.assign(this.#sheet.icon("trophy"), { role: "img", ariaLabel: say("Wins") });
      const item = elementWith("li", { className: present ? "" : "away" },
        elementWith("b", {}, rank),
        this.#sheet.icon(raceHeroSprite(this.#sheet, avatar)),
        elementWith("span", { dir: "auto" }, name),
        elementWith("small", {}, ...(wins > 0 ? [trophy, `${wins}`] : [])));
      if (id === ownId) item.ariaCurrent = "true";
      return item;
    }));
  }
}
