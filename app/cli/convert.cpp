#include "app/cli/destination.h"
#include "app/cli/input.h"

namespace lc::cli {
namespace {

Exit runConvert(const Arguments& arguments) {
    const Result<Destination> destination = Destination::from(arguments);
    if (!destination)
        return fail(destination.message());
    const QString path = arguments.operand(0);
    if (arguments.has("index")) {
        const Result<Level> level = readLevelByIndex(arguments, path);
        return level ? destination->write(*level) : fail(level.message());
    }
    const Result<ReadContents> reading = readLevels(arguments, path);
    if (!reading)
        return fail(reading.message());
    const QList<Level>& levels = reading->levels;
    if (destination->format == Format::Pack)
        return destination->write(
            checkedPack(reading->format == Format::Pack ? reading->packName : levels.first().name, levels));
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
    options.append({"index", CliStrings::tr("Take the Nth of several levels, from 1."), "N"});
    options.append(tileOption());
    return {"convert", {"IN", "OUT"}, CliStrings::tr("Write a level in another format."), options, runConvert};
}

} // namespace lc::cli
