#include "core/games/puzzle/puzzle_game.h"

#include "core/formats/parsing/fields.h"
#include "core/formats/parsing/messages.h"
#include "core/games/puzzle/advisor/puzzle_advisor.h"
#include "core/games/puzzle/checks.h"
#include "core/games/puzzle/formats/slc.h"
#include "core/games/puzzle/formats/xsb.h"
#include "core/games/puzzle/generators.h"
#include "core/games/puzzle/mechanics_level.h"
#include "core/games/puzzle/module_texts.h"
#include "core/games/puzzle/preview.h"
#include "core/games/puzzle/rules_adapter.h"
#include "core/games/puzzle/solver_adapter.h"
#include "core/games/puzzle/surprise.h"
#include "core/games/puzzle/worlds.h"

#include <QJsonArray>

#include <cmath>

namespace lc::puzzle {
namespace {

/// Points of merit below par. Gold forgives two moves or five seconds; silver, a coin besides.
constexpr int goldMargin = 10;
constexpr int silverMargin = goldMargin + Score::perCoin;

class PuzzleSchema final : public LevelSchema {
public:
    const QList<TileKind>& tiles() const override {
        static const QList<TileKind> kinds = tileKindsOf(tileTable, "Puzzle");
        return kinds;
    }

    QSize usualSize(Difficulty difficulty) const override { return {usualSide(difficulty), usualSide(difficulty)}; }

    Difficulty difficultyOfSize(QSize size) const override { return difficultyFor(size); }

    QList<Problem> check(const Level& level) const override { return checkLevel(level); }

    QList<Problem> hints(const Level& level) const override { return hintsFor(level.grid); }

    QList<Tile> linkedTiles(Tile tile) const override { return tilesLinkedTo(tile); }

    QStringList keys() const override { return {previewKey}; }

    Result<QJsonObject> readKeys(const QJsonObject& given, const Grid& /*grid*/, QStringList& warnings) const override {
        const QJsonValue value = given.value(previewKey);
        const std::optional<double> seconds = value.isUndefined() ? usualPreview : formats::looseNumber(value);
        if (!seconds)
            return Error{PuzzleStrings::tr("“%1” must be a number, but is “%2”.")
                             .arg(previewKey, formats::excerptOfValue(value))};
        const int used = static_cast<int>(std::clamp<double>(std::floor(*seconds), shortestPreview, longestPreview));
        if (used != *seconds) {
            warnings.append(PuzzleStrings::tr("“%1” must be a whole number from %2 to %3, so %4 was read as %5.")
                                .arg(previewKey, QString::number(shortestPreview), QString::number(longestPreview),
                                     QString::number(*seconds), QString::number(used)));
        }
        return QJsonObject{{previewKey, used}};
    }

    QList<Setting> settings(const Level& level) const override {
        return {{.key = previewKey,
                 .title = PuzzleStrings::tr("Bomb preview"),
                 .tip = PuzzleStrings::tr("How long the bombs are shown. A shorter look multiplies the score by more."),
                 .value = level.properties[previewKey].toDouble(),
                 .unit = PuzzleStrings::tr(" s", "seconds, after a number"),
                 .minimum = shortestPreview,
                 .maximum = longestPreview}};
    }

    Level withSetting(const Level& level, const QString& key, const QVariant& value) const override {
        Level changed = level;
        if (key == previewKey)
            changed.properties.insert(key, std::clamp(value.toInt(), shortestPreview, longestPreview));
        return changed;
    }
};

class PuzzleRules final : public GameRules {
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
        return resultOfReplay(boardOf(level), replay);
    }

    QJsonObject positionsAfter(const Level& level, const Replay& replay) const override {
        const Checked<Run> run = playReplay(boardOf(level), plainReplay(replay));
        if (!run)
            return {};
        QJsonArray crates;
        for (const int crate : run->crates())
            crates.append(QJsonArray{run->board().pointOf(crate).x(), run->board().pointOf(crate).y()});
        return {{"x", run->hero().x()}, {"y", run->hero().y()}, {"crates", crates}};
    }

    QString describe(const RunResult& result) const override {
        return PuzzleStrings::tr("%1, %2, %3 s")
            .arg(PuzzleStrings::tr("%n move(s)", nullptr, result.figures["moves"].toInt()),
                 PuzzleStrings::tr("%n coin(s)", nullptr, result.figures["coins"].toInt()))
            .arg(result.figures["seconds"].toInt());
    }

    Medal medal(const RunResult& result, const RunResult& par) const override {
        if (!result.won())
            return Medal::None;
        const int behind = par.merit - result.merit;
        return behind <= goldMargin ? Medal::Gold : behind <= silverMargin ? Medal::Silver : Medal::Bronze;
    }
};

class PuzzleSolver final : public GameSolver {
public:
    Solution decide(const Level& level, Budget& budget) const override {
        const std::optional<Solution> obvious = verdictWithoutSearch(level.grid);
        return obvious ? *obvious : findWin(level, 1, budget);
    }

    Solution solve(const Level& level, Budget& budget) const override {
        const std::optional<Solution> obvious = verdictWithoutSearch(level.grid);
        return obvious ? *obvious : findBestWin(level, 1, budget);
    }

    SolverReport study(const Level& level, const Replay& win, Budget& budget) const override {
        return game().rules->canStart(level) ? studyLevel(level, win, budget) : SolverReport();
    }

    Unreachable unreachable(const Level& level, Budget& budget) const override {
        return game().rules->canStart(level) ? findUnreachable(level, budget) : Unreachable();
    }
};

class PuzzleGenerator final : public LevelGenerator {
public:
    using LevelGenerator::LevelGenerator;

    QList<GeneratorKind> kinds() const override {
        return {{"starter", PuzzleStrings::tr("Starter"),
                 PuzzleStrings::tr("A room with a start, an exit and some coins.")},
                {"maze", PuzzleStrings::tr("Maze"), PuzzleStrings::tr("One winding way from the start to the exit.")},
                mechanicsKind(),
                {"surprise", PuzzleStrings::tr("Surprise me"), PuzzleStrings::tr("A whole puzzle, proved winnable.")}};
    }

    Result<Level> make(const GeneratorRequest& request, const Cancellation& cancellation) const override {
        if (request.kind == "mechanics")
            return mechanicsLevel(request, cancellation);
        const QSize size = request.size.value_or(game().schema->usualSize(request.difficulty));
        if (const std::optional<Problem> problem = checkSize(size, request.difficulty))
            return Error{problem->message};
        Level level = game().blankLevel(request.difficulty, size);
        // Names are not translated, so that a seed gives the same file everywhere.
        if (request.kind == "starter") {
            level.name = QString("Starter %1").arg(request.seed);
            level.grid = starterGrid(size, request.seed);
            return level;
        }
        if (request.kind == "maze") {
            level.name = QString("Maze %1").arg(request.seed);
            level.grid = mazeGrid(size, request.seed);
            return level;
        }
        if (request.kind != "surprise")
            return Error{PuzzleStrings::tr("The puzzle has no generator “%1”.").arg(request.kind)};

        if (std::min(size.width(), size.height()) < minSurpriseSide ||
            std::max(size.width(), size.height()) > maxSurpriseSide) {
            return Error{PuzzleStrings::tr("A surprise needs a board from %1 to %2 a side.")
                             .arg(minSurpriseSide)
                             .arg(maxSurpriseSide)};
        }
        level.name = QString("Surprise %1").arg(request.seed);
        if (std::optional<Level> surprise = surpriseLevel(level, request.seed, cancellation))
            return *surprise;
        return Error{PuzzleStrings::tr("This seed gave no good puzzle at this size. Try another.")};
    }
};

} // namespace

const Game& game() {
    static const PuzzleSchema schema;
    static const PuzzleRules rules;
    static const PuzzleSolver solver;
    static const PuzzleGenerator generator(schema);
    static const PuzzlePreview preview(schema);
    static const PuzzleAdvisor advisor(solver);
    static const Game descriptor{.id = modeId,
                                 .title = [] { return PuzzleStrings::tr("Puzzle"); },
                                 .traits = {.ticksPerSecond = ticksPerSecond,
                                            .hasPacedPar = true,
                                            .daily = DailyLevelTraits{"surprise", "Daily ", "",
                                                                      [] { return PuzzleStrings::tr("Daily puzzle"); }},
                                            .campaigns = worlds(),
                                            .formats = {.codeNumber = 1,
                                                        .numberKeys = {previewKey},
                                                        .ownFormats = {"webcode", "xsb", "slc"},
                                                        .textFormats = {&slcFormat(), &xsbFormat()},
                                                        .webEditorTexts = moduleTexts(),
                                                        .webEditorContext = "Puzzle"}},
                                 .schema = &schema,
                                 .rules = &rules,
                                 .solver = &solver,
                                 .generator = &generator,
                                 .preview = &preview,
                                 .advisor = &advisor};
    return descriptor;
}

} // namespace lc::puzzle
