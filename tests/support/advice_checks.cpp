#include "tests/support/advice_checks.h"

#include "core/advice/advise.h"
#include "core/games/games.h"
#include "core/level/game_advisor.h"

#include <QJsonArray>

namespace lc::test {

Advice adviceOn(const Level& level, Budget budget) {
    const Game& game = gameOf(level);
    Solution verdict;
    budget.lendMost([&](Budget& part) { verdict = game.solver->decide(level, part); });
    return advise(game, level, verdict, budget);
}

QString flawOf(const Level& original, const Suggestion& suggestion) {
    const Game& game = gameOf(original);
    const Level& level = suggestion.level;
    Grid grid = original.grid;
    for (const auto& [cell, tile] : suggestion.cells)
        grid.set(cell, tile);
    if (grid != level.grid || level == original || suggestion.title.isEmpty())
        return "it has no title, changes nothing, or changes other cells than it says";
    QStringList warnings;
    if (level.rules != game.schema->rulesNeeded(grid) ||
        game.schema->readKeys(level.properties, grid, warnings).valueOr({}) != level.properties)
        return suggestion.title + ": its rules number or its keys are wrong";
    if (game.schema->check(level).size() > game.schema->check(original).size())
        return suggestion.title + ": it brings a problem";
    const Result<RunResult> result = game.rules->play(level, suggestion.win.replay);
    if (!result || !result->won() || game.advisor->lengthOf(*result) != suggestion.win.length)
        return suggestion.title + ": its replay does not win as it says";
    return suggestion.win.route.isEmpty() && suggestion.win.trail.isEmpty() ? suggestion.title + ": it shows no way"
                                                                            : QString();
}

QString flawOf(const Level& original, const Advice& advice) {
    const QList<Suggestion> remedies = advice.shortcut ? advice.shortcut->remedies : QList<Suggestion>();
    for (const Suggestion& suggestion : advice.repairs + advice.harder + advice.easier + remedies) {
        if (QString flaw = flawOf(original, suggestion); !flaw.isEmpty())
            return flaw;
    }
    return {};
}

QString mismatchOf(const Advice& advice, const QJsonObject& expected) {
    const auto cellsUnder = [&](const char* key) {
        QSet<QPoint> cells;
        for (const QJsonValue cell : expected[key].toArray())
            cells.insert({cell[0].toInt(), cell[1].toInt()});
        return cells;
    };
    if (!advice.isComplete)
        return "it is not complete";
    if (expected["moves"].isNull()) {
        QSet<QPoint> emptied;
        for (const Suggestion& repair : advice.repairs) {
            if (repair.cells.size() == 1 && repair.cells.first().tile == emptyTile)
                emptied.insert(repair.cells.first().cell);
        }
        const bool isRight =
            !advice.shortest && emptied == cellsUnder("repairsByEmptying") && advice.repairs.value(0).cells.size() == 1;
        return isRight ? QString() : "its repairs are others";
    }
    if (!advice.shortest || !advice.shortest->isShortest || expected["moves"] != advice.shortest->length)
        return "its fewest moves are others";
    if (QSet<QPoint>(advice.idle.begin(), advice.idle.end()) != cellsUnder("idle"))
        return "its idle cells are others";
    const int hardest = advice.harder.isEmpty() ? advice.shortest->length : advice.harder.first().win.length;
    return hardest >= expected["mostWithOneWall"].toInt() ? QString() : "one wall makes it harder";
}

} // namespace lc::test
