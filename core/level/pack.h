#pragma once

#include "core/level/level.h"

#include <QMap>

namespace lc {

/// What makes a game of a list of levels. None of it affects play.
struct PackDetails {
    QString author;
    /// Shown before a level, by its place from 0.
    QMap<qsizetype, QString> texts;
    /// Shown once every level is won.
    QString ending;
    /// For the levels that have none of their own.
    QJsonObject theme;

    bool operator==(const PackDetails&) const = default;
};

/// Levels in order.
struct Pack {
    QString name;
    QList<Level> levels;
    PackDetails details;
    /// For a level that was opened from the board of a game without levels, such as a maze: that board, by the level's
    /// place. A page plays it in the level's stead.
    QMap<qsizetype, QJsonObject> boards;

    bool operator==(const Pack&) const = default;
};

} // namespace lc
