lc_layer(ui/audio/chiptune)
lc_layer(ui/audio USES ui/audio/chiptune LINKS Qt6::Multimedia)
lc_layer(ui/art USES core/formats ui/audio/chiptune LINKS Qt6::Gui lc_resources
         CYCLE ui/games/dungeon/art ui/games/platformer/art)
lc_layer(ui/games/dungeon/art USES ui/art)
lc_layer(ui/games/platformer/art USES ui/art)

lc_layer(ui/widgets USES ui/art LINKS Qt6::Widgets Qt6::Svg Qt6::Concurrent)
lc_layer(ui/library/common USES core/online ui/widgets LINKS Qt6::Widgets)
lc_layer(ui/leaderboard USES ui/library/common LINKS Qt6::Widgets)
lc_layer(ui/library USES ui/leaderboard LINKS Qt6::Widgets)
lc_layer(ui/profile USES ui/leaderboard LINKS Qt6::Widgets)
lc_layer(ui/editor USES ui/widgets core/editing LINKS Qt6::Widgets)
lc_layer(ui/settings USES ui/widgets LINKS Qt6::Widgets)
lc_layer(ui/community USES ui/editor ui/leaderboard ui/settings LINKS Qt6::Widgets)

lc_layer(ui/play USES ui/settings ui/leaderboard ui/audio LINKS Qt6::Widgets
         CYCLE ui/games/dungeon ui/games/platformer ui/games/puzzle)
lc_layer(ui/home USES ui/play LINKS Qt6::Widgets)
lc_layer(ui/games/puzzle USES ui/play LINKS Qt6::Widgets)
lc_layer(ui/games/platformer USES ui/play ui/games/platformer/art LINKS Qt6::Widgets)
lc_layer(ui/games/dungeon USES ui/play LINKS Qt6::Widgets)
lc_layer(ui/games/maze USES ui/play core/race LINKS Qt6::Widgets)

lc_layer(ui/shell USES ui/community ui/games/maze ui/home ui/library ui/profile LINKS Qt6::Widgets)
