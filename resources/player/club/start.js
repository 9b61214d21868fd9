// Opens the club whose room code is in the page's address.
/* global Club, RulesModule, saved, startPage */
"use strict";

// The same address may serve another club next week.
saved.prefix += `club:${location.pathname.replaceAll("/", "").toUpperCase()}:`;

// Where storage is refused, the tab's history still carries the guest's token, draft and runs over a reload.
if (history.state?.unsaved instanceof Map) saved.unsaved = history.state.unsaved;
saved.onUnsavedChange = () => {
  try {
    history.replaceState({ unsaved: saved.unsaved }, "");
  } catch {
    // Browsers limit its size and its rate. The next change tries again.
  }
};

startPage(async (screens) => {
  document.body.classList.add("listed");
  new Club(screens, new RulesModule(await WebAssembly.instantiate(screens.module))).start();
});
