#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "tests/bench/process_figures.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/studio_measures.h"
#include "ui/library/level_filter.h"

#include <QCoreApplication>

#include <malloc.h>

/// What ten times as much costs.
namespace lc::bench {
namespace {

struct Cost {
    double milliseconds = 0;
    double mebibytes = 0;
};

/// The median time, and how far the first run raises the process's peak memory.
Cost costOf(const std::function<void()>& work) {
    const qint64 self = QCoreApplication::applicationPid();
    malloc_trim(0);
    QFile peak("/proc/self/clear_refs");
    if (!peak.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || peak.write("5") != 1)
        qFatal("Cannot reset the peak of memory");
    const double before = mebibytesOf(self, "VmRSS");
    work();
    const double rise = mebibytesOf(self, "VmHWM") - before;
    Stopwatch watch;
    for (int round = 0; round < 15; ++round)
        watch.time(work);
    return {watch.wall(50), rise};
}

bool compareGrowth(const QString& what, const Cost& small, const Cost& large) {
    // Less than this is lost in how the allocator takes and returns pages.
    constexpr double leastMebibytes = 0.25;
    const bool fast =
        report(what + ", time", QString::asprintf("%.2f ms to %.2f ms", small.milliseconds, large.milliseconds),
               large.milliseconds / small.milliseconds, 12);
    return report(what + ", memory", QString::asprintf("%.2f MiB to %.2f MiB", small.mebibytes, large.mebibytes),
                  std::max(large.mebibytes, leastMebibytes) / std::max(small.mebibytes, leastMebibytes), 12) &&
           fast;
}

std::array<Cost, 3> costsOfBoard(const QString& folder, int side) {
    Level level = busyPuzzle({side, side});
    const QString path = folder + "/level.json";
    Library library;
    if (!library.open(folder))
        qFatal("Cannot make a library");
    int edit = 0;
    const Cost saving = costOf([&] {
        // A board that the library has would not be written again.
        const QPoint cell(++edit, 1);
        level.grid.set(cell, level.grid.at(cell) == 1 ? emptyTile : 1);
        if (!library.levels().save(level) || !writeFile(path, level, Format::Json))
            qFatal("Cannot save");
    });
    const Cost opening = costOf([&] {
        if (!readFile(path))
            qFatal("Cannot open");
    });
    const Cost checking = costOf([&] {
        if (!validate(mainGame(), level).isValid())
            qFatal("The level is not valid");
    });
    return {opening, saving, checking};
}

Cost costOfSearch(const QString& folder, int levels) {
    stockLibrary(folder, levels);
    Library library;
    if (!library.open(folder))
        qFatal("Cannot open a library");
    return costOf([&] {
        LevelListModel all(library);
        LevelFilter filter(&all);
        filter.setSearch("frozen cellar");
        if (!all.reload() || filter.rowCount() != levels / 50)
            qFatal("The search finds the wrong levels");
    });
}

} // namespace

bool benchGrowth(const QString& folder) {
    const std::array<Cost, 3> small = costsOfBoard(folder, 162);
    const std::array<Cost, 3> large = costsOfBoard(folder, 512);
    const std::array met{compareGrowth("Opening ten times the cells", small[0], large[0]),
                         compareGrowth("Saving ten times the cells", small[1], large[1]),
                         compareGrowth("Checking ten times the cells", small[2], large[2]),
                         compareGrowth("Searching ten times the library", costOfSearch(folder + "/small", 1000),
                                       costOfSearch(folder + "/large", 10'000))};
    return std::ranges::all_of(met, std::identity());
}

} // namespace lc::bench
