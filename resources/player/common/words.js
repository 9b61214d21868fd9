// The page's own words, in the first of the browser's languages that it has.
/* exported say, translatePage */
"use strict";

/** @type {Record<string, Record<string, string>>} */
const CATALOGS = { en: {}, ...JSON.parse(document.getElementById("levelcrafter-words")?.textContent ?? "{}") };
const LANGUAGE = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in CATALOGS) ?? "en";

/** @param {string} english @param {(string | number)[]} values Take the places of %1, %2 and so on. */
function say(english, ...values) {
  return (CATALOGS[LANGUAGE][english] || english).replace(/%(\d)/g, (_, number) => `${values[number - 1]}`);
}

/** Before the level's own text is put in, which stays as it was typed. */
function translatePage() {
  document.documentElement.lang = LANGUAGE;
  for (const part of document.body.querySelectorAll(":not(script)")) {
    for (const attribute of part.attributes) {
      if (["title", "aria-label"].includes(attribute.name)) attribute.value = say(attribute.value);
    }
    for (const node of part.childNodes) {
      if (node instanceof Text) node.data = node.data.replace(/\S(.*\S)?/, (text) => say(text));
    }
  }
}
