#include "core/engine/random.h"
#include "core/formats/reading.h"
#include "core/games/platformer/platformer_game.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/level/validation.h"
#include "tests/bench/stopwatch.h"
#include "tests/support/platformer_cases.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QTextStream>

namespace lc::bench {
namespace {

constexpr int mostVerdictMilliseconds = 2000;
constexpr double mostTickMilliseconds = 2;

/// Whether the level got its verdict in time, and was solved with a replay that the rules confirm.
bool timeSolver(QTextStream& out, const QString& name, const Level& level) {
    const Game& game = platformer::game();
    Stopwatch first;
    Stopwatch best;
    const bool isValid = first.time([&] { return validate(game, level).isValid(); });
    const bool isInTime = isValid && first.cpu() <= mostVerdictMilliseconds;
    const Solution solution = best.time([&] {
        Budget budget = Budget::ofMilliseconds(3000);
        return game.solver->solve(level, budget);
    });
    const bool isWon = solution.isWinnable() && game.rules->play(level, solution.replay).valueOr({}).won();
    out << QString::asprintf("%-40s %8.1f %8.1f %8.1f  ", qPrintable(name), first.cpu(), best.cpu(), best.wall())
        << (isWon ? game.rules->describe(solution.result) : "NOT SOLVED") << (isInTime ? "" : "  NO VERDICT IN TIME")
        << Qt::endl;
    return isWon && isInTime;
}

bool timeFile(QTextStream& out, const QFileInfo& file) {
    const Result<ReadContents> reading = readFile(file.filePath());
    if (!reading)
        out << file.fileName() << ": " << reading.message() << Qt::endl;
    return reading && timeSolver(out, file.dir().dirName() + '/' + file.fileName(), reading->levels.first());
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

/// The same with one kind of piece, each in a pen of its own where it must keep moving.
Level crowdOf(Tile tile) {
    Level level = platformer::game().blankLevel(Difficulty::Custom, {512, 512});
    level.grid.set(QPoint(1, 511), platformer::Start);
    level.grid.set(QPoint(510, 0), platformer::CoinTile);
    const platformer::TileBehaviour& behaviour = platformer::behaviourOf(tile);
    const bool isHarmless =
        (platformer::tileTable[tile].traits & TileTraits::Moving) == 0 && tile != platformer::Spikes;
    for (int index = 0; index < 10'000; ++index) {
        // Cannons stand in columns, so that their shots fly far. What cannot kill lies where the player jumps.
        const QPoint cell = behaviour.direction != 0 && !isHarmless
                                ? QPoint(index / 500 * 25 + 12, index % 500)
                                : QPoint(index % 100 * 5 + 6, (isHarmless ? 511 : 498) - index / 100 * 5);
        level.grid.set(cell, tile);
        for (int side = -1; tile == platformer::Walker && side <= 1; ++side)
            level.grid.set(cell + QPoint(side, 1), platformer::Wall);
    }
    level.rules = platformer::game().schema->rulesNeeded(level.grid);
    return level;
}

/// Whether a tick takes no more than its share of a frame.
bool timeTicks(QTextStream& out, const QString& title, const Level& level) {
    Stopwatch loading;
    Stopwatch playing;
    platformer::Run run(
        loading.time([&] { return std::make_shared<const platformer::CompiledLevel>(plainLevel(level)); }));
    const int ticks = playing.time([&] {
        while (run.tick() < 4000 && !run.isOver())
            run.advance({.right = true, .jump = true});
        return run.tick();
    });
    out << QString::asprintf("%-40s %8.1f ms to load, %.2f microseconds a tick over %d ticks", qPrintable(title),
                             loading.cpu(), playing.cpu() * 1000 / ticks, ticks)
        << Qt::endl;
    return playing.cpu() / ticks <= mostTickMilliseconds;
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
    QStringList builtIn;
    for (const auto& campaign : lc::platformer::game().traits.campaigns)
        builtIn.append(":/levels/" + campaign.id);
    for (const QString& folder : builtIn + folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json", "*.txt"}, QDir::Files, QDir::Name))
            isAllSolved = timeFile(out, file) && isAllSolved;
    }
    for (const lc::test::PlatformerCase& each : lc::test::platformerCases("combined.txt"))
        isAllSolved = timeSolver(out, each.name, each.level()) && isAllSolved;
    bool isQuick = timeTicks(out, "512x512, 10,000 moving platforms", crowd(false));
    isQuick = timeTicks(out, "512x512, 10,000 monsters", crowd(true)) && isQuick;
    for (const auto& row : lc::platformer::tileTable) {
        if (row.since > 1)
            isQuick = timeTicks(out, QString("512x512, 10,000 of %1").arg(row.name), crowdOf(row.tile)) && isQuick;
    }
    out << "Peak memory: " << peakMebibytes() << " MiB" << Qt::endl;
    return isAllSolved && isQuick ? 0 : 1;
}
