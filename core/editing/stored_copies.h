#pragma once

#include "core/editing/autosave.h"
#include "core/editing/level_file.h"
#include "core/library/levels.h"

namespace lc {

/// How the level in the editor stands to what is stored.
struct SaveState {
    /// Leaving now would lose something.
    bool isModified = false;
    /// The level is stored there just as it is.
    bool isInFile = false;
    bool isInLibrary = false;
    bool isDeletedFromLibrary = false;
    /// Some version of the level, perhaps an older one, is known to be on the disk.
    bool hasStoredVersion = false;
};

/// What the library and the file are known to hold of one level. Only this says whether a level is saved: the undo
/// stack knows nothing of renames, failures and other programs.
struct StoredCopies {
    LevelSource source;
    /// For a level that is stored nowhere, and can be had again: as it was generated or imported.
    std::optional<Level> original;

    std::optional<Level> inLibrary;
    /// As last seen, to tell cheaply that nothing has changed.
    std::optional<LevelEntry> libraryEntry;
    /// False for a library in memory.
    bool isLibraryOnDisk = false;

    /// As we last read or wrote it.
    std::optional<Level> inFile;
    /// What has taken its place since, or that it is gone.
    std::optional<FileVersion> otherFileVersion;

    bool hasFailedSave = false;

    FileVersion knownFileVersion() const { return {source.fileHash, inFile ? Result<Level>(*inFile) : Error{}}; }

    SaveState stateOf(const Level& level) const {
        const bool isDeleted = libraryEntry && libraryEntry->isDeleted;
        const bool isInFile = !otherFileVersion && level == inFile;
        const bool equalsLibrary = isLibraryOnDisk && level == inLibrary;
        const bool isSafe = source.filePath.isEmpty() ? equalsLibrary || level == original : isInFile;
        const bool hasStoredVersion = (isLibraryOnDisk && inLibrary) || (inFile && !otherFileVersion);
        return {hasFailedSave || !isSafe, isInFile, equalsLibrary && !isDeleted, isDeleted, hasStoredVersion};
    }
};

} // namespace lc
