#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "core/level/rules_adapter.h"
#include "tests/support/drawn_level.h"
#include "tests/support/puzzle_cases.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace lc::test {
namespace {

using puzzle::Event;
using puzzle::Move;
using puzzle::Run;

Run::Action randomMove(Random& random, const Run& run) {
    const std::vector<int>& vents = run.board().vents();
    if (run.isOnVent() && random.chance(30))
        return Move{Move::VentJump, run.board().pointOf(vents[random.between(0, static_cast<int>(vents.size()) - 1)])};
    return random.chance(60) ? Run::Action(Move{static_cast<Move::Kind>(random.between(0, 3))}) : std::nullopt;
}

QPoint transformedPoint(QPoint point, QSize size, TileTransform transform) {
    if (transform == TileTransform::FlipHorizontal)
        return {size.width() - 1 - point.x(), point.y()};
    if (transform == TileTransform::FlipVertical)
        return {point.x(), size.height() - 1 - point.y()};
    return {size.height() - 1 - point.y(), point.x()};
}

QStringList problemCodesOf(const QList<Problem>& problems) {
    QStringList codes;
    for (const Problem& problem : problems)
        codes << problem.code;
    return codes;
}

} // namespace

class PuzzleMechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void recordedRunsEndAsExpected_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("count");
        QTest::newRow("runs") << "puzzle/mechanics-runs.jsonl" << 400;
        QTest::newRow("edge cases") << "puzzle/mechanics-edge-cases.jsonl" << 30;
    }

    void recordedRunsEndAsExpected() {
        QFETCH(QString, file);
        QFETCH(int, count);
        const QList<QJsonObject> cases = dataLines(file);
        QCOMPARE(cases.size(), count);
        for (const QJsonObject& line : cases) {
            const Level level = caseLevel(line);
            const Replay replay = caseReplay(line["inputs"].toArray(), 2);
            const Result<RunResult> result = puzzle::game().rules->play(level, replay);
            LC_VERIFY_OK(result);
            QJsonObject end = puzzle::game().rules->positionsAfter(level, replay);
            for (const QString& key : result->figures.keys())
                end[key] = result->figures[key];
            end["outcome"] = QStringList{"playing", "won", "died"}.at(static_cast<int>(result->outcome));
            end["tick"] = result->tick;
            end["score"] = result->score;
            QVERIFY2(end == line["expected"].toObject(), pictureOf(level));
        }
    }

    /// Codes and revisions store these numbers.
    void tilesKeepTheirNumbers() {
        QStringList names;
        for (const TileKind& kind : puzzle::game().schema->tiles().first(156))
            names << kind.id;
        QCOMPARE(names[39], "player+target");
        QCOMPARE(names[155], "movingFireVertical+beltRight");
        QCOMPARE(QCryptographicHash::hash(names.join(' ').toUtf8(), QCryptographicHash::Md5).toHex(),
                 "a1b65d8d3642a3ea81de1f0f506132ff");
    }

    void aThingOnEmptyIsTheThing() {
        QCOMPARE(findTile(puzzle::tileTable, "coin+empty"), std::optional<Tile>(puzzle::Coin));
        for (const char* name :
             {"wall+empty", "empty+empty", "ice+empty", "crate+ice+empty", "ice+crate", "crate+gate"})
            QVERIFY2(!findTile(puzzle::tileTable, name), name);
    }

    /// Patrols set out one way and step in reading order, and a chaser breaks ties horizontally, so a lone chaser is
    /// the only danger that a flip leaves alone, and a turn leaves none.
    void aFlippedOrTurnedLevelPlaysTheSameRun() {
        const LevelSchema& schema = *puzzle::game().schema;
        Random random(16);
        int slides = 0;
        int chases = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const auto transform = static_cast<TileTransform>(trial % 3);
            Level level = jumbledMechanicsLevel(random, 0);
            if (const qsizetype free = level.grid.tiles().indexOf(emptyTile);
                free >= 0 && transform != TileTransform::RotateRight && random.chance(30))
                level.grid.set(static_cast<int>(free), puzzle::Chaser);
            const auto moved = [&](QPoint point) { return transformedPoint(point, level.grid.size(), transform); };
            Level other = level;
            other.grid =
                Grid(transform == TileTransform::RotateRight ? level.grid.size().transposed() : level.grid.size());
            for (int index = 0; index < level.grid.cellCount(); ++index)
                other.grid.set(moved(level.grid.cellAt(index)), schema.transformed(level.grid.at(index), transform));

            Run run(puzzle::boardOf(level));
            Run twin(puzzle::boardOf(other));
            puzzle::Events events;
            while (!run.isOver() && run.tick() < 120) {
                const Run::Action move = randomMove(random, run);
                twin.advance(!move ? move
                             : move->kind == Move::VentJump
                                 ? Move{Move::VentJump, moved(move->target)}
                                 : Move::between(moved(run.hero()), moved(move->destination(run.hero()))));
                run.advance(move, &events);
                QVERIFY2(twin.hero() == moved(run.hero()) && twin.outcome() == run.outcome(), pictureOf(level));
            }
            QCOMPARE(twin.summary().score, run.summary().score);
            QCOMPARE(twin.crates().size(), run.crates().size());
            for (const int crate : run.crates())
                QVERIFY2(twin.hasCrate(twin.board().cellOf(moved(run.board().pointOf(crate)))), pictureOf(level));
            slides += int{happened(events, Event::CrateSlid)};
            chases += int{run.killer() == puzzle::Chaser};
        }
        QVERIFY(slides > 30 && chases > 30);
    }

    /// Those who show a run move their sprites by the events alone.
    void eventsTellEveryMoveOfTheHeroAndTheCrates() {
        Random random(17);
        std::array<bool, puzzle::eventNames.size()> seen{};
        for (int trial = 0; trial < 3000; ++trial) {
            const Level level = jumbledMechanicsLevel(random);
            Run run(puzzle::boardOf(level));
            int hero = run.heroCell();
            std::vector<int> crates = run.crates();
            while (!run.isOver() && run.tick() < 150) {
                puzzle::Events events;
                run.advance(randomMove(random, run), &events);
                for (const Event& event : events) {
                    seen[event.kind] = true;
                    if (event.kind == Event::Stepped || event.kind == Event::Slid || event.kind == Event::Jumped)
                        QCOMPARE(std::exchange(hero, event.cell), event.from);
                    if (event.kind == Event::CratePushed || event.kind == Event::CrateSlid)
                        std::replace(crates.begin(), crates.end(), event.from, event.cell);
                    if (event.kind == Event::CrateFell || event.kind == Event::CrateExploded)
                        std::erase(crates, event.cell);
                }
            }
            std::sort(crates.begin(), crates.end());
            QVERIFY2(hero == run.heroCell() && crates == run.crates(), pictureOf(level));
        }
        QCOMPARE(std::count(seen.begin(), seen.end(), false), 0);
    }

    void aDeathNamesWhatKilled() {
        const auto killerIn = [](const QStringList& rows, const QString& inputs) {
            return puzzle::playReplay(puzzle::boardOf(drawnLevel(rows)), plainReplay(typedReplay(inputs)))->killer();
        };
        QCOMPARE(killerIn({"PO.", "...", "..E"}, "20R"), puzzle::Pit);
        QCOMPARE(killerIn({"P..", "..4", "..E"}, "20D"), puzzle::LaserLeft);
        QCOMPARE(killerIn({"PX.", "...", "..E"}, "20U 30U"), puzzle::Chaser);
    }

    void aDraftWithNoGoalIsNeverWon() {
        const Result<RunResult> result =
            puzzle::game().rules->play(drawnLevel({"P$.", "...", "..."}), typedReplay("20R", 2));
        LC_VERIFY_OK(result);
        QCOMPARE(result->outcome, Outcome::Playing);
    }

    void longSlidesCountAsWork() {
        const QString ice(500, '~');
        const auto board = puzzle::boardOf(drawnLevel({'P' + ice, '.' + ice, 'E' + ice}));
        std::int64_t work = 0;
        const Checked<Run> run = puzzle::playReplay(board, plainReplay(typedReplay("20R 21L 22R 23L")),
                                                    [&](std::int64_t more) { return (work += more) < 900; });
        QCOMPARE(run->tick(), 21);
    }

    void goalsAreCheckedAndIdleDoorsAreHinted() {
        const LevelSchema& schema = *puzzle::game().schema;
        const auto problemsOf = [&](const Level& level) { return problemCodesOf(schema.check(level)); };
        QCOMPARE(problemsOf(drawnLevel({"P$x", "...", "..."})), QStringList());
        QCOMPARE(problemsOf(drawnLevel({"P$.", "...", "..."}, {"~x.", "...", "..."})), QStringList());
        QCOMPARE(problemsOf(drawnLevel({"P$.", "...", "..."})), QStringList{"exit-count"});
        QCOMPARE(problemsOf(drawnLevel({"P$x", "...", "E.E"})), QStringList{"exit-count"});
        QCOMPARE(problemsOf(drawnLevel({"P$x", "...", "..."}, {"x..", "...", "..."})), QStringList{"crate-count"});
        QCOMPARE(problemsOf(drawnLevel({"P.P", "...", "..E"}, {"~..", "...", "..."})), QStringList{"player-count"});

        const Level idle = drawnLevel({"PHU", "RBb", "C.E"});
        QCOMPARE(problemsOf(idle), QStringList());
        QCOMPARE(problemCodesOf(schema.hints(idle)), (QStringList{"no-plate", "no-switch", "no-key", "no-coin"}));
        QVERIFY(schema.hints(drawnLevel({"PHU", "Rrc", "C.E"}, {"_..", ".!.", "..."})).isEmpty());
    }
};

LC_TEST_SUITE(PuzzleMechanicsTest);

} // namespace lc::test

#include "puzzle_mechanics_test.moc"
