// A theme's sprites and music. It changes no play, so whatever is wrong with one is passed over.
/* global SpriteSheet, bytesOf, decodePng */
/* exported themed */
"use strict";

/** @typedef {{name?: unknown, music?: unknown, sprites?: unknown}} Theme */
/** @typedef {PackedSprites & {hero: string, themes: Record<string, PackedSprites>, figures: any}} Assets */

const MOST_OWN_SPRITES = 256;
const MOST_OWN_FRAMES = 32;

/**
 * An author's picture of a sprite, which has its frames side by side.
 * @param {Sprite} original @param {string} png
 * @returns {Promise<Sprite>}
 */
async function ownSprite(original, png) {
  const { width, height } = original;
  // The size is read first, since a small file can hold a huge picture.
  const header = new DataView(bytesOf(png.slice(0, 32)).buffer);
  const frames = header.getUint32(16) / width;
  if (header.getUint32(20) !== height || !Number.isInteger(frames) || frames > MOST_OWN_FRAMES) return original;
  return { image: await decodePng(png), x: 0, y: 0, width, height, frames };
}

/** @param {SpriteSheet} plain @param {Assets} assets @param {Theme | undefined} theme */
async function themed(plain, assets, theme) {
  const builtIn = Object.entries(assets.themes).find(([name]) => name === theme?.name)?.[1];
  const sheet = builtIn ? await plain.with(builtIn) : plain;
  const sprites = { ...sheet.sprites };
  for (const [given, png] of Object.entries(theme?.sprites ?? {}).slice(0, MOST_OWN_SPRITES)) {
    const name = given.replace(/^hero-(?=[a-z]+$)/, `hero-${sheet.hero}-`);
    if (Object.hasOwn(sprites, name)) sprites[name] = await ownSprite(sprites[name], png).catch(() => sprites[name]);
  }
  const tune = typeof theme?.music === "string" ? theme.music : builtIn ? `${theme?.name}` : "play";
  return { sheet: new SpriteSheet(sprites, sheet.hero), tune };
}
