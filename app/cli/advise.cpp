#include "core/advice/advise.h"

#include "app/cli/input.h"
#include "app/cli/search_output.h"
#include "core/advice/edits.h"
#include "core/formats/writing.h"
#include "core/games/games.h"

#include <QJsonDocument>

namespace lc::cli {
namespace {

constexpr qsizetype suggestionsPrinted = 5;
constexpr qsizetype adviceCellsPrinted = 6;

QJsonArray suggestionsJson(const Level& level, const QList<Suggestion>& suggestions) {
    const QList<TileKind>& tiles = gameOf(level).schema->tiles();
    QJsonArray array;
    for (const Suggestion& suggestion : suggestions) {
        QJsonArray cells;
        for (const auto& [cell, tile] : suggestion.cells)
            cells.append(QJsonArray{cell.x(), cell.y(), tiles[tile].id});
        QJsonObject object{{"title", suggestion.title},
                           {"cells", cells},
                           {"moves", suggestion.win.length},
                           {"optimal", suggestion.win.isShortest},
                           {"replay", replayObject(suggestion.win.replay)}};
        // Cells cannot say what becomes of an object or a setting.
        if (suggestion.level.properties != level.properties)
            object.insert("level", QJsonDocument::fromJson(levelJson(suggestion.level)).object());
        array.append(object);
    }
    return array;
}

QJsonValue shortcutJson(const Level& level, const std::optional<Shortcut>& shortcut) {
    if (!shortcut)
        return {};
    return QJsonObject{{"message", shortcut->message},
                       {"skipped", cellsJson(shortcut->skipped)},
                       {"remedies", suggestionsJson(level, shortcut->remedies)}};
}

QJsonObject adviceJson(const Level& level, const Advice& advice, qint64 milliseconds) {
    const std::optional<ShownRun>& win = advice.shortest;
    const bool isLost = advice.solution.verdict == Verdict::Unwinnable;
    return {{"verdict", verdictId(advice.solution.verdict)},
            {"reason", isLost ? advice.solution.reason : QJsonValue()},
            {"cells", cellsJson(isLost ? advice.solution.cells : QList<QPoint>())},
            {"moves", win ? win->length : QJsonValue()},
            {"optimal", win && win->isShortest},
            {"replay", win ? replayObject(win->replay) : QJsonValue()},
            {"idle", cellsJson(advice.idle)},
            {"repairs", suggestionsJson(level, advice.repairs)},
            {"harder", suggestionsJson(level, advice.harder)},
            {"easier", suggestionsJson(level, advice.easier)},
            {"shortcut", shortcutJson(level, advice.shortcut)},
            {"deadEnds", cellsJson(advice.deadEnds)},
            {"complete", advice.isComplete},
            {"milliseconds", milliseconds}};
}

void printSuggestions(const Game& game, const QString& heading, const QList<Suggestion>& suggestions) {
    if (!suggestions.isEmpty())
        printLine("  " + heading);
    for (const Suggestion& suggestion : suggestions.mid(0, suggestionsPrinted)) {
        const QList<QPoint> cells = advice::cellsTouchedBy({.cells = suggestion.cells, .places = suggestion.places});
        printLine(QString("    %1%2: %3")
                      .arg(suggestion.title, cellsInBrackets(cells, adviceCellsPrinted),
                           game.advisor->describeLength(suggestion.win.length)));
    }
    if (suggestions.size() > suggestionsPrinted)
        printLine("    " + CliStrings::tr("%1 more").arg(suggestions.size() - suggestionsPrinted));
}

QString headlineOf(const Game& game, const Advice& advice, const QString& label) {
    if (advice.shortest) {
        const QString line = advice.shortest->isShortest ? CliStrings::tr("%1: winnable in %2, and no fewer")
                                                         : CliStrings::tr("%1: winnable in %2, not proved the fewest");
        return line.arg(label, game.advisor->describeLength(advice.shortest->length));
    }
    if (advice.solution.verdict == Verdict::Unwinnable) {
        return CliStrings::tr("%1: unwinnable. %2").arg(label, advice.solution.reason) +
               cellsInBrackets(advice.solution.cells);
    }
    return CliStrings::tr("%1: unknown. The search ended without an answer; try more --seconds.").arg(label);
}

void printAdvice(const Game& game, const Advice& advice, const QString& label) {
    const auto printCells = [](const QString& text, const QList<QPoint>& cells) {
        if (!cells.isEmpty())
            printLine("  " + text + cellsInBrackets(cells, adviceCellsPrinted));
    };
    printLine(headlineOf(game, advice, label));
    printSuggestions(game, CliStrings::tr("To repair it:"), advice.repairs);
    if (advice.shortcut) {
        printLine("  " + advice.shortcut->message);
        printSuggestions(game, CliStrings::tr("To close the shortcut:"), advice.shortcut->remedies);
    }
    printCells(CliStrings::tr("No part is played by %n piece(s)", nullptr, static_cast<int>(advice.idle.size())),
               advice.idle);
    printSuggestions(game, CliStrings::tr("To make it harder:"), advice.harder);
    printSuggestions(game, CliStrings::tr("To make it easier:"), advice.easier);
    printCells(
        CliStrings::tr("From %n place(s) it can no longer be won", nullptr, static_cast<int>(advice.deadEnds.size())),
        advice.deadEnds);
    if (!advice.isComplete && advice.solution.verdict != Verdict::Unknown)
        printLine("  " + CliStrings::tr("The search was cut short, so there may be more to say."));
}

Exit runAdvise(const Arguments& arguments) {
    return searchEachLevel(arguments,
                           [&](const Level& level, const QString& label, Budget& budget, const QElapsedTimer& timer) {
                               const Game& game = gameOf(level);
                               Solution verdict;
                               budget.lendMost([&](Budget& part) { verdict = game.solver->decide(level, part); });
                               const Advice advice = advise(game, level, verdict, budget);
                               if (arguments.wantsJson())
                                   printJson(adviceJson(level, advice, timer.elapsed()));
                               else
                                   printAdvice(game, advice, label);
                           });
}

} // namespace

Command adviseCommand() {
    return {"advise",
            {"FILE..."},
            CliStrings::tr("Say how to repair each level, or how to make it better."),
            {secondsOption(), tileOption()},
            runAdvise};
}

} // namespace lc::cli
