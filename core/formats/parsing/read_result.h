#pragma once

#include "core/formats/parsing/format_id.h"
#include "core/level/level.h"
#include "core/level/pack.h"
#include "core/level/replay.h"
#include "core/level/result.h"

#include <QMap>
#include <QStringList>

namespace lc {

/// The name of the tile that each of an author's own characters stands for, in plans and spreadsheets.
using TileMeanings = QMap<QString, QString>;

struct ReadOptions {
    /// Where files that the input names, such as a tileset, are looked for.
    QString folder;
    TileMeanings meanings;
    /// Faulty plans and sheets are listed in ReadContents::unread, where otherwise the first would be the error.
    bool allowsUnread = false;
};

/// A character that stands for no tile, and the first place where it is used.
struct UnknownCharacter {
    QString character;
    /// The game of the level that holds it.
    QString mode;
    int count = 0;
    /// Such as "Level 3: Row 5, column 14".
    QString place;
    /// The cells around it as they were typed, row by row, and its place among them.
    QList<QStringList> surroundings;
    QPoint cell;
};

/// What a player says about a run that they pass on.
struct SharedRun {
    QString player;
    /// How the revision hash of its level begins, where the input holds no level.
    QString revision;
    bool usedUndo = false;
};

/// What an input holds.
struct ReadContents {
    Format format = Format::Json;
    /// In the order of the file. Empty only for a replay that does not hold its level, or if all are unread.
    QList<Level> levels;
    QString packName;
    PackDetails packDetails;
    /// As in Pack.
    QMap<qsizetype, QJsonObject> boards;
    /// Set for a replay file.
    std::optional<Replay> replay;
    /// Set if that names its player.
    std::optional<SharedRun> sharedRun;
    /// Set where the file leaves something of its replay to the level: the rules, or when the moves are made.
    Replay (*fitReplay)(Replay replay, const Level& level) = nullptr;
    /// The solutions that stand beside the levels, as text that reads as a replay, by the level's place from 0.
    QMap<qsizetype, QString> solutions;
    QStringList warnings;
    /// The input was one level as JSON and held nothing else, so writing the level over it loses nothing.
    bool isPlainLevel = false;
    /// Why a level is not among `levels`, by its place in the input from 0.
    QMap<qsizetype, QString> unread;
    /// The input is a collection that comes from someone else, so the other levels are enough.
    bool isUsableWithoutUnread = false;
    QList<UnknownCharacter> unknownCharacters;

    Pack pack() const { return {packName, levels, packDetails, boards}; }
    /// The replay, which must be set, as it is played on that level.
    Replay replayOn(const Level& level) const {
        return fitReplay ? fitReplay(replay.value_or(Replay()), level) : replay.value_or(Replay());
    }
    /// Whether unread levels stop a use of the whole input.
    bool lacksNeededLevels() const { return !unread.isEmpty() && (!isUsableWithoutUnread || levels.isEmpty()); }
    /// With the unread ones.
    qsizetype levelCount() const { return levels.size() + unread.size(); }
    /// By its place in the input, which is below levelCount().
    Result<Level> levelAt(qsizetype index) const {
        if (unread.contains(index))
            return Error{unread[index]};
        return levels.at(index - std::distance(unread.begin(), unread.lowerBound(index)));
    }
};

} // namespace lc
