// What the page says of a platformer level's tiles.
/* global say */
/* exported platformerLegend */
"use strict";

/** @returns {[tiles: string, sprite: string, text: string][]} */
function platformerLegend() {
  return [
    ["spring", "spring", say("Throws you high")],
    ["ledge", "ledge", say("Jump up through it")],
    ["crumble", "crumble", say("Falls soon after you step on it")],
    ["keyRed keyBlue keyGreen", "keyRed", say("A key opens one door of its colour")],
    ["switch", "switch", say("Switches raise and lower blocks")],
    ["beltRight beltLeft", "beltRight", say("Belts carry you")],
    ["ice", "ice", say("A run-up on ice makes a long jump")],
    ["ladder", "ladder", say("Climb with Up and Down")],
    ["checkpoint", "checkpoint", say("A death goes back here")],
    ["portal", "portal", say("Leads to its partner")],
    ["walker flyer", "walker", say("Land on it to bounce")],
    ["cannonRight cannonLeft", "cannonRight", say("A shot can be bounced on")],
    ["spikes", "spikes", say("Kill on touch")],
  ];
}
