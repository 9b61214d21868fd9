#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/studio_measures.h"
#include "tests/support/blocking_library.h"
#include "ui/library/common/level_filter.h"

/// What ten times as much costs.
namespace lc::bench {
namespace {

using Work = std::function<void()>;

/// The two take turns, so that both meet the same machine.
bool compareGrowth(const QString& what, const std::array<Work, 2>& works) {
    const std::array memory{peakHeapMebibytes(works[0]), peakHeapMebibytes(works[1])};
    std::array<Stopwatch, 2> watches;
    for (int round = 0; round < 21; ++round) {
        watches[0].time(works[0]);
        watches[1].time(works[1]);
    }
    const std::array times{watches[0].wall(50), watches[1].wall(50)};
    const bool fast =
        report(what + ", time", QString::asprintf("%.2f ms to %.2f ms", times[0], times[1]), times[1] / times[0], 12);
    return report(what + ", memory", QString::asprintf("%.2f MiB to %.2f MiB", memory[0], memory[1]),
                  memory[1] / memory[0], 12) &&
           fast;
}

std::shared_ptr<test::BlockingLibrary> libraryIn(const QString& folder) {
    auto library = std::make_shared<test::BlockingLibrary>();
    if (!library->open(folder))
        qFatal("Cannot open a library");
    return library;
}

QString fileIn(const QString& folder) {
    return folder + "/level.json";
}

Work saving(const QString& folder, int side) {
    return [library = libraryIn(folder), folder, level = busyPuzzle({side, side}), edit = 0]() mutable {
        // A board that the library has would not be written again.
        const QPoint cell(++edit, 1);
        level.grid.set(cell, level.grid.at(cell) == 1 ? emptyTile : 1);
        if (!library->levels().save(level) || !writeFile(fileIn(folder), level, Format::Json))
            qFatal("Cannot save");
    };
}

Work opening(const QString& folder) {
    return [folder] {
        if (!readFile(fileIn(folder)))
            qFatal("Cannot open");
    };
}

Work checking(int side) {
    return [level = busyPuzzle({side, side})] {
        if (!validate(defaultGame(), level).isValid())
            qFatal("The level is not valid");
    };
}

Work searching(const QString& folder, int levels) {
    stockLibrary(folder, levels);
    return [library = libraryIn(folder), levels] {
        LevelListModel all(*library);
        LevelFilter filter(&all);
        filter.setSearch("frozen cellar");
        all.setContents(test::inStore(*library, &LevelListModel::readContents).valueOr({}));
        if (filter.rowCount() != levels / 50)
            qFatal("The search finds the wrong levels");
    };
}

} // namespace

bool benchGrowth(const QString& folder) {
    const QString small = folder + "/small";
    const QString large = folder + "/large";
    const std::array met{compareGrowth("Saving ten times the cells", {saving(small, 162), saving(large, 512)}),
                         compareGrowth("Opening ten times the cells", {opening(small), opening(large)}),
                         compareGrowth("Checking ten times the cells", {checking(162), checking(512)}),
                         compareGrowth("Searching ten times the library",
                                       {searching(folder + "/few", 1000), searching(folder + "/many", 10'000)})};
    return std::ranges::all_of(met, std::identity());
}

} // namespace lc::bench
