#include "core/files/saving.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <cerrno>
#include <system_error>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace lc {
namespace {

struct FileStrings {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

constexpr qint64 bytesPerCopiedPiece = qint64{1} << 20;

Error cannotRead(const QFile& file) {
    return {
        FileStrings::tr("“%1” cannot be read: %2").arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
}

Error savingCancelled(const QString& path) {
    return {FileStrings::tr("Writing “%1” was cancelled.").arg(QDir::toNativeSeparators(path))};
}

/// A disk that fills up takes a part of the bytes without an error. Only the next write gives the cause.
bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

/// Sets errno when it fails. Network file systems report a full disk only here.
bool syncToDisk(int handle) {
#ifdef Q_OS_WIN
    return _commit(handle) == 0;
#else
    // Some file systems cannot sync at all, which is no reason to refuse them.
    return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

/// Makes the new name outlast a power cut. The file is already replaced, so a failure here has nothing to undo.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifndef Q_OS_WIN
    const int folder = open(QFile::encodeName(QFileInfo(path).canonicalPath()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
#endif
}

} // namespace

Error cannotWrite(const QString& path, const QString& cause) {
    return {FileStrings::tr("“%1” cannot be written: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Status saveStream(const QString& path, const std::function<Status(const AppendBytes&)>& writeContents,
                  const Cancellation& cancellation) {
    // QSaveFile would put a plain file in the place of a pipe or a device.
    const QFileInfo target(path);
    const bool isPipeOrDevice = target.exists() && !target.isFile() && !target.isDir();
    QFile direct(path);
    QSaveFile replacement(path);
    QFileDevice& file = isPipeOrDevice ? static_cast<QFileDevice&>(direct) : replacement;
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(path, file.errorString());

    // Remembered, so that a caller who drops an error cannot have half a file put in place.
    Status appended;
    const Status written = writeContents([&](QByteArrayView bytes) {
        if (appended && cancellation.isCancelled())
            appended = savingCancelled(path);
        if (appended && !writeAll(file, bytes))
            appended = cannotWrite(path, file.errorString());
        return appended;
    });
    if (!appended || !written)
        return appended ? written : appended;

    // QSaveFile::commit() flushes and syncs too, but goes on when either fails.
    if (!file.flush())
        return cannotWrite(path, file.errorString());
    if (isPipeOrDevice)
        return {};
    if (!syncToDisk(file.handle()))
        return cannotWrite(path, QString::fromLocal8Bit(std::generic_category().message(errno)));
    if (cancellation.isCancelled())
        return savingCancelled(path);
    if (!replacement.commit())
        return cannotWrite(path, file.errorString());
    syncFolderOf(path);
    return {};
}

Status saveBytes(const QString& path, const QByteArray& bytes, const Cancellation& cancellation) {
    return saveStream(
        path, [&](const AppendBytes& append) { return append(bytes); }, cancellation);
}

Status saveCopy(const QString& from, const QString& to, const Cancellation& cancellation) {
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        return cannotRead(source);
    const auto copyPieces = [&](const AppendBytes& append) -> Status {
        while (!source.atEnd()) {
            const QByteArray piece = source.read(bytesPerCopiedPiece);
            if (piece.isEmpty())
                return cannotRead(source);
            if (const Status appended = append(piece); !appended)
                return appended;
        }
        return {};
    };
    return saveStream(to, copyPieces, cancellation);
}

} // namespace lc
