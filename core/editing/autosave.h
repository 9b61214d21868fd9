#pragma once

#include "core/files/file_thread.h"
#include "core/level/level.h"
#include "core/level/result.h"

#include <QCoreApplication>

#include <memory>

namespace lc {

class FileLock;

/// Where a level in the editor came from, and so where saving puts it.
struct LevelSource {
    /// Empty until it is in the library.
    QString levelId;
    qint64 version = 0;
    /// A file of plain level JSON, and the hash of its bytes when it was last read or written, if that is known.
    QString filePath;
    QString fileHash;

    bool operator==(const LevelSource&) const = default;
};

struct DocumentSnapshot {
    Level level;
    LevelSource source;
};

/// A draft that a program left behind when it ended without saving. No other program is offered it while this lives.
struct RecoveryFile {
    /// An unreadable file has been renamed, so that it is not offered for recovery again.
    QString path;
    Result<DocumentSnapshot> draft;
    std::shared_ptr<FileLock> lock;
};

/// One editor's unsaved work, in a file of its own. A lock beside it tells other programs that its owner still runs.
/// Nothing here waits for the disk, but for the destructor.
class Autosave {
    Q_DECLARE_TR_FUNCTIONS(Autosave)

public:
    explicit Autosave(QString folder);

    void keep(const DocumentSnapshot& draft, const std::function<void(const Status&)>& done);
    void discard();
    /// Leaves the file for the next start, and goes on with another.
    void abandon();

    /// Gives the drafts in the folder whose owners are gone, newest first.
    void findRecoveryFiles(const std::function<void(const QList<RecoveryFile>&)>& done);
    /// Goes on with that file as its own. It writes nothing, so it works on a full disk.
    void adopt(const RecoveryFile& file);
    /// Call once the draft is safe somewhere else.
    void remove(const RecoveryFile& file);

private:
    QString m_folder;
    QString m_path;
    /// Used on the file thread only.
    std::shared_ptr<FileLock> m_lock;
    bool m_hasFile = false;
    FileThread m_thread;
};

} // namespace lc
