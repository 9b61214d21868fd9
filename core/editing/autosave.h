#pragma once

#include "core/level/level.h"
#include "core/level/result.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <memory>

namespace lc {

/// Where a level in the editor came from, and so where saving puts it.
struct Source {
    /// Empty until it is in the library.
    QString levelId;
    qint64 version = 0;
    /// A file of plain level JSON, and the hash of its bytes when it was last read or written.
    QString filePath;
    QString fileHash;

    bool operator==(const Source&) const = default;
};

struct Draft {
    Level level;
    Source source;
};

/// A draft that a program left behind when it ended without saving. No other program is offered it while this lives.
class RecoveryFile {
public:
    RecoveryFile(QString path, std::shared_ptr<QLockFile> lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}

    Result<Draft> read() const;
    /// Call once the draft is safe somewhere else.
    void remove() const;
    /// Keeps a file that cannot be read, under a name that is not offered again, which it gives.
    QString setAside() const;

private:
    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
};

/// One editor's unsaved work, in a file of its own that is written on another thread. A lock beside it tells other
/// programs that its owner still runs.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(QString folder, QObject* parent = nullptr);
    ~Autosave() override;

    /// Newest first.
    static QList<RecoveryFile> orphansIn(const QString& folder);

    void keep(const Draft& draft);
    /// The same, and on the disk when it returns.
    Status keepNow(const Draft& draft);
    void discard();
    /// Leaves the file for the next start, and goes on with another.
    void abandon();

signals:
    void failed(const QString& message);

private:
    void takeLock();

    QString m_folder;
    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
    QThreadPool m_thread;
};

} // namespace lc
