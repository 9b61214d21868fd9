// The guest's place as the end of the page's address. So each tab has its own, a reload leads back there, and a phone's
// Back button leads to the club's home and not out of the club.
/* global saved */
/* exported clubAddress */
"use strict";

const clubAddress = {
  /** A level's id, "editor", "race", or "" for the home. */
  get place() {
    return location.hash.slice(1);
  },

  /** The history gets one entry above the first at most, however many places are visited. @param {string} place */
  show(place) {
    const wasAboveHome = Boolean(history.state?.isAboveHome);
    const leavesHome = place !== "" && this.place === "" && !wasAboveHome;
    // Where storage is refused, the tab's history still carries the guest's token, draft and runs over a reload.
    const state = { isAboveHome: wasAboveHome || leavesHome, unsaved: saved.unsaved };
    try {
      history[leavesHome ? "pushState" : "replaceState"](state, "", place ? `#${place}` : location.pathname);
    } catch {
      // Browsers limit its size and its rate. The next change tries again.
    }
  },
};
