// Opens the club whose room code is in the page's address.
/* global Club, RulesModule, clubAddress, saved, startPage */
"use strict";

// The same address may serve another club next week.
saved.prefix += `club:${location.pathname.replaceAll("/", "").toUpperCase()}:`;

if (history.state?.unsaved instanceof Map) saved.unsaved = history.state.unsaved;
saved.onUnsavedChange = () => clubAddress.show(clubAddress.place);

startPage(async (screens) => {
  document.body.classList.add("listed");
  new Club(screens, new RulesModule(await WebAssembly.instantiate(screens.module))).start();
});
