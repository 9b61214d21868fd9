// What the browser keeps between visits. Where it refuses, the same is kept until the page closes.
/* exported saved */
"use strict";

const saved = {
  /** Ahead of every key. A page may lengthen it before it starts, to keep its own apart. */
  prefix: "levelcrafter:",
  /** @type {Map<string, any>} What the browser did not take. */
  unsaved: new Map(),
  onUnsavedChange() {},

  /** @param {string} key */
  get(key) {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    try {
      return JSON.parse(localStorage.getItem(this.prefix + key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** @param {string} key @param {unknown} value Undefined takes it out. */
  set(key, value) {
    try {
      if (value === undefined) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, JSON.stringify(value));
      if (!this.unsaved.delete(key)) return;
    } catch {
      if (value === undefined) this.unsaved.delete(key);
      else this.unsaved.set(key, value);
    }
    this.onUnsavedChange();
  },

  /** Those that begin so, in order. @param {string} start */
  keys(start) {
    const keys = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(this.prefix)) keys.add(key.slice(this.prefix.length));
      }
    } catch {
      // Then all of them are among the unsaved.
    }
    return [...keys].filter((key) => key.startsWith(start)).sort();
  },
};
