#pragma once

#include "core/engine/plain_level.h"
#include "core/level/grid.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace lc {

/// The name used in files and on the command line.
QString difficultyId(Difficulty difficulty);
/// The name shown to people.
QString difficultyTitle(Difficulty difficulty);
std::optional<Difficulty> difficultyFromId(const QString& id);

/// A level of any game: a plain value, cheap to copy.
struct Level {
    QString mode;
    /// The highest rules version that its tiles need: LevelSchema::rulesNeeded of the grid.
    int rules = 1;
    QString name;
    QString description;
    Difficulty difficulty = Difficulty::Custom;
    Grid grid;
    /// The game's own keys, free objects included. Everything here affects play.
    QJsonObject properties;
    /// Keys that do not affect play and are written back as they were read: `id`, `createdAt` and unknown ones.
    QJsonObject extras;

    bool operator==(const Level&) const = default;
};

/// The hash of everything that affects play. Scores are stored under it, so its recipe must never change.
QString revisionHash(const Level& level);

/// Length and truncation in characters as people count them, so that an emoji is one and is never cut in half.
int characterCount(const QString& text);
QString leftCharacters(const QString& text, int count);

} // namespace lc
