#include "app/cli/destination.h"
#include "app/cli/input.h"
#include "core/formats/json/board_levels.h"
#include "core/library/data_folder.h"
#include "core/library/library_store.h"

#include <QDir>
#include <QTemporaryDir>

namespace lc::cli {
namespace {

/// Gives a command the open library.
auto withLibrary(Exit (*run)(LibraryStore&, const Arguments&)) {
    return [run](const Arguments& arguments) {
        LibraryStore library;
        const Status opened = library.open(dataFolder());
        return opened ? run(library, arguments) : fail(opened.message());
    };
}

void printEntry(const Arguments& arguments, const QString& id, const QString& name, const QString& mode) {
    if (arguments.wantsJson())
        printJson({{"id", id}, {"name", name}, {"mode", mode}});
    else
        printLine(QString("%1  %2  %3").arg(id, mode, name));
}

Exit runList(LibraryStore& library, const Arguments& arguments) {
    const Result<QList<LevelEntry>> entries = library.levels().list();
    if (!entries)
        return fail(entries.message());
    for (const LevelEntry& entry : *entries) {
        if (entry.origin == Origin::Own || arguments.has("all"))
            printEntry(arguments, entry.id, entry.name, entry.mode);
    }
    return Exit::Done;
}

Exit importOne(LibraryStore& library, const Arguments& arguments, const QString& path) {
    const Result<ReadContents> reading = readLevels(arguments, path);
    if (!reading)
        return fail(reading.message());
    QString packName = reading->packName;
    if (packName.isEmpty() && reading->format == Format::Pack)
        packName = path == standardStream ? "Imported Levels" : QFileInfo(path).completeBaseName();
    const Result<QStringList> ids =
        library.levels().import({packName, formats::levelsToOpen(*reading), reading->packDetails});
    if (!ids)
        return fail(aboutInput(path, ids.message()));
    for (qsizetype index = 0; index < ids->size(); ++index)
        printEntry(arguments, ids->at(index), reading->levels[index].name, reading->levels[index].mode);
    return Exit::Done;
}

Exit runImport(LibraryStore& library, const Arguments& arguments) {
    if (const Result<TileMeanings> meanings = tileMeanings(arguments); !meanings)
        return fail(meanings.message());
    Exit worst = Exit::Done;
    for (const QString& path : arguments.operands())
        worst = std::max(worst, importOne(library, arguments, path));
    return worst;
}

Exit runExport(LibraryStore& library, const Arguments& arguments) {
    Result<Destination> destination = Destination::from(arguments);
    if (!destination)
        return fail(destination.message());
    const Result<StoredLevel> stored = library.levels().load(arguments.operand(0));
    if (!stored)
        return fail(stored.message());
    if (const std::optional<Replay> proof = library.revisions().find(stored->entry.revision).valueOr({}).proof)
        destination->options.proofs.insert(0, *proof);
    return destination->write(stored->level);
}

/// SQLite needs a real file, so a backup in a pipe passes through one.
Exit runBackup(LibraryStore& library, const Arguments& arguments) {
    const bool isPiped = arguments.operand(0) == standardStream;
    const QTemporaryDir folder;
    if (isPiped && !folder.isValid())
        return fail(folder.errorString());
    QFile file(isPiped ? folder.filePath("backup") : arguments.operand(0));
    if (const Status written = library.backUp(file.fileName()); !written)
        return fail(written.message());
    if (isPiped) {
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (file.error() != QFile::NoError)
            return fail(file.errorString());
        printBytes(bytes);
    }
    return Exit::Done;
}

Exit runRestore(const Arguments& arguments) {
    const bool isPiped = arguments.operand(0) == standardStream;
    const QTemporaryDir folder;
    const QString path = isPiped ? folder.filePath("standard input") : arguments.operand(0);
    if (const Status copied = isPiped ? copyStandardInput(path) : Status(); !copied)
        return fail(copied.message());

    LibraryStore library;
    // A library that does not open is what a backup is for.
    if (const Status opened = library.open(dataFolder()); !opened)
        warn(opened.message());
    const Result<QString> kept = library.restore(path);
    if (!kept)
        return fail(kept.message());
    if (!kept->isEmpty() && !arguments.wantsJson())
        printLine(CliStrings::tr("The library as it was is kept in %1").arg(QDir::toNativeSeparators(*kept)));
    return Exit::Done;
}

} // namespace

QList<Command> libraryCommands() {
    const QCommandLineOption all("all", CliStrings::tr("List the built-in and daily levels too."));
    return {
        {"library list", {}, CliStrings::tr("List your levels."), {all}, withLibrary(runList)},
        {"library import",
         {"FILE..."},
         CliStrings::tr("Add levels, each under a new id."),
         {tileOption()},
         withLibrary(runImport)},
        {"library export",
         {"ID", "OUT"},
         CliStrings::tr("Write one level to a file."),
         Destination::commandOptions(),
         withLibrary(runExport)},
        {"library backup", {"OUT"}, CliStrings::tr("Copy the whole library to one file."), {}, withLibrary(runBackup)},
        {"library restore", {"IN"}, CliStrings::tr("Put a backup in the library's place."), {}, runRestore},
    };
}

} // namespace lc::cli
