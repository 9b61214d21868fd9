#include "app/cli/input.h"
#include "app/cli/search_output.h"
#include "core/formats/writing.h"
#include "core/games/games.h"

namespace lc::cli {
namespace {

/// The winning run as other programs write it, under that format's name. Empty unless an option asks for it, and with
/// a warning if the run cannot be written so.
QJsonObject solutionText(const Arguments& arguments, const Level& level, const Solution& solution,
                         const QString& label) {
    const formats::SolutionFormat* format = solutionFormatOf(gameOf(level));
    if (!format || !arguments.has(format->id()) || !solution.isWinnable())
        return {};
    const Result<QString> text = format->write(level, solution.replay);
    if (!text)
        warn(label + ": " + text.message());
    return text ? QJsonObject{{format->id(), *text}} : QJsonObject();
}

QJsonObject solutionJson(const Solution& solution, qint64 milliseconds) {
    const bool won = solution.isWinnable();
    return {{"verdict", verdictId(solution.verdict)},
            {"score", won ? solution.result.score : 0},
            {"optimal", won && solution.optimal},
            {"milliseconds", milliseconds},
            {"replay", won ? replayObject(solution.replay) : QJsonValue()}};
}

void printSolution(const Game& game, const Solution& solution, const QString& label) {
    if (solution.verdict == Verdict::Unwinnable) {
        printLine(CliStrings::tr("%1: unwinnable. %2").arg(label, solution.reason));
    } else if (solution.verdict == Verdict::Unknown) {
        printLine(CliStrings::tr("%1: unknown. The search ended without an answer; try more --seconds.").arg(label));
    } else {
        const QString line = solution.optimal ? CliStrings::tr("%1: winnable, best possible score %2 (%3)")
                                              : CliStrings::tr("%1: winnable, best score found %2 (%3)");
        printLine(line.arg(label, QString::number(solution.result.score), game.rules->describe(solution.result)));
        printBytes("  ");
        printJson(replayObject(solution.replay));
    }
}

Exit runSolve(const Arguments& arguments) {
    return searchEachLevel(arguments,
                           [&](const Level& level, const QString& label, Budget& budget, const QElapsedTimer& timer) {
                               const Solution solution = gameOf(level).solver->solve(level, budget);
                               const qint64 milliseconds = timer.elapsed();
                               const QJsonObject text = solutionText(arguments, level, solution, label);
                               if (arguments.wantsJson()) {
                                   printJson(formats::merged(solutionJson(solution, milliseconds), text));
                                   return;
                               }
                               printSolution(gameOf(level), solution, label);
                               for (const QString& name : text.keys())
                                   printLine(QString("  %1: %2").arg(name.toUpper(), text[name].toString()));
                           });
}

} // namespace

Command solveCommand() {
    QList<QCommandLineOption> options{secondsOption(), tileOption()};
    for (const Game* game : levelGames()) {
        if (const formats::SolutionFormat* format = solutionFormatOf(*game))
            options.append({format->id(), CliStrings::tr("Also give each run as %1.").arg(format->id().toUpper())});
    }
    return {"solve",
            {"FILE..."},
            CliStrings::tr("Say whether each level can be won, with the best run found."),
            options,
            runSolve};
}

} // namespace lc::cli
