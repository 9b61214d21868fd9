#pragma once

#include "core/formats/parsing/game_formats.h"
#include "core/level/game.h"

namespace lc::formats {

/// More than any game has. A search that finds more stops.
constexpr int maxDrawnLevels = 1000;

/// A level as a plan or a spreadsheet shows it.
struct DrawnLevel {
    /// Each cell is one character, a tile's name, or nothing for the empty tile. Short rows are padded.
    QList<QList<QStringView>> rows;
    /// As level JSON has them.
    QJsonObject keys;
};

/// The tile that a cell stands for in a game, or nothing. The author's meanings come before the game's characters.
std::optional<Tile> tileOfCell(const Game& game, QStringView cell, const TileMeanings& meanings);

/// Turns the drawn levels of one input into a ReadContents. A level with a fault is unread, and does not stop the
/// others.
class DrawnLevelReader {
public:
    /// Several levels make a pack of that name, in which the untitled ones are called `untitled` and a number.
    DrawnLevelReader(qsizetype count, TileMeanings meanings, const QString& packName, QString untitled);

    void add(const Game& game, const DrawnLevel& drawn);
    void addFault(const QString& message);
    /// An error if the input as a whole is over a limit, after which nothing more is added.
    const Status& status() const { return m_status; }
    ReadContents& reading() { return m_reading; }

private:
    Result<Grid> gridOf(const Game& game, const DrawnLevel& drawn);
    Error faultOfCell(const Game& game, QStringView cell) const;
    void noteUnknown(const Game& game, const DrawnLevel& drawn, QPoint cell);

    qsizetype m_count;
    TileMeanings m_meanings;
    QString m_untitled;
    qint64 m_cells = 0;
    Status m_status;
    ReadContents m_reading;
};

} // namespace lc::formats
