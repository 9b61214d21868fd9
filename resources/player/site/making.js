// The editor on the static player, where a level is shared as a link.
/* global LevelEditor, element, say, shareCodeOf */
/* exported SiteMaking */
"use strict";

class SiteMaking {
  #text = /** @type {HTMLTextAreaElement} */ (element("site-link-text"));
  #screens;

  /** @param {LevelScreens} screens @param {GameFormat[]} games */
  constructor(screens, games) {
    this.#screens = screens;
    this.editor = new LevelEditor(screens, {
      draftKey: "site-draft",
      submitTitle: say("Share"),
      onSubmit: async (level) => this.#showLink(await shareCodeOf(level, games)),
      onLeave: () => (location.hash = ""),
    });
    element("community").before(element("site-make"));
    element("studio").before(element("site-remix"));
    element("site-send").hidden = !navigator.share;
    Object.assign(screens.player.commands, {
      "site-edit": () => this.editor.show(),
      "site-remix": () => this.#remix(),
      "site-copy": () => this.#copy(),
      // A person who closes the system's dialog has not met an error.
      "site-send": () => navigator.share({ text: this.#text.value }).catch(() => {}),
    });
  }

  /** @param {Level} level The one that was opened. */
  offerRemix({ mode = "puzzle" }) {
    element("site-remix").hidden = mode !== "puzzle";
  }

  async #remix() {
    const { entry } = this.#screens;
    try {
      if (entry) await this.editor.remix(entry.level);
      location.hash = "make";
    } catch (error) {
      element("rival").textContent = error instanceof Error ? error.message : "";
    }
  }

  /** @param {string} code */
  #showLink(code) {
    this.#text.value = Object.assign(new URL(location.href), { hash: code }).href;
    element("site-link-note").textContent = "";
    this.#screens.player.showMenu("site-link", "");
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#text.value);
      element("site-link-note").textContent = say("Copied.");
    } catch {
      // A page on plain HTTP has no `navigator.clipboard`.
      this.#text.select();
      element("site-link-note").textContent =
        document.execCommand("copy") ? say("Copied.") : say("The link is selected. Copy it from there.");
    }
  }
}
