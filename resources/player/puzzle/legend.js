// What the page says of a puzzle's tiles.
/* global say */
/* exported puzzleCauseOfDeath, puzzleLegend */
"use strict";

/** @returns {[tiles: string, sprite: string, text: string][]} */
function puzzleLegend() {
  return [
    ["exit", "exit", say("Reach the exit")],
    ["target", "target", say("Push a crate onto every target")],
    ["hazard", "hazard", say("Remember the bombs")],
    ["coin", "coin", say("Collect coins")],
    ["vent", "vent", say("Jump between vents")],
    ["pit", "pit", say("Only crates fill pits")],
    ["cracked", "cracked", say("Cracked floor holds once")],
    ["doorRed doorBlue doorGreen", "keyRed", say("A key opens one door of its colour")],
    ["coinDoor", "coinDoor", say("Opens with the last coin")],
    ["gate", "plate", say("Plates hold gates open")],
    ["switch", "switch", say("Switches raise and lower blocks")],
    ["ice", "ice", say("Ice keeps you sliding")],
    ["beltUp beltDown beltLeft beltRight", "beltRight", say("Belts carry you")],
    ["laserUp laserDown laserLeft laserRight", "laserRight", say("Keep out of the beams")],
    ["chaser", "chaser", say("Wakes when you move")],
  ];
}

/** @param {string} killer The name of a tile. */
function puzzleCauseOfDeath(killer) {
  const causes = {
    hazard: say("That was a bomb."),
    enemy: say("The monster got you."),
    movingHazard: say("The saw got you."),
    movingFire: say("The fire got you."),
    pit: say("You fell into a pit."),
    laser: say("The beam got you."),
    chaser: say("The chaser got you."),
  };
  return Object.entries(causes).find(([name]) => killer.startsWith(name))?.[1] ?? "";
}
