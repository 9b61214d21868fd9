#pragma once

#include "core/games/puzzle/rules/tile_rows.h"
#include "core/games/puzzle/solver/flaw.h"

#include <QList>

namespace lc::puzzle {

/// The palette's words and the flaws' messages, in English.
inline QList<const char*> moduleTexts() {
    QList<const char*> texts;
    for (const auto& row : paletteTiles)
        texts << row.title << row.group << row.tip;
    for (int kind = Flaw::None + 1; kind < Flaw::KindCount; ++kind)
        texts << textOf(static_cast<Flaw::Kind>(kind));
    return texts;
}

} // namespace lc::puzzle
