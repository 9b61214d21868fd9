#include "app/cli/destination.h"
#include "app/cli/input.h"
#include "core/formats/json/board_levels.h"

namespace lc::cli {
namespace {

/// The runs that the input holds, by the place of their level.
QMap<qsizetype, Replay> proofsIn(const ReadContents& reading) {
    QMap<qsizetype, Replay> proofs;
    if (reading.replay)
        proofs.insert(0, reading.replayOn(reading.levels.first()));
    for (const auto& [place, text] : reading.solutions.asKeyValueRange()) {
        const Result<ReadContents> solution = readText(text);
        if (const Result<Level> level = reading.levelAt(place); level && solution)
            proofs.insert(place - std::distance(reading.unread.begin(), reading.unread.lowerBound(place)),
                          solution->replayOn(*level));
    }
    return proofs;
}

Exit runConvert(const Arguments& arguments) {
    const Result<Destination> destination = Destination::from(arguments);
    if (!destination)
        return fail(destination.message());
    const QString path = arguments.operand(0);
    const bool picksOne = arguments.has("index");
    const Result<ReadContents> reading = picksOne ? readLevelByIndex(arguments, path) : readLevels(arguments, path);
    if (!reading)
        return fail(reading.message());
    const FormatKind kind = formatKind(destination->format);
    if (!reading->solutions.isEmpty() && !kind.playsBoards)
        warn(aboutInput(path, CliStrings::tr("The solutions beside the levels were left out.")));
    if (reading->packDetails != PackDetails() && !kind.playsBoards && kind.format != Format::Pack)
        warn(aboutInput(path, CliStrings::tr("The pack’s author, texts and theme were left out.")));
    const QList<Level>& levels = reading->levels;
    Pack pack = reading->pack();
    if (reading->format != Format::Pack)
        pack.name = levels.size() > 1 ? levels.first().name : QString();
    if (kind.holdsPacks && (reading->format == Format::Pack || levels.size() > 1 || kind.playsBoards))
        return destination->write(pack, proofsIn(*reading));
    if (levels.size() > 1) {
        const QString advice =
            CliStrings::tr("There are %1 levels. Pick one with --index, or keep all with --to pack.");
        return fail(aboutInput(path, advice.arg(levels.size())));
    }
    // From a board's own JSON to JSON is the way to get the level that it opens as.
    const bool opensBoard = kind.format == Format::Json && !picksOne && formats::isBoardFile(*reading);
    const bool holdsBoards = kind.format == Format::Json || kind.format == Format::Code || kind.format == Format::Pack;
    return destination->write((holdsBoards && !opensBoard ? formats::levelsWithBoards(pack) : levels).first());
}

} // namespace

Command convertCommand() {
    QList<QCommandLineOption> options = Destination::commandOptions();
    options.append(indexOption());
    options.append(tileOption());
    return {"convert", {"IN", "OUT"}, CliStrings::tr("Write a level in another format."), options, runConvert};
}

} // namespace lc::cli
