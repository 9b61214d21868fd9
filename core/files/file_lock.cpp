#include "core/files/file_lock.h"

#include <QDir>
#include <QFile>

#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace lc {

#ifdef Q_OS_WIN

FileLock::Outcome FileLock::tryLock() {
    if (m_handle != noHandle)
        return Outcome::Locked;
    // The lock is the open handle itself, which shares no right to write or delete.
    const HANDLE handle = CreateFileW(QDir::toNativeSeparators(m_path).toStdWString().c_str(), GENERIC_WRITE,
                                      FILE_SHARE_READ, nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION ? Outcome::HeldByAnother : Outcome::Unavailable;
    m_handle = reinterpret_cast<qintptr>(handle);
    return Outcome::Locked;
}

void FileLock::unlock() {
    if (m_handle == noHandle)
        return;
    CloseHandle(reinterpret_cast<HANDLE>(std::exchange(m_handle, noHandle)));
    // Fails, as it should, if the next owner has opened it meanwhile.
    QFile::remove(m_path);
}

#else

namespace {

int openLockFile(const QByteArray& path) {
    // NFS locks only files that are open for writing. Elsewhere reading is enough.
    const int handle = open(path.constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    return handle >= 0 ? handle : open(path.constData(), O_RDONLY | O_CLOEXEC);
}

bool isFileAt(int handle, const QByteArray& path) {
    struct stat opened {};
    struct stat named {};
    return fstat(handle, &opened) == 0 && stat(path.constData(), &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

} // namespace

FileLock::Outcome FileLock::tryLock() {
    const QByteArray path = QFile::encodeName(m_path);
    // A lock on a file that has been deleted, perhaps with its folder, keeps nobody out.
    if (m_handle != noHandle && !isFileAt(static_cast<int>(m_handle), path))
        unlock();
    // The last owner may remove the file between our opening and our locking it.
    constexpr int mostTries = 8;
    for (int tries = 0; m_handle == noHandle && tries < mostTries; ++tries) {
        const int handle = openLockFile(path);
        if (handle < 0)
            return Outcome::Unavailable;
        if (flock(handle, LOCK_EX | LOCK_NB) != 0) {
            const bool isHeld = errno == EWOULDBLOCK;
            close(handle);
            return isHeld ? Outcome::HeldByAnother : Outcome::Unavailable;
        }
        if (isFileAt(handle, path))
            m_handle = handle;
        else
            close(handle);
    }
    return m_handle == noHandle ? Outcome::HeldByAnother : Outcome::Locked;
}

void FileLock::unlock() {
    if (m_handle == noHandle)
        return;
    const int handle = static_cast<int>(std::exchange(m_handle, noHandle));
    const QByteArray path = QFile::encodeName(m_path);
    if (isFileAt(handle, path))
        unlink(path.constData());
    close(handle);
}

#endif

} // namespace lc
