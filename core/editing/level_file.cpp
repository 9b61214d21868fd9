#include "core/editing/level_file.h"

#include "core/files/saving.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace lc {
namespace {

struct LevelFileStrings {
    Q_DECLARE_TR_FUNCTIONS(LevelFile)
};

/// Drafts store it, so the recipe must stay.
QString hashOfBytes(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

Result<QByteArray> bytesOfFile(const QString& path) {
    // Opening a pipe would wait for its writer.
    if (!QFileInfo(path).isFile())
        return Error{LevelFileStrings::tr("It is not a plain file.")};
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? boundedContents(file) : Error{file.errorString()};
}

QString hashOfFile(const QString& path, const Result<QByteArray>& bytes) {
    if (bytes)
        return hashOfBytes(*bytes);
    const QFileInfo file(path);
    return file.exists() ? QString("%1 bytes at %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                         : QString();
}

FileSaveResult refusedSave(const QString& path, const FileVersion& other) {
    return {.status = Error{LevelFileStrings::tr("“%1” was changed by another program, and is left as it is.")
                                .arg(QFileInfo(path).fileName())},
            .otherVersion = other};
}

} // namespace

FileVersion readFileVersion(const QString& path, const FileVersion& known) {
    const Result<QByteArray> bytes = bytesOfFile(path);
    const QString hash = hashOfFile(path, bytes);
    if (known.level && known.exists() && hash == known.hash)
        return known;
    const Result<ReadContents> reading = bytes ? readBytes(*bytes) : bytes.error();
    if (!reading)
        return {hash, reading.error()};
    if (!reading->isPlainLevel)
        return {hash, Error{LevelFileStrings::tr("It holds something other than one level as JSON.")}};
    return {hash, reading->levels.first()};
}

FileSaveResult saveLevelFile(const QString& path, const Level& level, const ReplaceableVersions& replaceable) {
    const FileVersion& known = replaceable.known;
    const FileVersion before = replaceable.isAny ? FileVersion() : readFileVersion(path, known);
    if (before.holds(level))
        return {.hash = before.hash};
    const bool isKnown = before.hash == known.hash || (known.level && before.holds(*known.level));
    if (before.exists() && !isKnown && before.hash != replaceable.otherHash)
        return refusedSave(path, before);

    // Reading and writing a large level take long enough for the other program to save meanwhile.
    const QByteArray bytes = levelJson(level);
    bool isOvertaken = false;
    const Status saved = saveStream(path, [&](const AppendBytes& append) {
        const Status appended = append(bytes);
        isOvertaken = !replaceable.isAny && hashOfFile(path, bytesOfFile(path)) != before.hash;
        return isOvertaken ? Error{} : appended;
    });
    return isOvertaken ? refusedSave(path, readFileVersion(path)) : FileSaveResult{saved, hashOfBytes(bytes)};
}

} // namespace lc
