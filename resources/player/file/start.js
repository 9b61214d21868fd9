// Opens the level or the pack that the page holds.
/* global PackScreens, embeddedJson, startPage */
"use strict";

startPage((screens) => {
  const held = embeddedJson("level");
  const isPack = held.format === "levelcrafter-pack";
  const known = embeddedJson("settings").entries;
  /** @type {Entry[]} */
  const entries = (isPack ? held.levels : [held]).map((/** @type {any} */ item, /** @type {number} */ place) => {
    const isRecord = isPack && !item.grid && item.level;
    return { ...known[place], level: isRecord ? item.level : item, text: isRecord ? item.text : "", theme: held.theme };
  });
  /** @param {Level} level */
  const boardOf = ({ name, description, theme, ...played }) => JSON.stringify(played);
  screens.entryOfRun = ({ id, level }) => {
    if (id) return entries.find((entry) => entry.id === id);
    const same = entries.find((entry) => level && boardOf(entry.level) === boardOf(level));
    // The studio writes a level's keys in another order than a page, and some replays hold no level at all.
    const alike = entries.find((entry) => level?.grid && `${entry.level.grid}` === `${level.grid}`);
    return same ?? alike ?? (level?.grid ? undefined : screens.entry);
  };
  return isPack ? new PackScreens(screens, held, entries) : screens.open(entries[0]);
});
