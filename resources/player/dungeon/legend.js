// What the page says of a dungeon's tiles.
/* global say */
/* exported dungeonLegend */
"use strict";

/** @returns {[tiles: string, sprite: string, text: string][]} */
function dungeonLegend() {
  return [
    ["boss", "boss", say("Beat the dragon to win")],
    ["monster1 monster2 monster3", "monster1", say("Walk into an enemy to strike it")],
    ["health", "health", say("Heals you when you are hurt")],
    ["weapon armour", "weapon", say("Gear makes every fight cheaper")],
    ["keyRed keyBlue keyGreen", "keyRed", say("A key opens one door of its colour")],
    ["switch", "switch", say("Switches raise and lower blocks")],
    ["portal", "portal", say("Leads to its partner")],
    ["chest", "chest", say("Gives gear, and heals")],
    ["shrine", "shrine", say("Trades health for strength")],
    ["stalker", "stalker", say("Wakes and follows")],
    ["trap", "trap", say("Shows only when you are next to it")],
  ];
}
