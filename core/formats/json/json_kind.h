#pragma once

#include <QJsonValue>

namespace lc::formats {

/// What a JSON value is meant to be, even if it is faulty. Other programs use keys such as `grid`, `levels` and
/// `layers` too, so the shape of what a key holds counts as well.
enum class JsonKind {
    Other,
    /// Level JSON, a bare grid, or a game's own JSON format.
    Level,
    /// It has other keys of a level, but no grid to speak of.
    LevelWithoutGrid,
    /// Its `grid` is rows of numbers, or of words that are not our tiles, as other editors write it.
    OtherGrid,
    /// Any object with a level as its `level`.
    LevelRecord,
    Replay,
    /// A line that `solve --json` prints.
    Solution,
    Pack,
    TiledMap,
    TiledTileset,
};

JsonKind kindOf(const QJsonValue& value);
/// For a value that is all there is in a file, where even an empty `grid`, `inputs` or `levels` tells the kind.
JsonKind kindOfFile(const QJsonValue& value);
/// Whether the value is a level or has one somewhere inside.
bool holdsLevel(const QJsonValue& value);

} // namespace lc::formats
