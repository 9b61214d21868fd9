#include "core/formats/writing.h"
#include "core/games/maze/maze_file.h"
#include "core/games/maze/rules/run.h"
#include "core/games/puzzle/puzzle_game.h"
#include "core/games/puzzle/rules_adapter.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/drawn_platformer.h"
#include "tests/support/maze_bot.h"
#include "tests/support/platformer_levels.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryFile>

namespace lc::test {
namespace {

constexpr int runsPerGame = 1000;

/// Plays runs natively, then has Node play the same files and inputs in the module, and compares every state.
class ParityCheck {
public:
    /// `next` gives the action for the coming tick and its input, which is null for none.
    template <typename Run, typename Next>
    Run play(const QJsonObject& level, Run run, int ticks, Next next) {
        QJsonArray inputs;
        QJsonArray timed;
        addState(run);
        while (!run.isOver() && run.tick() < ticks) {
            const auto [action, input] = next(run);
            run.advance(action);
            addState(run);
            inputs.append(input.isEmpty() ? QJsonValue() : input);
            if (QJsonArray parts = input; !parts.isEmpty()) {
                parts.prepend(run.tick());
                timed.append(parts);
            }
        }
        addState(run);
        const QJsonObject replay{
            {"mode", level["mode"]}, {"rules", level["rules"].toInt(1)}, {"inputs", timed}, {"endTick", run.tick()}};
        m_cases +=
            QJsonDocument({{"level", level}, {"inputs", inputs}, {"replay", replay}}).toJson(QJsonDocument::Compact) +
            '\n';
        ++m_runCount;
        return run;
    }

    void compareWithModule() {
        QCOMPARE(m_runCount, runsPerGame);
        QTemporaryFile cases;
        QTemporaryFile states;
        QVERIFY(cases.open() && states.open() && cases.write(m_cases) == m_cases.size() && cases.flush());
        qputenv("LEVELCRAFTER_WASM", LC_WASM_MODULE);
        QCOMPARE(QProcess::execute("node",
                                   {LC_SOURCE_DIR "/tests/wasm/print_states.mjs", cases.fileName(), states.fileName()}),
                 0);
        for (const QByteArray& native : std::as_const(m_states))
            QCOMPARE(states.readLine().trimmed(), native);
        QVERIFY(states.atEnd());
        qInfo("%lld states are the same", static_cast<long long>(m_states.size()));
    }

private:
    template <typename Run>
    void addState(const Run& run) {
        StateWriter writer;
        run.writeState(writer);
        m_states.append(QByteArray::fromStdString(writer.text()));
    }

    QByteArray m_cases;
    QByteArrayList m_states;
    int m_runCount = 0;
};

/// Counts what the runs met, so that a test can insist that they met everything.
class Coverage {
public:
    void note(const QString& kind, int number) { ++m_counts[kind + ' ' + QString::number(number)]; }
    void note(Outcome outcome) { note("outcome", static_cast<int>(outcome)); }
    void expect(const QString& kind, int first, int last) const {
        for (int number = first; number <= last; ++number) {
            const QString key = kind + ' ' + QString::number(number);
            QVERIFY2(m_counts.value(key) >= 3, qPrintable(key));
        }
    }

private:
    QHash<QString, int> m_counts;
};

QJsonObject fileOf(const Level& level) {
    return QJsonDocument::fromJson(levelJson(level)).object();
}

/// A board of every tile of the game, at random, so that a new tile is played as soon as it has a row.
Level scatteredLevel(const Game& game, QSize size, int emptyPercent, Random& random, int rules = 1) {
    Level level = game.blankLevel(random.pick(allDifficulties), size);
    const QList<TileKind>& kinds = game.schema->tiles();
    QList<Tile> tiles;
    QList<Tile> palette;
    QList<Tile> floors;
    for (int tile = 0; tile < kinds.size(); ++tile) {
        if (kinds[tile].since > rules || kinds[tile].isStacked())
            continue;
        palette.append(static_cast<Tile>(tile));
        if (tile != emptyTile && kinds[tile].layer == TileTraits::Layer::Floor)
            floors.append(static_cast<Tile>(tile));
        if (kinds[tile].is(TileTraits::Unique))
            tiles.append(static_cast<Tile>(tile));
    }
    while (tiles.size() < level.grid.cellCount()) {
        const Tile tile = palette[random.below(palette.size())];
        const bool isRare = kinds[tile].is(TileTraits::Moving) && random.chance(75);
        tiles.append(kinds[tile].is(TileTraits::Unique) || isRare || random.chance(emptyPercent) ? emptyTile : tile);
    }
    random.shuffle(tiles);
    for (int index = 0; index < tiles.size(); ++index) {
        const Tile tile = tiles[index];
        const bool isOnFloor = game.schema->thingOf(tile) != emptyTile && !floors.isEmpty() && random.chance(40);
        level.grid.set(index, isOnFloor ? game.schema->stacked(tile, random.pick(floors)).value_or(tile) : tile);
    }
    level.rules = game.schema->rulesNeeded(level.grid);
    return level;
}

Level platformerWithGoal(Random& random) {
    for (;;) {
        Level level = random.chance(50) ? randomPlatformer(random, true) : jumbledPlatformer(random);
        QJsonObject keys = level.properties;
        QJsonObject trigger{{"x", random.below(768)}, {"width", 200.5}, {"height", 300}};
        trigger["y"] = random.between(300, 576);
        trigger["requireAllCollectibles"] = random.chance(20);
        trigger["timeLimit"] = random.chance(20) ? 1.25 : 0;
        keys["completionTrigger"] = trigger;
        if (random.chance(50))
            keys["ground"] = QJsonObject{{"y", 540.125}, {"width", 500}, {"height", 9}};
        if (random.chance(30))
            level.grid.set(random.below(level.grid.cellCount()), platformer::Start);
        QStringList warnings;
        level.properties = *platformer::game().schema->readKeys(keys, level.grid, warnings);
        if (platformer::game().rules->canStart(level))
            return level;
    }
}

} // namespace

class WasmParityTest : public QObject {
    Q_OBJECT

private slots:
    void puzzleRunsAreTheSame() {
        using puzzle::Move;
        Random random(1);
        ParityCheck check;
        Coverage coverage;
        for (int count = 0; count < runsPerGame; ++count) {
            // Among all the tiles of rules 2, wins and pairs of vents are rare.
            const int rules = count % 3 == 0 ? 1 : newestRulesOf(puzzle::tileTable);
            Level level = scatteredLevel(puzzle::game(), {random.between(3, 9), 5}, 20, random, rules);
            level.properties[puzzle::previewKey] = random.between(1, 2);
            const auto next = [&](const puzzle::Run& run) -> std::pair<puzzle::Run::Action, QJsonArray> {
                Move move{static_cast<Move::Kind>(random.below(4))};
                if (run.isOnVent() && random.chance(50))
                    move = {Move::VentJump, run.board().pointOf(random.pick(run.board().vents()))};
                if (random.chance(40) || !run.allows(move))
                    return {};
                const QString action(QChar(move.letter()));
                coverage.note("move", move.kind);
                if (const Point to = move.destination(run.hero()); run.board().contains(to)) {
                    const Tile tile = run.board().at(run.board().cellOf(to));
                    coverage.note("tile", puzzle::thingOf(tile));
                    coverage.note("tile", puzzle::groundOf(tile));
                }
                return {move, move.kind == Move::VentJump ? QJsonArray{action, move.target.x(), move.target.y()}
                                                          : QJsonArray{action}};
            };
            const puzzle::Run run = check.play(fileOf(level), puzzle::Run(puzzle::boardOf(level)), 120, next);
            coverage.note(run.outcome());
            if (run.outcome() == Outcome::Died)
                coverage.note("killer", run.killer());
        }
        coverage.expect("outcome", 0, 2);
        coverage.expect("move", Move::Up, Move::VentJump);
        coverage.expect("tile", 0, std::size(puzzle::paletteTiles) - 1);
        for (const auto& row : puzzle::paletteTiles) {
            if (row.behaviour.isDeadly || row.behaviour.shines || puzzle::isDanger(row.tile))
                coverage.expect("killer", row.tile, row.tile);
        }
        check.compareWithModule();
    }

    void platformerRunsAreTheSame() {
        using namespace platformer;
        Random random(2);
        ParityCheck check;
        Coverage coverage;
        for (int count = 0; count < runsPerGame; ++count) {
            const Level level = platformerWithGoal(random);
            Keys keys;
            const auto next = [&](const Run& run) {
                if (random.chance(8))
                    keys = level.rules == 1 ? anyKeys(random) : anyKeysWithClimbing(random);
                for (const Event& event : Run(run).advance(keys)) {
                    coverage.note("event", event.kind);
                    if (event.kind == Event::Collected)
                        coverage.note("collected", run.compiled().collectibles()[event.detail].kind);
                }
                return std::pair(keys, QJsonArray{QString::fromStdString(keys.action())});
            };
            const Run run = check.play(fileOf(level), Run(compiledOf(level)), 150, next);
            coverage.note(run.outcome());
            coverage.note("death", static_cast<int>(run.state().death));
            for (const Tile tile : QSet(level.grid.tiles().begin(), level.grid.tiles().end()))
                coverage.note("tile", tile);
            for (const QJsonArray moving = level.properties["movingPlatforms"].toArray(); const auto& entry : moving) {
                const QStringList types{"horizontal", "vertical", "circular", "path"};
                coverage.note("motion", static_cast<int>(
                                            types.indexOf(entry.toObject()["movement"].toObject()["type"].toString())));
            }
        }
        coverage.expect("outcome", 0, 2);
        coverage.expect("tile", 0, std::size(tileTable) - 1);
        coverage.expect("motion", 0, 3);
        coverage.expect("collected", Collectible::Coin, Collectible::Badge);
        coverage.expect("death", 0, static_cast<int>(Death::Shot));
        coverage.expect("event", Event::Jumped, Event::EffectBegan);
        coverage.expect("event", Event::Stomped, Event::Stomped);
        coverage.expect("event", Event::Sprung, Event::LadderGrabbed);
        check.compareWithModule();
    }

    void dungeonRunsAreTheSame() {
        using namespace dungeon;
        Random random(3);
        ParityCheck check;
        Coverage coverage;
        for (int count = 0; count < runsPerGame; ++count) {
            Level level = scatteredLevel(game(), {5, 4}, 10, random, count % 4 == 1 ? 1 : 2);
            level.properties[seedKey] = qint64{random.next()};
            // Only a hero who gathers much gear first, and then keeps striking, beats the boss.
            const bool isArmed = count % 2 == 0;
            for (int index = 0; isArmed && index < level.grid.cellCount(); ++index) {
                if (level.grid.at(index) != Start && level.grid.at(index) != Boss && random.chance(90))
                    level.grid.set(index, random.chance(70) ? Weapon : Armour);
            }
            level.rules = game().schema->rulesNeeded(level.grid);
            const auto next = [&](const Run& run) {
                Direction way = random.pick(allDirections);
                for (const Direction other : allDirections) {
                    if (isArmed && run.tick() >= 50 && run.tileAt(run.board().beside(run.cell(), other)) == Boss)
                        way = other;
                }
                while (isArmed && run.tick() < 50 && run.tileAt(run.board().beside(run.cell(), way)) == Boss)
                    way = random.pick(allDirections);
                coverage.note("tile", run.tileAt(run.board().beside(run.cell(), way)));
                return std::pair(Run::Action(way), QJsonArray{QString(QChar(letterOf(way)))});
            };
            const Run run = check.play(fileOf(level), Run(boardOf(level)), 100, next);
            coverage.note(run.outcome());
            coverage.note("level", run.hero().level);
        }
        coverage.expect("outcome", 0, 2);
        coverage.expect("level", 1, 2);
        for (const auto& row : tileTable) {
            if (row.tile != Start)
                coverage.expect("tile", row.tile, row.tile);
        }
        check.compareWithModule();
    }

    void mazeRunsAreTheSame() {
        using namespace maze;
        Random random(4);
        ParityCheck check;
        Coverage coverage;
        for (int count = 0; count < runsPerGame; ++count) {
            const Maze carved(2 + count % 4, random.next());
            QJsonObject file = QJsonDocument::fromJson(toJsonText(carved)).object();
            if (count % 3 == 0)
                file.remove("walls");
            MazeBot bot(carved);
            Stick stick;
            const auto next = [&](const Run& run) {
                if (random.chance(20)) {
                    stick = bot.steer(run.position());
                    stick.x += random.between(-90, 90);
                    stick.y += random.between(-90, 90);
                }
                return std::pair(stick, QJsonArray{"S", stick.x, stick.y});
            };
            coverage.note(check.play(file, Run(carved), 120, next).isOver() ? Outcome::Won : Outcome::Playing);
        }
        coverage.expect("outcome", 0, 1);
        check.compareWithModule();
    }
};

LC_TEST_SUITE(WasmParityTest);

} // namespace lc::test

#include "wasm_parity_test.moc"
