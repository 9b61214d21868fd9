#include "core/editing/document.h"
#include "core/library/library.h"

/// Keeping up with what others do to the library's copy and to the file. Nothing is checked during a save, which would
/// be taken for another's. The end of a save checks both.
namespace lc {
namespace {

/// By the library's own measure, so that it does not matter how it lays a board out.
bool isStoredAs(const std::optional<Level>& level, const StoredLevel& stored) {
    return level && level->name == stored.level.name && level->description == stored.level.description &&
           level->extras == stored.level.extras && revisionHash(*level) == stored.entry.revision;
}

std::optional<Level> withName(std::optional<Level> level, const QString& name) {
    if (level)
        level->name = name;
    return level;
}

} // namespace

struct Document::LibraryVersion {
    /// Empty if the library has no such level, as after a restore.
    std::optional<StoredLevel> stored;
    bool isOnDisk = false;
};

void Document::checkCopies() {
    ++m_generation;
    m_checkedCopies = m_copies.get();
    checkFile();
    checkLibrary();
}

void Document::linkToLibrary(const std::function<QString(LibraryStore&)>& find) {
    const auto read = [find, level = level()](LibraryStore& store) {
        const Result<StoredLevel> found = store.levels().load(find(store));
        const bool isSame = found && !found->entry.isDeleted && isStoredAs(level, *found);
        return LibraryVersion{isSame ? std::optional(*found) : std::nullopt, !store.isInMemory()};
    };
    ++m_awaitedLinks;
    m_library.read(this, read, [this, copies = m_copies, level = level()](const LibraryVersion& found) {
        --m_awaitedLinks;
        if (found.stored) {
            copies->source.levelId = found.stored->entry.id;
            copies->source.version = found.stored->entry.version;
            copies->inLibrary = level;
            copies->isLibraryOnDisk = found.isOnDisk;
            followChanges();
        }
        startNextSave();
    });
}

void Document::checkLibrary() {
    if (source().levelId.isEmpty() || isSaving())
        return;
    // No value if nothing has changed, or the library cannot say.
    const auto read = [id = source().levelId, seen = m_copies->libraryEntry](LibraryStore& store) {
        using Answer = std::optional<LibraryVersion>;
        Result<LevelEntry> entry = store.levels().entry(id);
        // The solver's verdict arrives after each save, and is no reason to load the level again.
        if (entry && seen)
            entry->validity = seen->validity;
        if (entry && *entry == seen)
            return Answer();
        if (const Result<StoredLevel> stored = entry ? store.levels().load(id) : entry.error())
            return Answer(LibraryVersion{*stored, !store.isInMemory()});
        const bool isMissing = !entry && store.isReadable() && !store.levels().entry(id);
        return isMissing ? Answer(LibraryVersion()) : Answer();
    };
    m_library.read(this, read, [this, generation = m_generation](const std::optional<LibraryVersion>& version) {
        if (version && generation == m_generation)
            followLibrary(*version);
    });
}

void Document::followLibrary(const LibraryVersion& version) {
    StoredCopies& copies = *m_copies;
    copies.isLibraryOnDisk = version.isOnDisk;
    if (!version.stored) {
        copies.inLibrary.reset();
        copies.libraryEntry.reset();
        followChanges();
        return;
    }
    const StoredLevel& stored = *version.stored;
    const std::optional<Level> before = std::exchange(copies.inLibrary, stored.level);
    const std::optional<LevelEntry> seen = std::exchange(copies.libraryEntry, stored.entry);
    // Once another's change has been passed over, our version stays behind, so that saving keeps both.
    const bool wasInStep = !seen || seen->version == copies.source.version;
    const std::optional<Level> renamed = withName(before, stored.level.name);
    if (isStoredAs(level(), stored)) {
        copies.inLibrary = level();
        copies.source.version = stored.entry.version;
    } else if (wasInStep && isStoredAs(renamed, stored) && (level().name == before->name || renamed == before)) {
        copies.inLibrary = renamed;
        copies.source.version = stored.entry.version;
        if (renamed != before)
            replaceLevel(tr("Change the name"), *withName(level(), stored.level.name));
    } else if (level() == before) {
        copies.source.version = stored.entry.version;
        replaceLevel(tr("Take up the library’s version"), stored.level);
    }
    followChanges();
}

void Document::checkFilesOfOtherTabs() {
    for (const Tab& tab : std::as_const(m_tabs)) {
        if (tab.autosave == m_autosave || tab.copies->source.filePath.isEmpty() || tab.copies->otherFileVersion)
            continue;
        const auto read = [path = tab.copies->source.filePath, known = tab.copies->knownFileVersion()] {
            return readFileVersion(path, known);
        };
        m_fileThread.run(read, [this, copies = tab.copies, generation = m_generation](const FileVersion& version) {
            const auto same = std::ranges::find(m_tabs, copies, &Tab::copies);
            if (generation != m_generation || version.exists() || same == m_tabs.end())
                return;
            copies->otherFileVersion = version;
            same->needsAutosave = true;
            autosaveOtherTabs();
            emit stateChanged();
        });
    }
}

void Document::checkFile() {
    if (!isSaving())
        checkFilesOfOtherTabs();
    m_watcher.watch(source().filePath);
    if (source().filePath.isEmpty() || isSaving())
        return;
    m_fileThread.run(
        [path = source().filePath, known = m_copies->knownFileVersion()] { return readFileVersion(path, known); },
        [this, generation = m_generation](const FileVersion& version) {
            if (generation == m_generation)
                followFile(version);
        });
}

void Document::followFile(const FileVersion& version) {
    StoredCopies& copies = *m_copies;
    const bool isKnown = version.exists() && version.hash == copies.source.fileHash;
    if (copies.otherFileVersion ? copies.otherFileVersion->hash == version.hash : isKnown && copies.inFile)
        return;
    if (isKnown || version.holds(copies.inFile) || version.holds(level())) {
        copies.source.fileHash = version.hash;
        if (version.level && !(isKnown && copies.inFile))
            copies.inFile = *version.level;
        copies.otherFileVersion.reset();
        followChanges();
        return;
    }
    copies.otherFileVersion = version;
    if (version.level && level() == copies.inFile && !copies.hasFailedSave) {
        reloadFile();
        emit fileReloaded();
    } else {
        followChanges();
        emit fileChangedElsewhere();
    }
}

void Document::reloadFile() {
    StoredCopies& copies = *m_copies;
    if (!copies.otherFileVersion || !copies.otherFileVersion->level)
        return;
    const FileVersion version = *std::exchange(copies.otherFileVersion, {});
    copies.source.fileHash = version.hash;
    copies.inFile = *version.level;
    copies.hasFailedSave = false;
    replaceLevel(tr("Reload the file"), *version.level);
    followChanges();
}

void Document::replaceLevel(const QString& title, const Level& level) {
    // The history holds levels of one game only.
    if (level.mode == m_model.level().mode)
        m_model.replace(title, level);
    else
        m_model.load(level);
}

} // namespace lc
