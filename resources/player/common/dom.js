// Finding and making elements. Text is only ever set as text.
/* exported bytesOf, canvasElement, clockText, element, elementWith, embeddedJson, prefersReducedMotion, tableRow */
"use strict";

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

function prefersReducedMotion() {
  return REDUCED_MOTION.matches;
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function canvasElement(id) {
  return /** @type {HTMLCanvasElement} */ (element(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 */
function elementWith(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string[]} cells The first is the row's heading. */
function tableRow([heading, ...rest]) {
  const figures = rest.map((text) => elementWith("td", {}, text));
  return elementWith("tr", {}, elementWith("th", { dir: "auto" }, heading), ...figures);
}

/** @param {string} name */
function embeddedJson(name) {
  return JSON.parse(element(`levelcrafter-${name}`).textContent ?? "");
}

/** @param {string} base64 Of either alphabet. */
function bytesOf(base64) {
  const text = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {number} seconds */
function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, "0")}`;
}
