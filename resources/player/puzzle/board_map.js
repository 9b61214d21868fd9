// A pixel for each cell, for the preview of a board too large for sprites.
/* global contextOf, partsOf */
/* exported mapOf */
"use strict";

/** By tile, without its direction. The colours are those of the sprites. @type {Record<string, number[]>} */
const MAP_COLOURS = {
  empty: [29, 30, 53],
  wall: [105, 114, 176],
  coin: [255, 210, 63],
  hazard: [242, 70, 79],
  vent: [85, 240, 222],
  exit: [104, 227, 95],
  crate: [226, 157, 34],
  target: [42, 159, 80],
  pit: [16, 12, 30],
  cracked: [79, 84, 143],
  keyRed: [255, 146, 172],
  keyBlue: [207, 216, 232],
  keyGreen: [255, 242, 166],
  doorRed: [165, 35, 66],
  doorBlue: [47, 95, 206],
  doorGreen: [21, 82, 74],
  coinDoor: [123, 68, 49],
  plate: [196, 93, 36],
  gate: [255, 140, 46],
  switch: [255, 146, 172],
  block: [120, 51, 184],
  ice: [79, 163, 255],
  belt: [30, 159, 171],
  laser: [255, 249, 238],
};

/** @param {Run} run */
function mapOf(run) {
  const { width, height } = run;
  const image = new ImageData(width, height);
  image.data.fill(255);
  /** @type {Record<string, number[]>} */
  const colours = {};
  for (let at = 0; at < width * height; at += 1) {
    const tile = run.crates.has(at) ? "crate" : run.tileAt(at % width, Math.floor(at / width));
    colours[tile] ??= MAP_COLOURS[partsOf(tile)[0].replace(/(Up|Down|Left|Right)$/, "")] ?? MAP_COLOURS.empty;
    image.data.set(colours[tile], at * 4);
  }
  const map = Object.assign(document.createElement("canvas"), { width, height });
  contextOf(map).putImageData(image, 0, 0);
  return map;
}
