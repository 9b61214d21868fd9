#pragma once

#include "core/formats/parsing/format_id.h"
#include "core/level/level.h"
#include "core/level/replay.h"
#include "core/level/result.h"

#include <QStringList>

namespace lc {

/// What an input holds.
struct Reading {
    Format format = Format::Json;
    /// In the order of the file. Empty only for a replay that does not hold its level.
    QList<Level> levels;
    QString packName;
    /// Set for a replay file.
    std::optional<Replay> replay;
    QStringList warnings;
    /// The input was one level as JSON and held nothing else, so writing the level over it loses nothing.
    bool isPlainLevel = false;
};

} // namespace lc
