// What the browser keeps between visits. Where it refuses, the same is kept until the page closes.
/* exported saved */
"use strict";

const saved = {
  /** @type {Map<string, any>} What the browser did not take. */
  unsaved: new Map(),

  /** @param {string} key */
  get(key) {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    try {
      return JSON.parse(localStorage.getItem(`levelcrafter:${key}`) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** @param {string} key @param {unknown} value Undefined takes it out. */
  set(key, value) {
    try {
      if (value === undefined) localStorage.removeItem(`levelcrafter:${key}`);
      else localStorage.setItem(`levelcrafter:${key}`, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  },
};
