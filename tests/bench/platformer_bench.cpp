#include "core/engine/random.h"
#include "core/formats/reading.h"
#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/level/validation.h"
#include "tests/bench/stopwatch.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QTextStream>

namespace lc::bench {
namespace {

/// Whether the level was solved within three seconds, with a replay that the rules confirm.
bool timeSolver(QTextStream& out, const QFileInfo& file) {
    const Result<ReadContents> reading = readFile(file.filePath());
    if (!reading) {
        out << file.fileName() << ": " << reading.message() << Qt::endl;
        return false;
    }
    const Game& game = platformer::game();
    const Level& level = reading->levels.first();
    Stopwatch first;
    Stopwatch best;
    first.time([&] { return validate(game, level); });
    const Solution solution = best.time([&] {
        Budget budget = Budget::ofMilliseconds(3000);
        return game.solver->solve(level, budget);
    });
    const bool isWon = solution.isWinnable() && game.rules->play(level, solution.replay).valueOr({}).won();
    out << QString::asprintf("%-40s %8.1f %8.1f %8.1f  ", qPrintable(file.dir().dirName() + '/' + file.fileName()),
                             first.cpu(), best.cpu(), best.wall())
        << (isWon ? game.rules->describe(solution.result) : "NOT SOLVED") << Qt::endl;
    return isWon;
}

/// The largest board with as many things as it may hold, clear of the floor along which the player runs.
Level crowd(bool isOfMonsters) {
    Random random(1);
    Level level = platformer::game().blankLevel(Difficulty::Custom, {512, 512});
    level.grid.set(QPoint(1, 511), platformer::Start);
    QJsonArray platforms;
    for (int index = 0; index < 10'000; ++index) {
        const QPoint cell(index % 100 * 5, index / 100 * 5 + 2);
        const QJsonObject movement{
            {"type", index % 2 == 0 ? "circular" : "horizontal"}, {"distance", 64}, {"speed", random.between(40, 200)}};
        if (isOfMonsters)
            level.grid.set(cell, platformer::Monster);
        else
            platforms.append(QJsonObject{{"x", cell.x() * 32},
                                         {"y", cell.y() * 32 + 200},
                                         {"width", 64},
                                         {"height", 16},
                                         {"movement", movement}});
    }
    QStringList warnings;
    level.properties = *platformer::game().schema->readKeys({{"movingPlatforms", platforms}}, level.grid, warnings);
    return level;
}

void timeTicks(QTextStream& out, const char* title, const Level& level) {
    Stopwatch loading;
    Stopwatch playing;
    platformer::Run run(
        loading.time([&] { return std::make_shared<const platformer::CompiledLevel>(plainLevel(level)); }));
    const int ticks = playing.time([&] {
        while (run.tick() < 4000 && !run.isOver())
            run.advance({.right = true, .jump = true});
        return run.tick();
    });
    out << QString::asprintf("%-40s %8.1f ms to load, %.2f microseconds a tick over %d ticks", title, loading.cpu(),
                             playing.cpu() * 1000 / ticks, ticks)
        << Qt::endl;
}

} // namespace
} // namespace lc::bench

/// Times the built-in levels and those in the folders that are named, by default ../shared/data/plans and objects.
/// `--short` leaves those folders out.
int main(int argc, char** argv) {
    using namespace lc::bench;
    const QCoreApplication application(argc, argv);
    QStringList folders = QCoreApplication::arguments().mid(1);
    if (folders.isEmpty())
        folders = {"../shared/data/plans", "../shared/data/objects"};
    QTextStream out(stdout);
    out << QString::asprintf("%-40s %8s %8s %8s  (ms; the first two of CPU)", "", "decide", "solve", "wall")
        << Qt::endl;
    bool isAllSolved = true;
    for (const QString& folder : QStringList{":/levels/athletic", ":/levels/classic"} + folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json", "*.txt"}, QDir::Files, QDir::Name))
            isAllSolved = timeSolver(out, file) && isAllSolved;
    }
    timeTicks(out, "512x512, 10,000 moving platforms", crowd(false));
    timeTicks(out, "512x512, 10,000 monsters", crowd(true));
    out << "Peak memory: " << peakMebibytes() << " MiB" << Qt::endl;
    return isAllSolved ? 0 : 1;
}
