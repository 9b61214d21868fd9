#include "core/advice/edits.h"

#include "core/level/limits.h"

namespace lc::advice {
namespace {

/// The rules cannot be stopped while they play. So a win that was found as the budget ended is played only if that is
/// brief, and hours among thousands of moving things never are.
constexpr qint64 briefPlaySteps = 1'000'000;
constexpr qint64 longestPlaySteps = 30'000'000;

} // namespace

std::optional<Level> applyEdit(const Game& game, const Level& level, const Edit& edit, Budget& budget) {
    // Copying, checking and laying out a board each take time for all its cells.
    budget.spend(64 + level.grid.cellCount());
    const LevelSchema& schema = *game.schema;
    Level edited = level;
    for (const auto& [cell, tile] : edit.cells) {
        if (!level.grid.contains(cell) || tile >= schema.tiles().size())
            return std::nullopt;
        edited.grid.set(cell, tile);
    }
    QStringList warnings;
    const Result<QJsonObject> keys = schema.readKeys(edit.properties.value_or(level.properties), edited.grid, warnings);
    if (!keys || schema.movingThings(edited.grid) > limits::maxMovingThings)
        return std::nullopt;
    if (edited.grid == level.grid && (!edit.properties || *keys == level.properties))
        return std::nullopt;
    edited.properties = *keys;
    edited.rules = schema.rulesNeeded(edited.grid);
    return edited;
}

bool hasNoNewProblem(const QList<Problem>& problems, const QList<Problem>& known) {
    return std::ranges::all_of(problems, [&](const Problem& problem) {
        return std::ranges::any_of(known, [&](const Problem& old) { return old.code == problem.code; });
    });
}

Edit combineEdits(const Level& level, const QList<Edit>& edits) {
    Edit all;
    QStringList titles;
    for (const Edit& edit : edits) {
        for (const CellChange& change : edit.cells) {
            all.cells.removeIf([&](const CellChange& earlier) { return earlier.cell == change.cell; });
            if (level.grid.at(change.cell) != change.tile)
                all.cells.append(change);
        }
        if (edit.properties)
            all.properties = edit.properties;
        all.places += edit.places;
        all.cost += edit.cost;
        titles.append(edit.title);
    }
    titles.removeDuplicates();
    all.title = titles.join(" + ");
    return all;
}

void dropNeedlessEdits(QList<Edit>& edits, const std::function<bool(const QList<Edit>&)>& stillWorks) {
    for (qsizetype at = 0; at < edits.size() && edits.size() > 1;) {
        QList<Edit> fewer = edits;
        fewer.removeAt(at);
        if (!edits[at].properties && stillWorks(fewer))
            edits = fewer;
        else
            ++at;
    }
}

int sizeOf(const Edit& edit) {
    return static_cast<int>(edit.cells.size()) + int{edit.properties.has_value()};
}

QList<QPoint> cellsTouchedBy(const Edit& edit) {
    QList<QPoint> cells;
    for (const CellChange& change : edit.cells)
        cells.append(change.cell);
    for (const QPoint place : edit.places) {
        if (!cells.contains(place))
            cells.append(place);
    }
    return cells;
}

std::optional<ShownRun> playToWin(const Game& game, const Level& level, Replay replay, Budget& budget) {
    replay.mode = level.mode;
    replay.rules = level.rules;
    const qint64 steps = qint64{replay.lastTick()} * (1 + game.schema->movingThings(level.grid) / 8);
    if (steps > longestPlaySteps || (!budget.spend(level.grid.cellCount() + steps) && steps > briefPlaySteps))
        return std::nullopt;
    const Result<RunResult> result = game.rules->play(level, replay);
    if (!result || !result->won())
        return std::nullopt;
    return ShownRun{.replay = replay, .result = *result, .length = game.advisor->lengthOf(*result)};
}

std::optional<ShownRun> playToWin(const Game& game, const Level& level, const Solution& solution, Budget& budget) {
    std::optional<ShownRun> win =
        solution.isWinnable() ? playToWin(game, level, solution.replay, budget) : std::nullopt;
    if (win)
        win->isShortest = solution.optimal;
    return win;
}

Suggestion suggestionOf(const Game& game, const Level& original, const Edit& edit, const Level& edited, ShownRun win) {
    game.advisor->trace(edited, win);
    return {.level = edited,
            .cells = combineEdits(original, {edit}).cells,
            .title = edit.title,
            .win = std::move(win),
            .places = edit.places};
}

} // namespace lc::advice
