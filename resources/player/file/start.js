// Opens the level or the pack that the page holds.
/* global PackScreens, embeddedJson, startPage, themed */
"use strict";

startPage(async (screens) => {
  const held = embeddedJson("level");
  const isPack = held.format === "levelcrafter-pack";
  const known = embeddedJson("settings").entries;
  /** @type {any[]} */
  const items = isPack ? held.levels : [held];
  screens.entries = items.map((item, place) => {
    const isRecord = isPack && !item.grid && item.level;
    return { ...known[place], level: isRecord ? item.level : item, text: isRecord ? item.text : "", theme: held.theme };
  });
  if (!isPack) return screens.open(screens.entries[0]);
  return new PackScreens(screens, held, await themed(screens.sheet, screens.assets, held.theme));
});
