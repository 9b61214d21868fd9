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

FileVersion readFileVersion(const QString& path);

/// The versions of a file that a save may replace.
struct ReplaceableVersions {
    /// For a file that the person has just chosen.
    bool isAny = false;
    QStringList hashes;
    /// However it is laid out.
    std::optional<Level> level;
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
