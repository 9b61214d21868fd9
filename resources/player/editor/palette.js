// The tiles to paint with, in the studio's groups, as radio buttons.
/* global TILE_PIXELS, contextOf, drawDraftTile, element, elementWith, prefersReducedMotion */
/* exported EditorPalette */
"use strict";

class EditorPalette {
  /** Tile 0 erases. */
  chosen = 1;
  #beforeErasing = 1;
  /** @type {{radio: HTMLInputElement, icon: HTMLCanvasElement, label: HTMLElement}[]} By tile. */
  #entries;
  #tiles;
  #onChoose;

  /** @param {EditorTiles} tiles @param {() => void} onChoose */
  constructor(tiles, onChoose) {
    this.#tiles = tiles;
    this.#onChoose = onChoose;
    this.#entries = tiles.palette.map(({ title, key }, tile) => {
      const ariaLabel = tiles.word(title);
      const radio = document.createElement("input");
      Object.assign(radio, { type: "radio", name: "editor-tile", value: tiles.names[tile], ariaLabel });
      radio.addEventListener("change", () => this.choose(tile));
      const icon = document.createElement("canvas");
      icon.width = icon.height = TILE_PIXELS;
      const label = document.createElement("label");
      label.title = `${ariaLabel} (${key})`;
      label.append(radio, icon);
      return { radio, icon, label };
    });
    const groups = new Set(tiles.palette.map(({ group }) => group));
    element("editor-palette").replaceChildren(...[...groups].map((group) => {
      const labels = this.#entries.filter((_, tile) => tiles.palette[tile].group === group).map(({ label }) => label);
      return elementWith("section", {}, elementWith("h3", {}, tiles.word(group)), elementWith("div", {}, ...labels));
    }));
    this.#followScrolling();
  }

  /** The arrow beside the tiles shows the next of them, and from the end leads back to the first. */
  #followScrolling() {
    const [strip, arrow] = [element("editor-palette"), element("editor-more-tiles")];
    const isAtEnd = () => strip.scrollLeft + strip.clientWidth >= strip.scrollWidth - 2;
    strip.addEventListener("scroll", () => arrow.classList.toggle("at-end", isAtEnd()));
    arrow.addEventListener("click", () => strip.scrollTo({
      left: isAtEnd() ? 0 : strip.scrollLeft + 0.8 * strip.clientWidth,
      behavior: prefersReducedMotion() ? "instant" : "smooth",
    }));
  }

  /** With the hero that the player has now. @param {SpriteSheet} sheet */
  draw(sheet) {
    this.#entries.forEach(({ icon }, tile) => {
      const draw = (/** @type {string} */ name) => sheet.draw(contextOf(icon), name, 0, 0, 0, 1);
      draw("floor");
      drawDraftTile(sheet, this.#tiles.names[tile], draw);
    });
    this.choose(this.chosen);
  }

  /** @param {number} tile */
  choose(tile) {
    const { title, tip } = this.#tiles.palette[tile];
    this.chosen = tile;
    this.#beforeErasing = tile || this.#beforeErasing;
    this.#entries[tile].radio.checked = true;
    if (tile !== 0) this.#entries[tile].label.scrollIntoView({ block: "nearest", inline: "nearest" });
    element("editor-erase").ariaPressed = `${tile === 0}`;
    element("editor-tip").replaceChildren(elementWith("b", {}, this.#tiles.word(title)), " ", this.#tiles.word(tip));
    this.#onChoose();
  }

  toggleEraser() {
    this.choose(this.chosen === 0 ? this.#beforeErasing : 0);
  }

  /** Tiles that share a key take turns. Says whether any has it. @param {string} key */
  chooseByKey(key) {
    const sharing = this.#tiles.palette.flatMap((kind, tile) => (kind.key.toLowerCase() === key ? [tile] : []));
    if (sharing.length > 0) this.choose(sharing[(sharing.indexOf(this.chosen) + 1) % sharing.length]);
    return sharing.length > 0;
  }
}
