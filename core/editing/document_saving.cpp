#include "core/editing/document.h"
#include "core/library/library.h"

#include <QFileInfo>

/// One save at a time, since each needs the version and the hash that the one before it left. The library and the file
/// are written side by side, so that neither waits for the other nor fails with it.
namespace lc {

struct Document::Save {
    std::shared_ptr<StoredCopies> copies;
    Level level;
    SaveOptions options;
    std::function<void(const SaveResult&)> done;

    bool hasStarted = false;
    bool hasFile = false;
    std::optional<Result<SavedLevel>> inLibrary;
    bool isLibraryInMemory = false;
    std::optional<FileSaveResult> inFile;

    Status status() const {
        const Status library = inLibrary ? inLibrary->status() : Status();
        const Status file = inFile ? inFile->status : Status();
        if (!file && !library)
            return Error{file.message() + '\n' + library.message()};
        if (!file)
            return isLibraryInMemory ? file
                                     : Error{tr("Saved to the library, but not to its file. %1").arg(file.message())};
        if (!library && hasFile)
            return Error{tr("Saved to its file, but not to the library. %1").arg(library.message())};
        if (library && isLibraryInMemory && !hasFile)
            return Error{
                tr("The library could not be opened, so it keeps nothing. Use Save As to keep the level in a file.")};
        return library;
    }
};

void Document::save(const SaveOptions& options, const std::function<void(const SaveResult&)>& done) {
    m_saves.append(std::make_shared<Save>(Save{m_copies, level(), options, done}));
    ++m_generation;
    startNextSave();
    emit stateChanged();
}

void Document::startNextSave() {
    if (m_saves.isEmpty() || m_awaitedLinks > 0 || std::exchange(m_saves.first()->hasStarted, true))
        return;
    const std::shared_ptr<Save> save = m_saves.first();
    save->hasFile = !save->options.newPath.isEmpty() || !save->copies->source.filePath.isEmpty();
    if (save->hasFile)
        saveToFile(save);
    saveToLibrary(save);
}

void Document::saveToLibrary(const std::shared_ptr<Save>& save) {
    const auto write = [level = save->level, source = save->copies->source](LibraryStore& store) {
        return std::pair(store.levels().save(level, source.levelId, source.version), store.isInMemory());
    };
    m_library.write(this, write, [this, save](const std::pair<Result<SavedLevel>, bool>& answer) {
        const auto& [saved, isInMemory] = answer;
        save->inLibrary = saved;
        save->isLibraryInMemory = isInMemory;
        if (saved) {
            StoredCopies& copies = *save->copies;
            copies.source.levelId = saved->id;
            copies.source.version = saved->version;
            copies.inLibrary = save->level;
            copies.libraryEntry.reset();
            copies.isLibraryOnDisk = !isInMemory;
        }
        finishSave(*save);
    });
}

void Document::saveToFile(const std::shared_ptr<Save>& save) {
    const LevelSource& source = save->copies->source;
    const bool isNewFile = !save->options.newPath.isEmpty();
    const QString path = isNewFile ? QFileInfo(save->options.newPath).absoluteFilePath() : source.filePath;
    const ReplaceableVersions replaceable{isNewFile, save->copies->knownFileVersion(), save->options.overwrites};
    const auto write = [path, level = save->level, replaceable] { return saveLevelFile(path, level, replaceable); };
    m_fileThread.run(write, [this, save, path](const FileSaveResult& saved) {
        save->inFile = saved;
        StoredCopies& copies = *save->copies;
        if (saved.status) {
            copies.source.filePath = path;
            copies.source.fileHash = saved.hash;
            copies.inFile = save->level;
            copies.otherFileVersion.reset();
        } else if (saved.otherVersion) {
            copies.otherFileVersion = saved.otherVersion;
        }
        finishSave(*save);
    });
}

void Document::finishSave(Save& save) {
    if (!save.inLibrary || (save.hasFile && !save.inFile))
        return;
    const SaveResult result{.status = save.status(),
                            .note = save.inLibrary->valueOr({}).note,
                            .source = save.copies->source,
                            .isInFile = save.inFile && save.inFile->status,
                            .otherVersion = save.inFile ? save.inFile->otherVersion : std::nullopt};
    save.copies->hasFailedSave = !result.status;
    save.copies->original.reset();
    m_saves.removeFirst();
    startNextSave();
    // Whatever is offered after a failure acts on the level in view.
    if (const auto own = std::ranges::find(m_tabs, save.copies, &Tab::copies); !result.status && own != m_tabs.end())
        showTab(static_cast<int>(own - m_tabs.begin()));
    checkCopies();
    autosaveOtherTabs();
    followChanges();
    save.done(result);
    if (!isBusy())
        emit idle();
}

} // namespace lc
