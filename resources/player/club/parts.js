// What several of the club's cards are made of: boards, and parts that are filled again every few seconds.
/* global element, elementWith, say */
/* exported fillClubBoard, heroIcon, refill, setText */
"use strict";

/** @type {Map<string, string>} What each part was last filled from. */
const FILLED_FROM = new Map();

/** Leaves the same text alone, or a screen reader would say it again. @param {string} id @param {string} text */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * Makes a part's children anew, but only if `facts` have changed. The button that had the focus keeps it.
 * @param {string} id @param {unknown} facts @param {() => (Node | string)[]} make
 */
function refill(id, facts, make) {
  const text = JSON.stringify(facts);
  if (FILLED_FROM.get(id) === text) return;
  FILLED_FROM.set(id, text);
  const focused = element(id).contains(document.activeElement) && document.activeElement?.getAttribute("data-command");
  element(id).replaceChildren(...make());
  for (const button of element(id).querySelectorAll("button")) {
    if (button.dataset.command === focused) button.focus({ preventScroll: true });
  }
}

/** @param {SpriteSheet} sheet @param {string} hero */
function heroIcon(sheet, hero) {
  return sheet.icon(Object.hasOwn(sheet.sprites, `hero-${hero}-down`) ? `hero-${hero}-down` : sheet.heroSprite("D"));
}

/**
 * Fills a list with the first of a board, and the guest's own row last if it is further down. Places that nobody has
 * are shown empty, so that nothing shifts as the board fills.
 * @param {string} id @param {ClubRow[]} board
 * @param {{sheet: SpriteSheet, you: number, places: number, figureOf: (row: ClubRow) => string}} how
 */
function fillClubBoard(id, board, { sheet, you, places, figureOf }) {
  const rows = board.slice(0, places);
  const own = board.find((row) => row.id === you);
  if (own && !rows.includes(own)) rows[places - 1] = own;
  refill(id, [rows, you, rows.map(figureOf)], () => Array.from({ length: places }, (_, place) => {
    const row = rows.at(place);
    if (!row) {
      const note = place === 0 ? say("No win yet. Be the first!") : "";
      return elementWith("li", { className: "free", ariaHidden: `${!note}` }, note);
    }
    const medal = ["gold", "silver", "bronze"][row.rank - 1] ?? "";
    return elementWith("li", { className: row === own ? "own" : "", ariaCurrent: `${row === own}` },
      elementWith("b", { className: medal }, `${row.rank}`), heroIcon(sheet, row.hero),
      elementWith("bdi", {}, row.nickname), elementWith("span", {}, figureOf(row)));
  }));
}
