#pragma once

#include "core/level/level.h"
#include "core/level/result.h"

/// The file of plain level JSON behind the level in the editor. These wait for the disk, so call them on another
/// thread.
namespace lc {

/// What is at a path at one moment.
struct FileVersion {
    /// Tells versions apart: the hash of the bytes, where they can be read. Empty if there is no file.
    QString hash;
    /// An error if there is no file, or it is not one level as plain JSON.
    Result<Level> level = Error{};

    bool exists() const { return !hash.isEmpty(); }
    bool holds(const std::optional<Level>& wanted) const { return level && *level == wanted; }
};

/// A file that still has the hash of `known` is not parsed again.
FileVersion readFileVersion(const QString& path, const FileVersion& known = {});

/// The versions of a file that a save may replace.
struct ReplaceableVersions {
    /// For a file that the person has just chosen.
    bool isAny = false;
    /// As we last read or wrote it. The same level in another layout may be replaced too.
    FileVersion known;
    /// Of another program's version, which the person has chosen to overwrite.
    QString otherHash;
};

struct FileSaveResult {
    Status status;
    /// Of the file, if it now holds the level.
    QString hash;
    /// Set if the save failed because this is in its way.
    std::optional<FileVersion> otherVersion;
};

/// A file that holds the level already keeps its own layout.
FileSaveResult saveLevelFile(const QString& path, const Level& level, const ReplaceableVersions& replaceable);

} // namespace lc
