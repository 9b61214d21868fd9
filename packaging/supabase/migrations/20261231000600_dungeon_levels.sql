-- The dungeon's campaign, from resources/levels. A test compares the two.

select private.seed_level('builtin-dungeons-01', $level${
  "version": 1,
  "mode": "dungeon",
  "rules": 2,
  "id": "builtin-dungeons-01",
  "name": "Three Keys",
  "description": "Each key opens one door of its colour.",
  "difficulty": "easy",
  "seed": 1,
  "width": 23,
  "height": 14,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "weapon", "empty", "armour", "empty", "wall", "wall", "wall", "empty", "health", "empty", "boss", "empty", "health", "empty", "wall", "empty", "weapon", "empty", "weapon", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "keyGreen", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "keyBlue", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "doorGreen", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "monster1", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "monster2", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "armour", "empty", "weapon", "empty", "doorRed", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "doorBlue", "empty", "armour", "empty", "weapon", "empty", "wall"],
    ["wall", "empty", "monster1", "empty", "empty", "empty", "wall", "wall", "wall", "empty", "empty", "empty", "player", "empty", "empty", "empty", "wall", "empty", "armour", "empty", "monster2", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "weapon", "empty", "monster1", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "keyRed", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]
}$level$);

select private.seed_level('builtin-dungeons-02', $level${
  "version": 1,
  "mode": "dungeon",
  "rules": 2,
  "id": "builtin-dungeons-02",
  "name": "Up and Down",
  "description": "A switch can be stepped on more than once.",
  "difficulty": "easy",
  "seed": 2,
  "width": 25,
  "height": 13,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "weapon", "empty", "weapon", "empty", "blockUp", "empty", "empty", "empty", "switch", "empty", "empty", "empty", "blockDown", "empty", "empty", "empty", "weapon", "empty", "armour", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "monster1", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "monster1", "empty", "empty", "empty", "monster1", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "switch", "empty", "wall", "empty", "empty", "empty", "player", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "weapon", "empty", "armour", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "blockDown", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "weapon", "empty", "armour", "empty", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "armour", "empty", "monster2", "empty", "wall", "empty", "empty", "health", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "blockUp", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "weapon", "empty", "empty", "empty", "monster2", "empty", "empty", "empty", "empty", "empty", "switch", "empty", "empty", "empty", "blockDown", "empty", "empty", "empty", "empty", "boss", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]
}$level$);

select private.seed_level('builtin-dungeons-03', $level${
  "version": 1,
  "mode": "dungeon",
  "rules": 2,
  "id": "builtin-dungeons-03",
  "name": "No Doors",
  "description": "Take the portals, and open the chests when hurt.",
  "difficulty": "medium",
  "seed": 3,
  "width": 25,
  "height": 14,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "player", "empty", "empty", "empty", "portal", "empty", "wall", "empty", "portal", "empty", "empty", "empty", "chest", "empty", "wall", "empty", "weapon", "empty", "empty", "empty", "chest", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "monster1", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "monster2", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "weapon", "empty", "monster1", "empty", "empty", "empty", "wall", "empty", "weapon", "empty", "monster1", "empty", "portal", "empty", "wall", "empty", "armour", "empty", "empty", "empty", "portal", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "portal", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "chest", "empty", "empty", "empty", "weapon", "empty", "wall", "empty", "empty", "empty", "boss", "empty", "empty", "empty", "wall", "empty", "portal", "empty", "empty", "empty", "armour", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "monster3", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "monster2", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "portal", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "wall", "empty", "chest", "empty", "empty", "empty", "portal", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "weapon", "empty", "empty", "empty", "portal", "empty", "wall", "empty", "empty", "empty", "portal", "empty", "empty", "empty", "wall", "empty", "empty", "monster2", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]
}$level$);

select private.seed_level('builtin-dungeons-04', $level${
  "version": 1,
  "mode": "dungeon",
  "rules": 2,
  "id": "builtin-dungeons-04",
  "name": "The Price of Blood",
  "description": "Pay a shrine just before a level heals you.",
  "difficulty": "medium",
  "seed": 4,
  "width": 25,
  "height": 13,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "trap", "empty", "empty", "empty", "empty", "empty", "trap", "wall", "empty", "monster1", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "player", "empty", "weapon", "empty", "monster1", "empty", "door", "empty", "empty", "trap", "empty", "trap", "trap", "trap", "empty", "empty", "wall", "empty", "empty", "empty", "shrine", "empty", "wall"],
    ["wall", "empty", "armour", "empty", "armour", "empty", "armour", "empty", "wall", "empty", "empty", "trap", "empty", "empty", "empty", "trap", "trap", "empty", "wall", "empty", "monster1", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "monster1", "empty", "monster1", "empty", "wall", "trap", "empty", "trap", "trap", "trap", "empty", "trap", "empty", "empty", "door", "empty", "empty", "empty", "monster1", "empty", "wall"],
    ["wall", "empty", "shrine", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "trap", "armour", "trap", "wall", "monster1", "empty", "monster1", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "monster1", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "health", "empty", "boss", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "monster2", "empty", "shrine", "empty", "monster1", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "trap", "empty", "trap", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "door", "empty", "empty", "empty", "trap", "empty", "empty", "empty", "door", "empty", "monster2", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "trap", "empty", "empty", "empty", "trap", "health", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]
}$level$);

select private.seed_level('builtin-dungeons-05', $level${
  "version": 1,
  "mode": "dungeon",
  "rules": 2,
  "id": "builtin-dungeons-05",
  "name": "Light Sleepers",
  "description": "They head straight for you, traps or no traps.",
  "difficulty": "medium",
  "seed": 5,
  "width": 27,
  "height": 14,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "stalker", "empty", "trap", "empty", "trap", "empty", "trap", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "stalker", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "stalker", "empty", "wall"],
    ["wall", "empty", "player", "empty", "weapon", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "door", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "armour", "empty", "weapon", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "health", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "weapon", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "armour", "empty", "wall"],
    ["wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "armour", "empty", "trap", "empty", "trap", "empty", "trap", "empty", "weapon", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "weapon", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "boss", "empty", "empty", "empty", "empty", "doorRed", "empty", "empty", "empty", "empty", "empty", "door", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "keyRed", "stalker", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "chest", "empty", "health", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "health", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]
}$level$);

select private.seed_level('builtin-dungeons-06', $level${
  "version": 1,
  "mode": "dungeon",
  "rules": 2,
  "id": "builtin-dungeons-06",
  "name": "The Dragon’s Vault",
  "description": "Look before you unlock. Use the prisoner.",
  "difficulty": "hard",
  "seed": 6,
  "width": 27,
  "height": 18,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "keyRed", "weapon", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "monster1", "empty", "empty", "doorRed", "empty", "empty", "empty", "player", "empty", "empty", "empty", "doorRed", "empty", "empty", "monster2", "empty", "empty", "door", "empty", "weapon", "empty", "portal", "empty", "wall"],
    ["wall", "empty", "armour", "empty", "weapon", "empty", "wall", "empty", "monster1", "empty", "keyRed", "empty", "monster1", "empty", "wall", "empty", "chest", "empty", "health", "empty", "wall", "empty", "empty", "empty", "trap", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "door", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "shrine", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "portal", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "stalker", "empty", "empty", "empty", "empty", "switch", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "keyBlue", "empty", "chest", "empty", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "trap", "empty", "trap", "empty", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "weapon", "empty", "blockUp", "empty", "wall", "wall"],
    ["wall", "empty", "empty", "stalker", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "blockDown", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "wall", "wall"],
    ["wall", "empty", "health", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "armour", "empty", "health", "wall", "wall", "wall", "wall", "wall", "doorBlue", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "monster2", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "health", "empty", "empty", "empty", "health", "empty", "wall", "empty", "keyGreen", "empty", "trap", "empty", "empty", "monster3", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "boss", "empty", "empty", "empty", "wall", "empty", "empty", "stalker", "empty", "trap", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "empty", "chest", "empty", "empty", "empty", "shrine", "empty", "health", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "empty", "health", "empty", "empty", "empty", "empty", "empty", "doorGreen", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]
}$level$);
