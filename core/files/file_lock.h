#pragma once

#include <QString>

namespace lc {

/// A lock between programs that the operating system frees when its owner ends, however it ends. QLockFile decides by
/// what its file says, so it waits for ever on one that is empty, damaged or names another host, and fails on a full
/// disk. This one neither reads nor writes the file. The two exclude each other, since QLockFile holds the same lock of
/// the system's.
class FileLock {
public:
    enum class Outcome {
        Locked,
        HeldByAnother,
        /// No lock can be had here, as in a read-only or missing folder, and nobody is known to hold one.
        Unavailable,
    };

    explicit FileLock(QString path) : m_path(std::move(path)) {}
    Q_DISABLE_COPY_MOVE(FileLock)
    ~FileLock() { unlock(); }

    /// Never waits.
    [[nodiscard]] Outcome tryLock();
    /// Also removes the file.
    void unlock();

private:
    static constexpr qintptr noHandle = -1;

    QString m_path;
    qintptr m_handle = noHandle;
};

} // namespace lc
