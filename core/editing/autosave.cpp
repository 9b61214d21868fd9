#include "core/editing/autosave.h"

#include "core/files/file_lock.h"
#include "core/files/saving.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace lc {
namespace {

constexpr int draftVersion = 1;

std::shared_ptr<FileLock> lockOfDraft(const QString& path) {
    return std::make_shared<FileLock>(path + ".lock");
}

/// One line about the source, then the level as JSON, so that a person can rescue it by hand.
Status writeDraft(const QString& path, const DocumentSnapshot& draft) {
    const QJsonObject head{{"version", draftVersion},
                           {"levelId", draft.source.levelId},
                           {"levelVersion", draft.source.version},
                           {"file", draft.source.filePath},
                           {"fileHash", draft.source.fileHash}};
    return saveBytes(path, QJsonDocument(head).toJson(QJsonDocument::Compact) + '\n' + levelJson(draft.level));
}

Result<DocumentSnapshot> readDraft(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    const QJsonObject head = QJsonDocument::fromJson(file.readLine()).object();
    if (head["version"].toInt() != draftVersion)
        return Error{Autosave::tr("It is damaged, or from a newer LevelCrafter.")};
    const Result<ReadContents> reading = readBytes(file.readAll());
    if (!reading)
        return reading.error();
    if (reading->levels.isEmpty())
        return Error{Autosave::tr("It holds no level.")};
    return DocumentSnapshot{reading->levels.first(),
                            {head["levelId"].toString(), head["levelVersion"].toInteger(), head["file"].toString(),
                             head["fileHash"].toString()}};
}

QList<RecoveryFile> recoveryFilesIn(const QString& folder) {
    QList<RecoveryFile> files;
    for (const QFileInfo& listed : QDir(folder).entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        const QString path = listed.filePath();
        const std::shared_ptr<FileLock> lock = lockOfDraft(path);
        // Its owner may have saved, and removed it, since the listing.
        if (lock->tryLock() == FileLock::Outcome::HeldByAnother || !QFileInfo::exists(path))
            continue;
        const Result<DocumentSnapshot> draft = readDraft(path);
        const QString aside = path + ".unreadable";
        files.append({!draft && QDir().rename(path, aside) ? aside : path, draft, lock});
    }
    return files;
}

} // namespace

Autosave::Autosave(QString folder) : m_folder(std::move(folder)) {
    abandon();
}

void Autosave::keep(const DocumentSnapshot& draft, const std::function<void(const Status&)>& done) {
    m_hasFile = true;
    const auto write = [folder = m_folder, path = m_path, lock = m_lock, draft] {
        // Each time, since the folder may have been removed. Without a lock the draft is still worth writing.
        QDir().mkpath(folder);
        std::ignore = lock->tryLock();
        return writeDraft(path, draft);
    };
    m_thread.run(write, done);
}

void Autosave::discard() {
    if (std::exchange(m_hasFile, false))
        remove({m_path, Error{}, m_lock});
}

void Autosave::abandon() {
    if (m_hasFile)
        m_thread.run([lock = m_lock] { lock->unlock(); });
    m_hasFile = false;
    m_path = m_folder + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".draft";
    m_lock = lockOfDraft(m_path);
}

void Autosave::findRecoveryFiles(const std::function<void(const QList<RecoveryFile>&)>& done) {
    m_thread.run([folder = m_folder] { return recoveryFilesIn(folder); }, done);
}

void Autosave::adopt(const RecoveryFile& file) {
    discard();
    m_path = file.path;
    m_lock = file.lock;
    m_hasFile = true;
}

void Autosave::remove(const RecoveryFile& file) {
    m_thread.run([path = file.path, lock = file.lock] {
        QFile::remove(path);
        lock->unlock();
    });
}

} // namespace lc
