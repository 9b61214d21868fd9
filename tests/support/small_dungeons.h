#pragma once

#include "core/engine/random.h"
#include "tests/support/drawn_dungeon.h"

namespace lc::test {

/// A dungeon as a beginner paints one: two rooms and a door, with monsters and items strewn about. With `hasPieces`,
/// it also has one to three kinds of the pieces of rules 2.
inline Level smallDungeon(quint32 seed, bool hasPieces) {
    Random random(seed);
    const int width = random.between(10, 16);
    const int height = random.between(8, 12);
    QStringList rows(height, QString(width, '#'));
    QList<QPoint> floor;
    for (int cell = 0; cell < width * height; ++cell) {
        const QPoint point(cell % width, cell / width);
        if (QRect(1, 1, width - 2, height - 2).contains(point) && point.x() != width / 2)
            floor.append(point);
    }
    const auto put = [&](QPoint point, QChar sign) { rows[point.y()][point.x()] = sign; };
    put(floor.takeFirst(), 'P');
    put(floor.takeLast(), 'B');
    QString signs;
    for (const auto& [sign, least, most] :
         {std::tuple('1', 2, 6), {'2', 1, 4}, {'3', 0, 2}, {'h', 1, 5}, {'w', 1, 3}, {'a', 0, 2}})
        signs += QString(random.between(least, most), sign);
    QStringList kinds{"r", "sxx", "^^^", "OO", "c", "!", "S"};
    random.shuffle(kinds);
    signs += kinds.first(hasPieces ? random.between(1, 3) : 0).join(QString());
    put({width / 2, random.between(1, height - 2)}, signs.contains('r') ? 'R' : signs.contains('s') ? 'X' : '+');
    random.shuffle(floor);
    for (qsizetype place = 0; place < floor.size(); ++place)
        put(floor[place], place < signs.size() ? signs[place] : '.');
    return drawnDungeon(rows, seed);
}

} // namespace lc::test
