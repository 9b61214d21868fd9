#include "app/cli/input.h"
#include "app/cli/search_output.h"
#include "core/games/games.h"
#include "core/level/validation.h"

namespace lc::cli {
namespace {

QJsonObject validationJson(const Validation& validation) {
    QJsonArray problems;
    for (const Problem& problem : validation.problems) {
        problems.append(
            QJsonObject{{"code", problem.code}, {"message", problem.message}, {"cells", cellsJson(problem.cells)}});
    }
    return {{"valid", validation.isValid()}, {"problems", problems}};
}

void printProblem(const Problem& problem) {
    printLine(QString("  %1: %2%3").arg(problem.code, problem.message, cellsInBrackets(problem.cells)));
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
