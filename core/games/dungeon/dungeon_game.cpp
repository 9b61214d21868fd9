#include "core/games/dungeon/dungeon_game.h"

#include "core/games/dungeon/advisor/dungeon_advisor.h"
#include "core/games/dungeon/generator.h"
#include "core/games/dungeon/names.h"
#include "core/games/dungeon/piece_hints.h"
#include "core/games/dungeon/preview.h"
#include "core/games/dungeon/rules_adapter.h"
#include "core/games/dungeon/solver/solver.h"
#include "core/games/dungeon/vault/vault_generator.h"

#include <cmath>
#include <limits>

namespace lc::dungeon {
namespace {

constexpr quint32 highestSeed = std::numeric_limits<quint32>::max();

std::optional<Problem> checkStarts(const Grid& grid) {
    const QList<QPoint> starts = grid.find(Start);
    if (starts.size() == 1)
        return std::nullopt;
    return Problem{"player-count",
                   starts.isEmpty() ? DungeonStrings::tr("There is no start. Place one.")
                                    : DungeonStrings::tr("There are %1 starts. Keep one.").arg(starts.size()),
                   starts};
}

std::optional<Problem> checkBosses(const Grid& grid) {
    const QList<QPoint> bosses = grid.find(Boss);
    if (bosses.size() == 1)
        return std::nullopt;
    return Problem{"boss-count",
                   bosses.isEmpty() ? DungeonStrings::tr("There is no boss. Place the dragon.")
                                    : DungeonStrings::tr("There are %1 bosses. Keep one.").arg(bosses.size()),
                   bosses};
}

std::optional<Solution> withoutSearch(const Level& level) {
    std::optional<Problem> problem = checkStarts(level.grid);
    if (!problem && !level.grid.tiles().contains(Boss))
        problem = checkBosses(level.grid);
    if (!problem)
        return std::nullopt;
    return Solution{.verdict = Verdict::Unwinnable, .reason = problem->message, .cells = problem->cells};
}

class DungeonSchema final : public LevelSchema {
public:
    const QList<TileKind>& tiles() const override {
        static const QList<TileKind> kinds = tileKinds();
        return kinds;
    }

    QSize usualSize(Difficulty /*difficulty*/) const override { return {usualSide, usualSide}; }

    Difficulty difficultyOfSize(QSize /*size*/) const override { return Difficulty::Medium; }

    QList<Problem> hints(const Level& level) const override { return hintsFor(level.grid); }

    QList<Tile> linkedTiles(Tile tile) const override { return tilesLinkedTo(tile); }

    QStringList keys() const override { return {seedKey}; }

    Result<QJsonObject> readKeys(const QJsonObject& given, const Grid& /*grid*/,
                                 QStringList& /*warnings*/) const override {
        const QJsonValue value = given.value(seedKey);
        bool isNumber = value.isDouble() || value.isUndefined() || value.isNull();
        const double seed = value.isString() ? value.toString().toDouble(&isNumber) : value.toDouble();
        if (!isNumber || seed != std::floor(seed) || seed < 0 || seed > highestSeed)
            return Error{DungeonStrings::tr("“seed” must be a whole number from 0 to %1.").arg(highestSeed)};
        return QJsonObject{{seedKey, static_cast<qint64>(seed)}};
    }

    QList<Setting> settings(const Level& level) const override {
        return {{.key = seedKey,
                 .title = DungeonStrings::tr("Dice seed"),
                 .tip = DungeonStrings::tr("Decides every roll. Everyone who plays this dungeon gets the same dice."),
                 .value = static_cast<double>(seedOf(level)),
                 .maximum = highestSeed}};
    }

    Level withSetting(const Level& level, const QString& key, const QVariant& value) const override {
        Level changed = level;
        if (key == seedKey)
            changed.properties.insert(key, qRound64(qBound(0.0, value.toDouble(), double{highestSeed})));
        return changed;
    }

    QList<Problem> check(const Level& level) const override {
        QList<Problem> problems;
        for (const std::optional<Problem>& problem : {checkStarts(level.grid), checkBosses(level.grid)}) {
            if (problem)
                problems.append(*problem);
        }
        return problems;
    }
};

class DungeonRules final : public GameRules {
public:
    int newestVersion() const override { return newestRulesOf(tileTable); }

    Status canStart(const Level& level) const override {
        if (const std::optional<Problem> problem = checkStarts(level.grid))
            return Error{problem->message};
        return {};
    }

    Result<RunResult> play(const Level& level, const Replay& replay) const override {
        if (const Status playable = checkPlayable(game(), level, replay); !playable)
            return playable.error();
        const Result<QList<Direction>> directions = directionsOf(replay);
        if (!directions)
            return directions.error();
        return runResult(playDirections(boardOf(level), *directions).summary());
    }

    QString describe(const RunResult& result) const override {
        return DungeonStrings::tr("%1, %2, level %3, %4 health")
            .arg(DungeonStrings::tr("%n turn(s)", nullptr, result.tick),
                 DungeonStrings::tr("%n kill(s)", nullptr, result.figures["kills"].toInt()))
            .arg(result.figures["heroLevel"].toInt())
            .arg(result.figures["health"].toInt());
    }

    Medal medal(const RunResult& result, const RunResult& par) const override {
        if (!result.won())
            return Medal::None;
        // Par knows the map and the rolls, so the margins grow with its length: as many turns again, or three times.
        const int behind = par.merit - result.merit;
        const int margin = balance::scorePerTurn * par.tick + 5 * balance::scorePerHealth;
        return behind <= margin ? Medal::Gold : behind <= 3 * margin ? Medal::Silver : Medal::Bronze;
    }
};

class DungeonSolver final : public GameSolver {
public:
    Solution decide(const Level& level, Budget& budget) const override {
        const std::optional<Solution> obvious = withoutSearch(level);
        return obvious ? *obvious : findWin(level, budget);
    }

    Solution solve(const Level& level, Budget& budget) const override {
        const std::optional<Solution> obvious = withoutSearch(level);
        return obvious ? *obvious : findBestWin(level, budget);
    }

    SolverReport study(const Level& level, const Replay& win, Budget& budget) const override {
        return game().rules->canStart(level) ? studyLevel(level, win, budget) : SolverReport();
    }

    Unreachable unreachable(const Level& level, Budget& /*budget*/) const override {
        return game().rules->canStart(level) ? walledOff(level) : Unreachable();
    }
};

class DungeonGenerator final : public LevelGenerator {
public:
    using LevelGenerator::LevelGenerator;

    QList<GeneratorKind> kinds() const override {
        return {{modeId, DungeonStrings::tr("Random dungeon"),
                 DungeonStrings::tr("Branching rooms, monsters, items and a boss, proved winnable.")},
                {vaultKind, DungeonStrings::tr("Vault"),
                 DungeonStrings::tr("A dungeon of locked doors, where each key lies behind the door before.")}};
    }

    Result<Level> make(const GeneratorRequest& request, const Cancellation& cancellation) const override {
        if (request.kind != modeId && request.kind != vaultKind)
            return Error{DungeonStrings::tr("The dungeon has no generator “%1”.").arg(request.kind)};
        const Result<GeneratedDungeon> generated =
            request.kind == vaultKind ? generateVault(request, cancellation) : generateDungeon(request, cancellation);
        return generated ? Result<Level>(generated->level) : generated.error();
    }
};

} // namespace

const Game& game() {
    static const DungeonSchema schema;
    static const DungeonRules rules;
    static const DungeonSolver solver;
    static const DungeonGenerator generator(schema);
    static const DungeonPreview preview(schema);
    static const DungeonAdvisor advisor(solver);
    static const Game descriptor{
        .id = modeId,
        .title = [] { return DungeonStrings::tr("Dungeon"); },
        .traits = {.clock = TimeMode::Turns,
                   .ticksPerSecond = turnsPerSecond,
                   .daily = DailyLevelTraits{modeId, "Daily dungeon ", "-dungeon",
                                             [] { return DungeonStrings::tr("Daily dungeon"); }},
                   .campaigns = {{"dungeons", [] { return DungeonStrings::tr("The Undercroft"); }, "keyRed"}},
                   .formats = {.codeNumber = 3}},
        .schema = &schema,
        .rules = &rules,
        .solver = &solver,
        .generator = &generator,
        .preview = &preview,
        .advisor = &advisor};
    return descriptor;
}

} // namespace lc::dungeon
