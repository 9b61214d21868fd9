lc_layer(core/engine WITHOUT_QT)
lc_layer(core/games/puzzle/rules WITHOUT_QT USES core/engine)
lc_layer(core/games/platformer/rules WITHOUT_QT USES core/engine)
lc_layer(core/games/dungeon/rules WITHOUT_QT USES core/engine)
lc_layer(core/games/maze/rules WITHOUT_QT USES core/engine)

lc_layer(core/level USES core/engine)
lc_layer(core/advice USES core/level)
lc_layer(core/files USES core/level)
lc_layer(core/formats/parsing USES core/level LINKS ZLIB::ZLIB)

lc_layer(core/games/puzzle/mechanics USES core/games/puzzle/rules)
lc_layer(core/games/puzzle USES core/advice core/games/puzzle/mechanics core/formats/parsing)
lc_layer(core/games/platformer USES core/games/platformer/rules core/formats/parsing)
lc_layer(core/games/dungeon USES core/games/dungeon/rules core/formats/parsing)
lc_layer(core/games/maze USES core/games/maze/rules core/games/puzzle)
lc_layer(core/games USES core/games/dungeon core/games/maze core/games/platformer core/games/puzzle)

lc_layer(core/formats USES core/files core/games LINKS lc_resources lc_wasm_resource)

lc_layer(core/race USES core/games/maze LINKS Qt6::Network Qt6::WebSockets)
lc_layer(core/library USES core/formats LINKS Qt6::Sql lc_resources)
lc_layer(core/online LOW_OPTIMISATION USES core/library LINKS Qt6::Concurrent Qt6::Network ${QTKEYCHAIN_LIBRARIES})
lc_layer(core/editing USES core/advice core/library LINKS Qt6::Gui)
