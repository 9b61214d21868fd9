#include "core/games/platformer/platformer_game.h"

#include "core/games/platformer/advice/platformer_advisor.h"
#include "core/games/platformer/checks.h"
#include "core/games/platformer/formats/object_level.h"
#include "core/games/platformer/formats/plan.h"
#include "core/games/platformer/generators.h"
#include "core/games/platformer/hints.h"
#include "core/games/platformer/level_keys.h"
#include "core/games/platformer/motion_preview.h"
#include "core/games/platformer/objects.h"
#include "core/games/platformer/rules_adapter.h"
#include "core/games/platformer/settings.h"
#include "core/games/platformer/solver/jump_arcs.h"
#include "core/games/platformer/solver/solver.h"

namespace lc::platformer {
namespace {

class PlatformerSchema final : public LevelSchema {
public:
    const QList<TileKind>& tiles() const override {
        static const QList<TileKind> kinds = tileKindsOf(tileTable, "Platformer");
        return kinds;
    }

    QSize usualSize(Difficulty difficulty) const override {
        constexpr std::array widths{40, 64, 96, 48};
        return {widths.at(static_cast<size_t>(difficulty)), 22};
    }

    Difficulty difficultyOfSize(QSize size) const override {
        for (const Difficulty difficulty : allDifficulties) {
            if (usualSize(difficulty) == size)
                return difficulty;
        }
        return Difficulty::Custom;
    }

    QList<Problem> check(const Level& level) const override { return checkLevel(level); }

    QList<Problem> hints(const Level& level) const override { return hintsFor(level); }

    QList<Tile> linkedTiles(Tile tile) const override { return tilesLinkedTo(tile); }

    QStringList keys() const override { return keyNames(); }

    Result<QJsonObject> readKeys(const QJsonObject& given, const Grid& grid, QStringList& warnings) const override {
        return checkedKeys(given, grid, warnings);
    }

    QList<Setting> settings(const Level& level) const override { return levelSettings(level); }

    Level withSetting(const Level& level, const QString& name, const QVariant& value) const override {
        return withLevelSetting(level, name, value);
    }

    const FreeObjects* objects() const override { return &freeObjects(); }
};

class PlatformerRules final : public GameRules {
public:
    int newestVersion() const override { return newestRulesOf(tileTable); }

    Status canStart(const Level& level) const override {
        if (const std::optional<Problem> problem = checkStart(level, *compiledOf(level)))
            return Error{problem->message};
        return {};
    }

    Result<RunResult> play(const Level& level, const Replay& replay) const override {
        const Result<Run> run = runOf(level, replay);
        return run ? Result(resultOf(*run)) : run.error();
    }

    QString describe(const RunResult& result) const override {
        return PlatformerStrings::tr("%1 of %2 collected, %3 s")
            .arg(result.figures["collected"].toInt())
            .arg(result.figures["total"].toInt())
            .arg(result.figures["seconds"].toInt());
    }

    Medal medal(const RunResult& result, const RunResult& par) const override {
        if (!result.won())
            return Medal::None;
        // A second costs 2 points. So gold forgives half of par's time and five seconds; silver, twice par's time
        // and a coin.
        const int seconds = par.elapsedTicks / platformer::ticksPerSecond;
        const int behind = par.merit - result.merit;
        return behind <= 10 + seconds ? Medal::Gold : behind <= 100 + 4 * seconds ? Medal::Silver : Medal::Bronze;
    }

    QStringList badgesOf(const Level& level, const Replay& replay) const override {
        const Result<Run> run = runOf(level, replay);
        QStringList names;
        const QJsonArray entries = level.properties[key::collectibles].toArray();
        for (int index = 0, number = 0; run && index < entries.size(); ++index) {
            if (run->compiled().collectibles()[index].kind != Collectible::Badge)
                continue;
            ++number;
            const QString name = leftCharacters(entries[index][u"name"].toString().simplified(), maxBadgeNameLength);
            // Not translated, since profiles keep badges by name.
            if (run->isCollected(index))
                names.append(name.isEmpty() ? QString("Badge %1").arg(number) : name);
        }
        names.removeDuplicates();
        return names;
    }

private:
    Result<Run> runOf(const Level& level, const Replay& replay) const {
        if (const Status playable = checkPlayable(game(), level, replay); !playable)
            return playable.error();
        return playReplay(compiledOf(level), replay);
    }
};

class PlatformerSolver final : public GameSolver {
public:
    Solution decide(const Level& level, Budget& budget) const override { return findWin(level, budget); }

    Solution solve(const Level& level, Budget& budget) const override { return findBestWin(level, budget); }

    SolverReport study(const Level& level, const Replay& win, Budget& budget) const override {
        return game().rules->canStart(level) ? studyLevel(level, win, budget) : SolverReport();
    }

    Unreachable unreachable(const Level& level, Budget& budget) const override {
        return game().rules->canStart(level) ? findUnreachable(level, budget) : Unreachable();
    }
};

class PlatformerGenerator final : public LevelGenerator {
public:
    using LevelGenerator::LevelGenerator;

    QList<GeneratorKind> kinds() const override {
        return {{"athletic", PlatformerStrings::tr("Sky islands"),
                 PlatformerStrings::tr("Athletic physics: moving platforms, protein and a flag.")},
                {"classic", PlatformerStrings::tr("Lava cave"),
                 PlatformerStrings::tr("Classic physics: lava pits, and coins to take.")}};
    }

    Result<Level> make(const GeneratorRequest& request, const Cancellation& /*cancellation*/) const override {
        if (request.kind != "athletic" && request.kind != "classic")
            return Error{PlatformerStrings::tr("The platformer has no generator “%1”.").arg(request.kind)};
        const QSize size = request.size.value_or(game().schema->usualSize(request.difficulty));
        if (const std::optional<Problem> problem = checkSize(size))
            return Error{problem->message};
        if (size.expandedTo(smallestGenerated) != size) {
            return Error{PlatformerStrings::tr("A generated level needs a board of at least %1×%2.")
                             .arg(smallestGenerated.width())
                             .arg(smallestGenerated.height())};
        }
        const bool isClassic = request.kind == "classic";
        Level level = game().blankLevel(request.difficulty, size);
        // Not translated, so that a seed gives the same file everywhere.
        level.name = QString(isClassic ? "Lava Cave %1" : "Sky Islands %1").arg(request.seed);
        return isClassic ? lavaCave(level, request.seed) : skyIslands(level, request.seed);
    }
};

class PlatformerPreview final : public LevelPreview {
public:
    using LevelPreview::LevelPreview;

    QList<QLine> patrols(const Level& level) const override { return patrolsOf(level); }

    QList<Mover> moversAt(const Level& level, int tick) const override { return moversAtTick(level, tick); }

    std::optional<RunSnapshot> snapshotOf(const Level& level, const Replay& run, int tick) const override {
        return snapshotAtTick(level, run, tick);
    }

    Result<Level> startingAt(const Level& level, QPointF place) const override {
        const std::optional<Box> box = standingAt(*compiledOf(level), place);
        if (!box)
            return Error{PlatformerStrings::tr("Point at a place with room for the player to start from there.")};
        const Result<FreeObjects::Added> moved = freeObjects().add(level, "start", inTiles(box->centre()));
        return moved ? Result(moved->level) : moved.error();
    }

    QList<QList<QPointF>> reachFrom(const Level& level, QPointF place) const override {
        return jumpArcsFrom(level, place);
    }
};

} // namespace

const Game& game() {
    static const PlatformerSchema schema;
    static const PlatformerRules rules;
    static const PlatformerSolver solver;
    static const PlatformerAdvisor advisor(solver);
    static const PlatformerGenerator generator(schema);
    static const PlatformerPreview preview(schema);
    static const Game descriptor{
        .id = modeId,
        .title = [] { return PlatformerStrings::tr("Platformer"); },
        .traits = {.ticksPerSecond = ticksPerSecond,
                   .input = InputStyle::HeldKeys,
                   .movement = Movement::Free,
                   .campaigns = {{"athletic", [] { return PlatformerStrings::tr("Athletic"); }},
                                 {"classic", [] { return PlatformerStrings::tr("Classic"); }},
                                 {"gadgets", [] { return PlatformerStrings::tr("Gadgets"); }}},
                   .formats = {.codeNumber = 2,
                               .ownFormats = {"plan"},
                               .textFormats = {&planFormat()},
                               .jsonFormats = {&objectLevelFormat()}}},
        .schema = &schema,
        .rules = &rules,
        .solver = &solver,
        .generator = &generator,
        .preview = &preview,
        .advisor = &advisor};
    return descriptor;
}

} // namespace lc::platformer
