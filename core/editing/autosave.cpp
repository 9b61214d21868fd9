#include "core/editing/autosave.h"

#include "core/files/saving.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace lc {
namespace {

constexpr int draftVersion = 1;

/// Null where another program that still runs has it.
std::shared_ptr<QLockFile> lockDraft(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? lock : nullptr;
}

/// One line about the source, then the level as JSON, so that a person can rescue it by hand.
Status writeDraft(const QString& path, const Draft& draft) {
    const QJsonObject head{{"version", draftVersion},
                           {"levelId", draft.source.levelId},
                           {"levelVersion", draft.source.version},
                           {"file", draft.source.filePath},
                           {"fileHash", draft.source.fileHash}};
    return saveBytes(path, QJsonDocument(head).toJson(QJsonDocument::Compact) + '\n' + levelJson(draft.level));
}

} // namespace

Result<Draft> RecoveryFile::read() const {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    const QJsonObject head = QJsonDocument::fromJson(file.readLine()).object();
    if (head["version"].toInt() != draftVersion)
        return Error{Autosave::tr("It is damaged, or from a newer LevelCrafter.")};
    const Result<Reading> reading = readBytes(file.readAll());
    if (!reading || reading->levels.isEmpty())
        return reading.error();
    return Draft{reading->levels.first(),
                 {head["levelId"].toString(), head["levelVersion"].toInteger(), head["file"].toString(),
                  head["fileHash"].toString()}};
}

void RecoveryFile::remove() const {
    QFile::remove(m_path);
}

QString RecoveryFile::setAside() const {
    const QString path = m_path + ".unreadable";
    return QFile::rename(m_path, path) ? path : m_path;
}

Autosave::Autosave(QString folder, QObject* parent) : QObject(parent), m_folder(std::move(folder)) {
    m_thread.setMaxThreadCount(1);
    abandon();
}

Autosave::~Autosave() {
    m_thread.waitForDone();
}

QList<RecoveryFile> Autosave::orphansIn(const QString& folder) {
    QList<RecoveryFile> orphans;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        if (std::shared_ptr<QLockFile> lock = lockDraft(file.filePath()))
            orphans.append({file.filePath(), std::move(lock)});
    }
    return orphans;
}

void Autosave::takeLock() {
    if (!m_lock && QDir().mkpath(m_folder))
        m_lock = lockDraft(m_path);
}

void Autosave::keep(const Draft& draft) {
    takeLock();
    m_thread.clear();
    m_thread.start([this, path = m_path, draft] {
        if (const Status written = writeDraft(path, draft); !written)
            QMetaObject::invokeMethod(this, [this, written] { emit failed(written.message()); });
    });
}

Status Autosave::keepNow(const Draft& draft) {
    takeLock();
    m_thread.waitForDone();
    return writeDraft(m_path, draft);
}

void Autosave::discard() {
    m_thread.clear();
    m_thread.waitForDone();
    QFile::remove(m_path);
}

void Autosave::abandon() {
    m_thread.waitForDone();
    m_lock.reset();
    m_path = m_folder + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".draft";
}

} // namespace lc
