#include "core/engine/random.h"
#include "core/games/games.h"
#include "core/level/language.h"
#include "tests/bench/studio_measures.h"
#include "tests/support/blocking_library.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

namespace lc::bench {

Level busyPuzzle(QSize size, quint32 seed) {
    const Game& game = defaultGame();
    const auto tile = [&game](const char* id) { return game.schema->tileNamed(id).value_or(emptyTile); };
    Level level = game.blankLevel(game.schema->difficultyOfSize(size), size);
    level.name = "Busy";
    Random random(seed);
    // The top row and the right column stay free, so that there is always a way.
    for (int y = 1; y < size.height(); ++y) {
        for (int x = 0; x < size.width() - 1; ++x) {
            const quint32 roll = random.next() % 1000;
            level.grid.set({x, y}, roll < 250   ? tile("wall")
                                   : roll < 270 ? tile("coin")
                                   : roll < 290 ? tile("hazard")
                                   : roll < 295 ? tile("enemyHorizontal")
                                                : emptyTile);
        }
    }
    level.grid.set({0, 0}, tile("player"));
    level.grid.set(level.grid.rect().bottomRight(), tile("exit"));
    return level;
}

void stockLibrary(const QString& folder, int levels) {
    const QStringList words{"Amber",  "Broken", "Cellar", "Dusty", "Ember",
                            "Frozen", "Garden", "Hollow", "Iron",  "Keep"};
    QList<Level> stock;
    for (int number = 0; number < levels; ++number) {
        stock.append(busyPuzzle({12, 12}, number));
        stock.last().name = QString("%1 %2 %3").arg(words[number % 10], words[number / 10 % 10]).arg(number);
    }
    test::BlockingLibrary library;
    if (!library.open(folder) || !library.levels().import({.levels = stock}))
        qFatal("Cannot make a library in %s", qPrintable(folder));
}

} // namespace lc::bench

/// Takes the names of the parts to run; by default all.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    lc::installLanguage();
    qputenv("LEVELCRAFTER_KEYRING", "off");
    const QList<std::pair<QString, bool (*)(const QString&)>> parts{{"start", lc::bench::benchStart},
                                                                    {"convert", lc::bench::benchConverting},
                                                                    {"draw", lc::bench::benchDrawing},
                                                                    {"pieces", lc::bench::benchPieces},
                                                                    {"grow", lc::bench::benchGrowth}};
    const QStringList wanted = QApplication::arguments().mid(1);
    bool met = true;
    int run = 0;
    for (const auto& [name, measure] : parts) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            const QTemporaryDir folder;
            met = measure(folder.path()) && met;
            ++run;
        }
    }
    if (run == 0)
        std::fputs("The parts are start, convert, draw, pieces and grow.\n", stderr);
    return met && run > 0 ? 0 : 1;
}
