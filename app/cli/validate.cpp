#include "app/cli/input.h"
#include "core/games/games.h"
#include "core/level/validation.h"

#include <QJsonArray>

namespace lc::cli {
namespace {

QJsonObject validationJson(const Validation& validation) {
    QJsonArray problems;
    for (const Problem& problem : validation.problems) {
        QJsonArray cells;
        for (const QPoint cell : problem.cells)
            cells.append(QJsonArray{cell.x(), cell.y()});
        problems.append(QJsonObject{{"code", problem.code}, {"message", problem.message}, {"cells", cells}});
    }
    return {{"valid", validation.isValid()}, {"problems", problems}};
}

void printProblem(const Problem& problem) {
    constexpr qsizetype cellsShown = 3;
    QStringList places;
    for (const QPoint cell : problem.cells.mid(0, cellsShown))
        places.append(CliStrings::tr("row %1, column %2").arg(cell.y() + 1).arg(cell.x() + 1));
    if (const auto more = static_cast<int>(problem.cells.size() - cellsShown); more > 0)
        places.append(CliStrings::tr("%1 more").arg(more));
    const QString where = places.isEmpty() ? QString() : QString(" (%1)").arg(places.join("; "));
    printLine(QString("  %1: %2%3").arg(problem.code, problem.message, where));
}

Exit runValidate(const Arguments& arguments) {
    return forEachLevel(arguments, [&](const Level& level, const QString& label) {
        const Validation validation = validate(gameOf(level), level);
        if (arguments.wantsJson()) {
            printJson(validationJson(validation));
        } else {
            printLine(
                (validation.isValid() ? CliStrings::tr("%1: valid") : CliStrings::tr("%1: not valid")).arg(label));
            for (const Problem& problem : validation.problems)
                printProblem(problem);
        }
        return validation.isValid() ? Exit::Done : Exit::FoundProblem;
    });
}

} // namespace

Command validateCommand() {
    return {"validate", {"FILE..."}, CliStrings::tr("List the problems of each level."), {tileOption()}, runValidate};
}

} // namespace lc::cli
