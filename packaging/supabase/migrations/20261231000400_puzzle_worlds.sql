-- The puzzle's worlds after the first, from resources/levels. A test compares the two.

select private.seed_level('builtin-crates-01', $level${
  "id": "builtin-crates-01", "name": "Special Delivery",
  "description": "A crate can be pushed but never pulled, and it wants to be on the target.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["wall", "wall", "empty", "empty", "target"],
    ["wall", "wall", "empty", "empty", "empty"],
    ["player", "empty", "crate", "empty", "empty"],
    ["wall", "wall", "empty", "empty", "empty"],
    ["wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-crates-02', $level${
  "id": "builtin-crates-02", "name": "Already There",
  "description": "The crate is on its target. If only it were not in the way.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["wall", "empty", "empty", "exit", "wall"],
    ["empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "empty", "empty", "empty"],
    ["empty", "empty", "wall", "crate+target", "wall"],
    ["wall", "wall", "player", "empty", "wall"]
  ]}$level$);

select private.seed_level('builtin-crates-03', $level${
  "id": "builtin-crates-03", "name": "Demolition",
  "description": "One crate for the target and one to spare. Mind where the bombs lie thin.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 4, "width": 6, "height": 6,
  "grid": [
    ["empty", "player", "wall", "hazard", "hazard", "wall"],
    ["empty", "crate", "empty", "hazard", "hazard", "empty"],
    ["empty", "empty", "empty", "hazard", "hazard", "empty"],
    ["wall", "empty", "empty", "hazard", "target", "empty"],
    ["empty", "crate", "empty", "hazard", "hazard", "empty"],
    ["empty", "empty", "empty", "hazard", "hazard", "wall"]
  ]}$level$);

select private.seed_level('builtin-crates-04', $level${
  "id": "builtin-crates-04", "name": "Make Room",
  "description": "One crate is home, and the other cannot get there while it stays.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "target", "empty", "empty", "wall", "empty", "wall"],
    ["wall", "empty", "wall", "empty", "empty", "wall", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "crate", "player", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "empty", "crate+target", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "empty", "empty", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-crates-05', $level${
  "id": "builtin-crates-05", "name": "The Staircase",
  "description": "Two crates, one flight of steps, and little room to turn.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "target", "empty", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "target", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "wall", "empty", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "player", "wall"],
    ["wall", "wall", "wall", "empty", "crate", "crate", "empty", "wall"],
    ["wall", "wall", "wall", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-pits-01', $level${
  "id": "builtin-pits-01", "name": "Mind the Gap",
  "description": "Nobody gets over a pit. Not while it is a pit, anyway.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["player", "empty", "empty", "wall", "wall"],
    ["empty", "crate", "empty", "wall", "wall"],
    ["empty", "empty", "empty", "pit", "empty"],
    ["wall", "wall", "wall", "wall", "empty"],
    ["wall", "wall", "exit", "empty", "empty"]
  ]}$level$);

select private.seed_level('builtin-pits-02', $level${
  "id": "builtin-pits-02", "name": "Road Works",
  "description": "The first crate paves the way for the second.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 6, "height": 6,
  "grid": [
    ["player", "empty", "empty", "empty", "wall", "wall"],
    ["empty", "empty", "wall", "crate", "empty", "empty"],
    ["empty", "empty", "pit", "empty", "crate", "empty"],
    ["pit", "wall", "empty", "empty", "empty", "empty"],
    ["exit", "wall", "empty", "wall", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty"]
  ]}$level$);

select private.seed_level('builtin-pits-03', $level${
  "id": "builtin-pits-03", "name": "One Crossing",
  "description": "A cracked floor bears you once. Spend that once well.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["wall", "wall", "exit", "wall", "wall"],
    ["player", "empty", "cracked", "empty", "empty"],
    ["empty", "wall", "pit", "crate", "empty"],
    ["empty", "wall", "pit", "target", "empty"],
    ["empty", "empty", "cracked", "empty", "empty"]
  ]}$level$);

select private.seed_level('builtin-pits-04', $level${
  "id": "builtin-pits-04", "name": "No Second Try",
  "description": "Each push costs a piece of the floor. Plan the way out too.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["empty", "empty", "empty", "exit", "player"],
    ["empty", "cracked", "empty", "wall", "cracked"],
    ["empty", "crate+cracked", "empty", "empty", "empty"],
    ["empty", "wall", "target", "cracked", "empty"],
    ["wall", "cracked", "empty", "empty", "empty"]
  ]}$level$);

select private.seed_level('builtin-pits-05', $level${
  "id": "builtin-pits-05", "name": "Subsidence",
  "description": "One crate for the pit, one for the target, and a floor that will not last.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "crate+cracked", "empty", "empty", "player", "wall"],
    ["wall", "empty", "pit", "cracked", "cracked", "empty", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "crate", "wall", "empty", "empty", "target", "wall"],
    ["wall", "wall", "empty", "empty", "cracked", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-keys-01', $level${
  "id": "builtin-keys-01", "name": "Lock and Key",
  "description": "Each key opens one door of its own colour.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["keyRed", "empty", "wall", "empty", "keyBlue"],
    ["empty", "empty", "doorRed", "empty", "empty"],
    ["player", "empty", "wall", "empty", "empty"],
    ["wall", "wall", "wall", "doorBlue", "wall"],
    ["exit", "empty", "empty", "empty", "wall"]
  ]}$level$);

select private.seed_level('builtin-keys-02', $level${
  "id": "builtin-keys-02", "name": "Spend Wisely",
  "description": "A key is gone once it is used, and not every door repays it.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["keyRed", "empty", "wall", "keyBlue", "empty", "wall", "wall", "wall"],
    ["empty", "keyRed", "doorBlue", "empty", "empty", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "doorRed", "wall", "wall", "wall"],
    ["keyGreen", "empty", "wall", "keyRed", "empty", "wall", "empty", "empty"],
    ["empty", "empty", "doorRed", "empty", "player", "doorBlue", "empty", "empty"],
    ["wall", "wall", "wall", "doorGreen", "wall", "wall", "doorBlue", "wall"],
    ["wall", "wall", "wall", "empty", "empty", "doorRed", "empty", "empty"],
    ["wall", "wall", "wall", "empty", "empty", "wall", "empty", "exit"]
  ]}$level$);

select private.seed_level('builtin-keys-03', $level${
  "id": "builtin-keys-03", "name": "Toll",
  "description": "The last door wants every coin, and the floor allows one round.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["wall", "cracked", "wall", "cracked", "exit"],
    ["wall", "cracked", "empty", "coinDoor", "wall"],
    ["cracked", "cracked", "coin+cracked", "cracked", "cracked"],
    ["empty", "player", "empty", "empty", "empty"],
    ["coin+cracked", "wall", "coin+cracked", "wall", "coin+cracked"]
  ]}$level$);

select private.seed_level('builtin-keys-04', $level${
  "id": "builtin-keys-04", "name": "Back Door",
  "description": "One key and two doors. The crate has an opinion on which.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "wall", "empty", "keyRed", "empty", "empty", "wall"],
    ["wall", "player", "doorRed", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "empty", "empty", "wall", "empty", "empty", "wall", "wall"],
    ["wall", "empty", "crate", "empty", "doorRed", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "wall", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "wall", "target", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-keys-05', $level${
  "id": "builtin-keys-05", "name": "The Cellar",
  "description": "Crates do not slide over keys, and doors do not open for crates.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "exit", "wall", "empty", "empty", "empty", "keyBlue", "wall"],
    ["wall", "empty", "wall", "doorBlue", "doorRed", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "pit", "wall", "empty", "crate", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "crate", "keyRed", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "empty", "player", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-ice-01', $level${
  "id": "builtin-ice-01", "name": "No Brakes",
  "description": "On ice you stop only where something stops you.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["player", "ice", "ice", "ice", "wall"],
    ["ice", "ice", "ice", "ice", "ice"],
    ["wall", "ice", "ice", "ice", "ice"],
    ["ice", "ice", "exit", "ice", "ice"],
    ["ice", "ice", "ice", "wall", "ice"]
  ]}$level$);

select private.seed_level('builtin-ice-02', $level${
  "id": "builtin-ice-02", "name": "Frozen Lake",
  "description": "The exit is in plain sight. Work back from where you would have to stop.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["ice", "ice", "ice", "ice", "ice", "wall", "ice", "ice"],
    ["ice", "ice", "wall", "ice", "ice", "wall", "ice", "ice"],
    ["ice", "wall", "ice", "ice", "ice", "ice", "ice", "ice"],
    ["ice", "exit", "ice", "ice", "ice", "ice", "ice", "ice"],
    ["ice", "ice", "ice", "ice", "wall", "ice", "ice", "ice"],
    ["ice", "ice", "wall", "wall", "ice", "ice", "ice", "wall"],
    ["ice", "ice", "wall", "wall", "ice", "ice", "ice", "ice"],
    ["ice", "ice", "ice", "wall", "ice", "ice", "ice", "player+ice"]
  ]}$level$);

select private.seed_level('builtin-ice-03', $level${
  "id": "builtin-ice-03", "name": "Bumper",
  "description": "No wall is where you need one, but there is a crate.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "ice", "ice", "ice", "wall", "wall"],
    ["wall", "ice", "ice", "ice", "wall", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "ice", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "ice", "exit", "ice", "ice", "wall"],
    ["wall", "ice", "crate+ice", "ice", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "player+ice", "ice", "ice", "ice", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-ice-04', $level${
  "id": "builtin-ice-04", "name": "Cold Storage",
  "description": "A locked door is a wall to stop at, until you have its key.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 9, "height": 9,
  "grid": [
    ["wall", "ice", "wall", "ice", "ice", "ice", "ice", "ice", "wall"],
    ["ice", "ice", "ice", "ice", "ice", "ice", "ice", "wall", "ice"],
    ["ice", "ice", "ice", "ice", "wall", "ice", "ice", "ice", "ice"],
    ["ice", "ice", "wall", "wall", "wall", "wall", "ice", "ice", "ice"],
    ["ice", "ice", "wall", "wall", "exit", "wall", "ice", "ice", "doorBlue"],
    ["ice", "ice", "player+ice", "ice", "keyBlue+ice", "ice", "wall", "ice", "ice"],
    ["ice", "ice", "ice", "ice", "doorRed", "ice", "ice", "keyRed+ice", "ice"],
    ["ice", "ice", "ice", "wall", "ice", "ice", "ice", "ice", "ice"],
    ["wall", "ice", "ice", "ice", "ice", "ice", "wall", "ice", "wall"]
  ]}$level$);

select private.seed_level('builtin-ice-05', $level${
  "id": "builtin-ice-05", "name": "Curling",
  "description": "Crates slide too, and one stone can stop another.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "player", "ice", "ice", "ice", "crate+ice", "empty", "wall"],
    ["wall", "target", "ice", "target", "ice", "ice", "empty", "wall"],
    ["wall", "empty", "wall", "ice", "ice", "ice", "empty", "wall"],
    ["wall", "empty", "crate+ice", "ice", "ice", "ice", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-belts-01', $level${
  "id": "builtin-belts-01", "name": "Go with the Flow",
  "description": "A belt takes you its own way. See where it ends before you step on.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["player", "empty", "beltLeft", "empty", "exit"],
    ["empty", "wall", "wall", "wall", "beltUp"],
    ["empty", "beltRight", "beltRight", "beltDown", "beltUp"],
    ["empty", "wall", "pit", "beltLeft", "beltUp"],
    ["empty", "beltRight", "beltRight", "beltRight", "beltUp"]
  ]}$level$);

select private.seed_level('builtin-belts-02', $level${
  "id": "builtin-belts-02", "name": "Baggage Claim",
  "description": "What carries you carries crates as well.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["target", "empty", "empty", "empty", "empty"],
    ["empty", "beltRight", "beltRight", "beltDown", "empty"],
    ["empty", "crate", "empty", "beltDown", "empty"],
    ["empty", "beltLeft", "beltLeft", "beltLeft", "empty"],
    ["empty", "empty", "empty", "empty", "player"]
  ]}$level$);

select private.seed_level('builtin-belts-03', $level${
  "id": "builtin-belts-03", "name": "Carousel",
  "description": "A ring of belts sets you down where you got on, unless something is in the way.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "keyRed", "empty", "empty", "empty", "wall", "wall", "wall"],
    ["wall", "empty", "beltRight", "beltRight", "beltRight", "beltDown", "empty", "wall"],
    ["wall", "empty", "beltUp", "empty", "empty", "beltDown", "empty", "wall"],
    ["wall", "empty", "beltUp", "crate", "player", "beltDown", "doorRed", "wall"],
    ["wall", "empty", "beltUp", "beltLeft", "beltLeft", "beltLeft", "pit", "wall"],
    ["wall", "empty", "empty", "wall", "wall", "wall", "exit", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-belts-04', $level${
  "id": "builtin-belts-04", "name": "Windmill",
  "description": "Four sails sweep the ice, and a coin lies between each two.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["ice", "ice", "ice", "beltDown", "ice", "ice", "coin+ice", "wall"],
    ["wall", "ice", "ice", "beltDown", "wall", "ice", "ice", "ice"],
    ["ice", "ice", "wall", "beltDown", "ice", "ice", "ice", "ice"],
    ["ice", "coin+ice", "ice", "beltRight", "beltRight", "beltRight", "beltRight", "beltRight"],
    ["beltLeft", "beltLeft", "beltLeft", "beltLeft", "beltLeft", "ice", "ice", "ice"],
    ["ice", "ice", "ice", "ice", "beltUp", "ice", "coin+ice", "ice"],
    ["ice", "ice", "ice", "player+ice", "beltUp", "ice", "ice", "coinDoor"],
    ["ice", "coin+ice", "wall", "wall", "beltUp", "exit", "ice", "ice"]
  ]}$level$);

select private.seed_level('builtin-belts-05', $level${
  "id": "builtin-belts-05", "name": "Traffic Jam",
  "description": "Nothing gets off a belt halfway, unless the traffic has stopped.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "target", "wall"],
    ["wall", "beltRight", "beltRight", "beltRight", "beltRight", "beltRight", "empty", "wall"],
    ["wall", "crate", "empty", "crate", "player", "empty", "empty", "wall"],
    ["wall", "empty", "beltLeft", "beltLeft", "beltLeft", "beltLeft", "beltLeft", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "target", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-plates-01', $level${
  "id": "builtin-plates-01", "name": "Dead Weight",
  "description": "The gate is open while the plate is pressed, and you cannot be in two places.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["player", "empty", "empty", "wall", "wall"],
    ["empty", "crate", "empty", "gate", "empty"],
    ["empty", "empty", "empty", "wall", "empty"],
    ["empty", "plate", "empty", "wall", "empty"],
    ["wall", "wall", "wall", "exit", "empty"]
  ]}$level$);

select private.seed_level('builtin-plates-02', $level${
  "id": "builtin-plates-02", "name": "Gatekeeper",
  "description": "The saw would gladly work the gate, if it could get to the plates.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 6, "height": 6,
  "grid": [
    ["wall", "wall", "empty", "player", "empty", "wall"],
    ["wall", "wall", "wall", "empty", "wall", "wall"],
    ["plate", "plate", "empty", "crate", "empty", "movingHazardHorizontal"],
    ["wall", "wall", "wall", "pit", "wall", "wall"],
    ["exit", "empty", "gate", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-plates-03', $level${
  "id": "builtin-plates-03", "name": "Temporary Job",
  "description": "Both crates have a target, but one of them has work to do first.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "empty", "player", "wall", "wall"],
    ["wall", "gate", "crate", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "crate", "target", "wall"],
    ["wall", "target", "empty", "empty", "wall", "plate", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-plates-04', $level${
  "id": "builtin-plates-04", "name": "Cold Feet",
  "description": "On ice, a shut gate is as useful as an open one.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "exit", "wall", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "ice", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "gate", "ice", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "player+ice", "crate+ice", "ice", "gate", "wall"],
    ["wall", "ice", "ice", "wall", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "plate", "ice", "ice", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-plates-05', $level${
  "id": "builtin-plates-05", "name": "After You",
  "description": "The crates take turns to hold the gates for each other.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "gate", "crate", "crate", "gate", "empty", "wall"],
    ["wall", "empty", "empty", "plate", "empty", "empty", "empty", "wall"],
    ["wall", "player", "empty", "wall", "empty", "empty", "wall", "wall"],
    ["wall", "empty", "empty", "wall", "empty", "pit", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "empty", "wall", "exit", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-switches-01', $level${
  "id": "builtin-switches-01", "name": "Ups and Downs",
  "description": "A switch lowers the raised blocks, and raises the lowered ones.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["player", "empty", "wall", "empty", "switch"],
    ["empty", "empty", "blockUp", "empty", "empty"],
    ["switch", "empty", "wall", "empty", "empty"],
    ["wall", "wall", "wall", "blockDown", "wall"],
    ["exit", "empty", "empty", "empty", "wall"]
  ]}$level$);

select private.seed_level('builtin-switches-02', $level${
  "id": "builtin-switches-02", "name": "Odd or Even",
  "description": "Some switches cannot be walked round. Count them.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 6, "height": 6,
  "grid": [
    ["exit", "empty", "empty", "wall", "wall", "empty"],
    ["empty", "empty", "wall", "empty", "empty", "empty"],
    ["empty", "blockDown", "blockUp", "switch", "empty", "wall"],
    ["wall", "switch", "empty", "wall", "blockUp", "empty"],
    ["empty", "empty", "empty", "wall", "wall", "empty"],
    ["empty", "wall", "wall", "switch", "player", "empty"]
  ]}$level$);

select private.seed_level('builtin-switches-03', $level${
  "id": "builtin-switches-03", "name": "Remote Control",
  "description": "A crate works a switch as well as you do.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "blockUp", "empty", "wall", "wall"],
    ["wall", "empty", "wall", "empty", "empty", "switch", "empty", "wall"],
    ["wall", "wall", "wall", "empty", "wall", "player", "empty", "wall"],
    ["wall", "target", "wall", "empty", "empty", "crate", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "blockDown", "empty", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-switches-04', $level${
  "id": "builtin-switches-04", "name": "Pop-up Walls",
  "description": "Two ways to set the blocks make two different rinks.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "ice", "ice", "ice", "wall", "ice", "ice", "switch"],
    ["ice", "player+ice", "ice", "wall", "wall", "ice", "ice", "wall"],
    ["blockUp", "ice", "ice", "wall", "ice", "ice", "ice", "wall"],
    ["ice", "ice", "wall", "ice", "ice", "blockUp", "ice", "ice"],
    ["ice", "ice", "wall", "ice", "ice", "ice", "ice", "ice"],
    ["ice", "ice", "switch", "ice", "wall", "ice", "wall", "ice"],
    ["ice", "ice", "ice", "ice", "blockDown", "ice", "exit", "ice"],
    ["wall", "ice", "ice", "blockDown", "ice", "ice", "ice", "ice"]
  ]}$level$);

select private.seed_level('builtin-switches-05', $level${
  "id": "builtin-switches-05", "name": "Turnstile",
  "description": "Each crate that goes by the switch changes the room for the next.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "blockUp", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "crate", "empty", "crate", "blockDown", "wall", "wall"],
    ["wall", "empty", "wall", "switch", "empty", "target", "empty", "wall"],
    ["wall", "empty", "empty", "player", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "empty", "empty", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "target", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-lasers-01', $level${
  "id": "builtin-lasers-01", "name": "Take Cover",
  "description": "A beam is deadly to you, and no trouble to a crate.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["player", "empty", "empty", "wall", "wall"],
    ["empty", "crate", "empty", "wall", "wall"],
    ["laserRight", "empty", "empty", "empty", "empty"],
    ["wall", "wall", "empty", "empty", "wall"],
    ["wall", "wall", "empty", "exit", "wall"]
  ]}$level$);

select private.seed_level('builtin-lasers-02', $level${
  "id": "builtin-lasers-02", "name": "Shield Bearer",
  "description": "You are safe in a beam for as long as you stay behind your crate.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 6, "height": 6,
  "grid": [
    ["wall", "empty", "wall", "empty", "empty", "empty"],
    ["wall", "empty", "empty", "empty", "empty", "empty"],
    ["exit", "empty", "empty", "empty", "empty", "wall"],
    ["empty", "empty", "wall", "empty", "crate", "empty"],
    ["wall", "empty", "wall", "empty", "player", "empty"],
    ["wall", "laserUp", "wall", "empty", "wall", "laserUp"]
  ]}$level$);

select private.seed_level('builtin-lasers-03', $level${
  "id": "builtin-lasers-03", "name": "Shutters",
  "description": "A raised block stops a beam as well as it stops you.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "player", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "laserDown", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "blockUp", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "wall", "empty", "blockDown", "laserDown", "empty", "wall"],
    ["wall", "empty", "wall", "switch", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "wall", "empty", "exit", "empty", "switch", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-lasers-04', $level${
  "id": "builtin-lasers-04", "name": "Northern Lights",
  "description": "Your cover slides away when you touch it.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "exit", "ice", "ice", "ice", "wall", "wall", "wall"],
    ["wall", "ice", "laserUp", "ice", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "crate+ice", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "wall", "player+ice", "wall", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "ice", "ice", "ice", "ice", "wall"],
    ["wall", "laserUp", "wall", "wall", "ice", "ice", "ice", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-lasers-05', $level${
  "id": "builtin-lasers-05", "name": "Two Jobs",
  "description": "A plate to hold and beams to stop. Which crate does what?",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "laserDown", "empty", "empty", "exit", "gate", "empty", "wall"],
    ["wall", "empty", "empty", "laserUp", "wall", "empty", "empty", "wall"],
    ["wall", "empty", "player", "wall", "empty", "crate", "empty", "wall"],
    ["wall", "empty", "crate", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "wall", "wall", "empty", "wall"],
    ["wall", "wall", "empty", "empty", "plate", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-chasers-01', $level${
  "id": "builtin-chasers-01", "name": "Follow Me",
  "description": "It guards the exit, but it cannot resist coming for you.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "easy", "bombPreviewSeconds": 1, "width": 5, "height": 5,
  "grid": [
    ["wall", "wall", "exit", "wall", "wall"],
    ["wall", "wall", "chaser", "wall", "wall"],
    ["empty", "empty", "empty", "empty", "empty"],
    ["empty", "wall", "empty", "wall", "empty"],
    ["empty", "empty", "player", "empty", "empty"]
  ]}$level$);

select private.seed_level('builtin-chasers-02', $level${
  "id": "builtin-chasers-02", "name": "Dead End",
  "description": "A chaser only ever heads straight for you. Fetch the key in peace.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "keyRed", "empty", "chaser", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "wall", "empty", "wall"],
    ["wall", "empty", "wall", "wall", "wall", "empty", "player", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "doorRed", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "exit", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-chasers-03', $level${
  "id": "builtin-chasers-03", "name": "Puppet on an Island",
  "description": "It cannot reach you, and you cannot reach the plate.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["empty", "empty", "empty", "empty", "empty", "empty", "empty", "empty"],
    ["empty", "pit", "pit", "pit", "pit", "pit", "pit", "empty"],
    ["empty", "pit", "wall", "empty", "chaser", "wall", "pit", "empty"],
    ["empty", "pit", "empty", "wall", "empty", "plate", "pit", "empty"],
    ["empty", "pit", "empty", "empty", "empty", "empty", "pit", "empty"],
    ["empty", "pit", "empty", "empty", "empty", "empty", "pit", "gate"],
    ["empty", "pit", "pit", "pit", "pit", "pit", "pit", "empty"],
    ["empty", "empty", "empty", "player", "empty", "empty", "wall", "exit"]
  ]}$level$);

select private.seed_level('builtin-chasers-04', $level${
  "id": "builtin-chasers-04", "name": "Do Not Disturb",
  "description": "There is a crate to deliver. First find the chaser somewhere to wait.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "target", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "empty", "wall", "empty", "crate", "player", "wall"],
    ["wall", "wall", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "chaser", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "exit", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-chasers-05', $level${
  "id": "builtin-chasers-05", "name": "Bodyguard",
  "description": "There is no crate to stop this beam. Who else could?",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 8, "height": 8,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "empty", "wall", "empty", "exit", "empty", "laserLeft", "wall"],
    ["wall", "empty", "empty", "empty", "player", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "wall", "empty", "wall", "empty", "wall"],
    ["wall", "empty", "wall", "empty", "wall", "empty", "empty", "wall"],
    ["wall", "chaser", "empty", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-finale-01', $level${
  "id": "builtin-finale-01", "name": "Overtime",
  "description": "One crate has to do it all, and in the right order.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 9, "height": 9,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "keyRed", "wall", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "gate", "empty", "player", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "empty", "empty", "empty", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "wall", "plate", "empty", "empty", "wall", "wall"],
    ["wall", "empty", "empty", "doorRed", "empty", "empty", "empty", "empty", "wall"],
    ["wall", "pit", "wall", "wall", "wall", "empty", "crate", "empty", "wall"],
    ["wall", "exit", "wall", "wall", "wall", "wall", "empty", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-finale-02', $level${
  "id": "builtin-finale-02", "name": "Full House",
  "description": "Three crates and three targets, with hardly a step to spare.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 9, "height": 9,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "target", "empty", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "empty", "crate", "crate", "empty", "empty", "player", "empty", "wall"],
    ["wall", "empty", "target", "empty", "wall", "empty", "wall", "empty", "wall"],
    ["wall", "wall", "empty", "crate+target", "empty", "empty", "empty", "wall", "wall"],
    ["wall", "wall", "wall", "empty", "wall", "empty", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-finale-03', $level${
  "id": "builtin-finale-03", "name": "The Glacier",
  "description": "Two keys, two switches, and almost nowhere to stand still.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "hard", "bombPreviewSeconds": 1, "width": 12, "height": 12,
  "grid": [
    ["wall", "wall", "wall", "wall", "switch", "ice", "ice", "ice", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "wall", "wall"],
    ["wall", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "doorBlue", "ice", "ice", "wall"],
    ["wall", "ice", "blockDown", "wall", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "wall"],
    ["ice", "wall", "switch", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "ice"],
    ["ice", "ice", "ice", "ice", "ice", "ice", "ice", "wall", "ice", "ice", "ice", "ice"],
    ["keyRed+ice", "ice", "ice", "exit", "wall", "blockUp", "ice", "ice", "ice", "ice", "ice", "ice"],
    ["ice", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "wall", "ice"],
    ["wall", "ice", "ice", "ice", "ice", "keyBlue+ice", "ice", "ice", "wall", "ice", "ice", "wall"],
    ["wall", "ice", "ice", "blockUp", "ice", "doorRed", "ice", "blockDown", "ice", "ice", "ice", "wall"],
    ["wall", "wall", "player+ice", "ice", "ice", "ice", "ice", "ice", "ice", "ice", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "ice", "ice", "ice", "ice", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-finale-04', $level${
  "id": "builtin-finale-04", "name": "Night Freight",
  "description": "Send the crates ahead by belt and ice. You will need them in the beams.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "medium", "bombPreviewSeconds": 1, "width": 9, "height": 9,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "empty", "empty", "crate", "beltDown", "empty", "empty", "empty", "wall"],
    ["wall", "empty", "ice", "empty", "beltDown", "ice", "cracked", "empty", "wall"],
    ["wall", "empty", "wall", "ice", "beltDown", "ice", "empty", "empty", "wall"],
    ["wall", "empty", "wall", "empty", "beltRight", "beltRight", "beltRight", "beltRight", "wall"],
    ["wall", "empty", "crate", "ice", "laserRight", "cracked", "ice", "empty", "wall"],
    ["wall", "empty", "cracked", "empty", "ice", "laserDown", "ice", "empty", "wall"],
    ["wall", "empty", "empty", "player", "empty", "empty", "exit", "empty", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);

select private.seed_level('builtin-finale-05', $level${
  "id": "builtin-finale-05", "name": "The Last Door",
  "description": "A block, a door and a gate lie between you and the end.",
  "version": 1, "mode": "puzzle", "rules": 2, "difficulty": "hard", "bombPreviewSeconds": 1, "width": 12, "height": 12,
  "grid": [
    ["wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "keyRed", "wall", "wall", "wall", "wall", "ice", "ice", "wall", "wall", "wall", "wall"],
    ["wall", "blockUp", "empty", "wall", "ice", "ice", "crate+ice", "ice", "ice", "wall", "wall", "wall"],
    ["wall", "wall", "ice", "ice", "ice", "ice", "ice", "ice", "blockDown", "ice", "wall", "wall"],
    ["wall", "ice", "player+ice", "ice", "ice", "wall", "wall", "ice", "ice", "ice", "ice", "wall"],
    ["wall", "ice", "wall", "ice", "ice", "ice", "ice", "wall", "ice", "ice", "ice", "wall"],
    ["wall", "wall", "ice", "ice", "ice", "ice", "ice", "ice", "plate", "ice", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "ice", "ice", "ice", "switch", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "doorRed", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "gate", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "empty", "wall", "wall", "wall", "wall", "wall", "wall"],
    ["wall", "wall", "wall", "wall", "wall", "exit", "wall", "wall", "wall", "wall", "wall", "wall"]
  ]}$level$);
