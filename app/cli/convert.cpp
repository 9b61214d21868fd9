#include "app/cli/destination.h"
#include "app/cli/input.h"

namespace lc::cli {
namespace {

Exit runConvert(const Arguments& arguments) {
    const Result<Destination> destination = Destination::from(arguments);
    if (!destination)
        return fail(destination.message());
    const QString path = arguments.operand(0);
    const bool picksOne = arguments.has("index");
    const Result<ReadContents> reading = picksOne ? readLevelByIndex(arguments, path) : readLevels(arguments, path);
    if (!reading)
        return fail(reading.message());
    if (!reading->solutions.isEmpty())
        warn(aboutInput(path, CliStrings::tr("The solutions beside the levels were left out.")));
    const QList<Level>& levels = reading->levels;
    if (formatKind(destination->format).holdsPacks && (reading->format == Format::Pack || levels.size() > 1))
        return destination->write(reading->format == Format::Pack ? reading->packName : levels.first().name, levels);
    if (levels.size() > 1) {
        const QString advice =
            CliStrings::tr("There are %1 levels. Pick one with --index, or keep all with --to pack.");
        return fail(aboutInput(path, advice.arg(levels.size())));
    }
    return destination->write(levels.first());
}

} // namespace

Command convertCommand() {
    QList<QCommandLineOption> options = Destination::commandOptions();
    options.append(indexOption());
    options.append(tileOption());
    return {"convert", {"IN", "OUT"}, CliStrings::tr("Write a level in another format."), options, runConvert};
}

} // namespace lc::cli
