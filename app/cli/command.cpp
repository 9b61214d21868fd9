#include "app/cli/command.h"

namespace lc::cli {
namespace {

bool takesOperands(const QStringList& operands, qsizetype count) {
    const auto fewest = std::count_if(operands.begin(), operands.end(),
                                      [](const QString& operand) { return !operand.startsWith('['); });
    const bool repeats = !operands.isEmpty() && operands.last().endsWith("...");
    return count >= fewest && (repeats || count <= operands.size());
}

} // namespace

Result<qint64> Arguments::wholeNumber(const QString& option, qint64 minimum, qint64 maximum) const {
    bool isNumber = false;
    const qint64 number = text(option).toLongLong(&isNumber);
    if (isNumber && number >= minimum && number <= maximum)
        return number;
    return wrongValue(option, CliStrings::tr("a whole number from %1 to %2").arg(minimum).arg(maximum));
}

Error Arguments::wrongValue(const QString& option, const QString& expected) const {
    return {CliStrings::tr("--%1 must be %2, not “%3”.").arg(option, expected, text(option))};
}

QString Command::usage() const {
    return (QStringList(name) + operands).join(' ');
}

Exit Command::invoke(const QStringList& words) const {
    QCommandLineParser parser;
    parser.setApplicationDescription(summary);
    parser.addOptions(options);
    parser.addOption({"json", CliStrings::tr("Print one JSON object a line.")});
    parser.addOption({QStringList{"h", "help"}, CliStrings::tr("Show this help.")});
    const QString program = QCoreApplication::applicationName();
    const QString usageLine = CliStrings::tr("Usage: %1 %2 [options]").arg(program, usage());

    if (!parser.parse(QStringList(program) + words))
        return fail(parser.errorText() + '\n' + usageLine);
    if (parser.isSet("help")) {
        // Qt's own first line knows nothing of commands.
        printBytes((usageLine + '\n' + parser.helpText().section('\n', 1)).toUtf8());
        return Exit::Done;
    }
    const Arguments arguments(parser);
    if (!takesOperands(operands, arguments.operands().size()))
        return fail(CliStrings::tr("Wrong number of arguments.") + '\n' + usageLine);
    return run(arguments);
}

} // namespace lc::cli
