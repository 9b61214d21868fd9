// The club's home: the guest, what to play next, the pack's levels and their own hand-ins.
/* global EMBLEMS, clockText, element, elementWith, heroIcon, refill, say, setText */
/* exported fillClubHome */
"use strict";

/** @param {Club} club @param {ClubState} state */
function fillClubHome(club, { you, board, guests, race }) {
  const { levels, screens: { sheet } } = club;
  const own = board.find(({ id }) => id === you.id);
  refill("club-me-hero", you.hero, () => [heroIcon(sheet, you.hero)]);
  setText("club-me-name", you.nickname);
  const place = own?.points ? say("Place %1 · %2 points", own.rank, own.points) : say("Win a level to get points");
  setText("club-me-place", place);
  const won = levels.entries.filter((entry) => levels.isWon(entry));
  setText("club-progress", say("Levels won: %1 of %2", won.length, levels.entries.length));
  setText("club-guests", say("%1 here", guests));
  element("club-race").ariaDisabled = `${!race}`;
  setText("club-race-note", race ? say("Open now!") : say("Not open"));
  fillClubBanner(club);
  fillClubHandIns(club);
  fillClubLevels(club);
}

/** It is always there and of one size, so a round that begins shifts no button. @param {Club} club */
function fillClubBanner({ levels, round, screens: { sheet } }) {
  const entry = round.isRunning ? round.entry : levels.nextToWin();
  const sprite = round.isRunning ? "clock" : entry ? EMBLEMS[entry.level.mode ?? "puzzle"] : "trophy";
  const about = entry ? say("Up next") : say("You won every level!");
  element("club-banner").classList.toggle("timed", round.isRunning);
  refill("club-banner-icon", sprite, () => [sheet.icon(sprite)]);
  setText("club-banner-about", round.isRunning ? say("Round %1", clockText(round.secondsLeft)) : about);
  setText("club-banner-name", entry ? levels.nameOf(entry) : say("Now make your own"));
  setText("club-banner-button", entry ? say("Play") : say("Make"));
  element("club-banner-button").dataset.command = entry ? `club-level ${entry.id}` : "club-make";
}

/** @param {Club} club */
function fillClubHandIns({ handIns }) {
  const { all } = handIns;
  /** @type {Record<string, string>} */
  const titles = {
    unsent: say("Not sent yet"), waiting: say("With the host"), accepted: say("Accepted"), declined: say("Declined"),
    refused: say("Refused"),
  };
  element("club-hand-ins-part").hidden = all.length === 0;
  refill("club-hand-ins", all, () => all.map(({ name, status, reason }) => elementWith("li", { className: status },
    elementWith("bdi", {}, name), elementWith("b", {}, titles[status] ?? status),
    ...(reason ? [elementWith("small", {}, reason)] : []))));
}

/** @param {Club} club */
function fillClubLevels({ levels, screens }) {
  const tiles = levels.entries.map((entry) => ({
    id: entry.id, name: levels.nameOf(entry), sprite: levels.spriteOf(entry), isWon: levels.isWon(entry),
    note: screens.bestOf(entry)?.text ?? "", maker: entry.maker ?? "",
  }));
  refill("club-levels", tiles, () => tiles.map(({ id, name, sprite, isWon, note, maker }, place) => {
    /** @type {Record<string, string>} */
    const titles = { "medal-gold": say("Gold!"), "medal-silver": say("Silver!"), "medal-bronze": say("Bronze!") };
    const icon = screens.sheet.icon(sprite);
    if (isWon) Object.assign(icon, { role: "img", ariaLabel: titles[sprite] ?? say("Level clear!") });
    const button = elementWith("button", {}, elementWith("b", {}, `${place + 1}`), icon,
      elementWith("span", { dir: "auto" }, name), elementWith("small", {}, note),
      ...(maker ? [elementWith("i", {}, say("by %1", `\u2068${maker}\u2069`))] : []));
    button.dataset.command = `club-level ${id}`;
    return elementWith("li", { className: isWon ? "won" : "" }, button);
  }));
}
