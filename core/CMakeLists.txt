lc_layer(core/engine)
lc_layer(core/level USES core/engine)
lc_layer(core/files USES core/level)
lc_layer(core/formats/parsing USES core/level LINKS ZLIB::ZLIB)

lc_layer(core/games/puzzle USES core/formats/parsing)
lc_layer(core/games/platformer USES core/formats/parsing)
lc_layer(core/games/dungeon USES core/formats/parsing)
lc_layer(core/games/maze USES core/games/puzzle)
lc_layer(core/games USES core/games/dungeon core/games/maze core/games/platformer core/games/puzzle)

lc_layer(core/formats USES core/files core/games LINKS lc_resources)

lc_layer(core/race USES core/games/maze LINKS Qt6::Network Qt6::WebSockets)
lc_layer(core/library USES core/formats LINKS Qt6::Sql lc_resources)
lc_layer(core/online USES core/library LINKS Qt6::Concurrent Qt6::Network ${QTKEYCHAIN_LIBRARIES})
lc_layer(core/editing USES core/library LINKS Qt6::Gui)
