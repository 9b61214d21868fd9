#include "core/files/settings_file.h"

#include "core/files/file_lock.h"
#include "core/files/saving.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>

namespace lc {
namespace {

/// Lets a dragged slider be one write.
constexpr int writeDelayMs = 200;
constexpr int longestLockWaitMs = 1000;

Result<QVariantMap> readIni(const QString& path) {
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values.insert(key, file.value(key));
    if (file.status() == QSettings::AccessError)
        return Error{SettingsFile::tr("“%1” cannot be read.").arg(QDir::toNativeSeparators(path))};
    return values;
}

/// On a full disk QSettings cuts its file short and reports success. So it writes a scratch file, which is checked.
Status writeIni(const QString& path, const QVariantMap& values) {
    const QTemporaryDir scratch(path + "-XXXXXX");
    if (!scratch.isValid())
        return cannotWrite(path, scratch.errorString());
    {
        QSettings file(scratch.filePath("written"), QSettings::IniFormat);
        for (const auto& [key, value] : values.asKeyValueRange())
            file.setValue(key, value);
    }
    // Under its old name QSettings would answer from its cache. Each key has one line, so a file is whole if it has
    // every key and ends a line.
    QFile file(scratch.filePath("written"));
    const bool isOpen = file.rename(scratch.filePath("checked")) && file.open(QIODevice::ReadOnly);
    const QByteArray bytes = isOpen ? file.readAll() : QByteArray();
    if (!values.isEmpty() && !(bytes.endsWith('\n') && readIni(file.fileName()).valueOr({}).size() == values.size()))
        return cannotWrite(path, SettingsFile::tr("The disk is full or failing."));
    return saveBytes(path, bytes);
}

QVariantMap withChanges(QVariantMap values, const QVariantMap& changes) {
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (value.isValid())
            values.insert(key, value);
        else
            values.remove(key);
    }
    return values;
}

/// Gives all that the file then holds.
Result<QVariantMap> mergeIntoFile(const QString& path, const QVariantMap& changes) {
    QFileInfo(path).dir().mkpath(".");
    FileLock lock(path + ".lock");
    // A copy that hangs with the lock must not keep this one from saving. The file is whole either way.
    const QDeadlineTimer deadline(longestLockWaitMs);
    while (lock.tryLock() == FileLock::Outcome::HeldByAnother && !deadline.hasExpired())
        QThread::msleep(10);
    const Result<QVariantMap> stored = readIni(path);
    if (!stored)
        return stored.error();
    const QVariantMap values = withChanges(*stored, changes);
    if (const Status saved = writeIni(path, values); !saved)
        return saved.error();
    return values;
}

} // namespace

SettingsFile::SettingsFile(QString path, QObject* parent)
    : QObject(parent), m_path(std::move(path)), m_values(readIni(m_path).valueOr({})) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &SettingsFile::writeChanges);
}

SettingsFile::~SettingsFile() {
    if (m_changes.isEmpty())
        return;
    m_thread.run([path = m_path, changes = m_changes] { std::ignore = mergeIntoFile(path, changes); });
}

void SettingsFile::setValue(const QString& key, const QVariant& value) {
    if (m_values.value(key) == value)
        return;
    m_values = withChanges(m_values, {{key, value}});
    m_changes.insert(key, value);
    if (!m_delay.isActive())
        m_delay.start();
}

void SettingsFile::writeChanges() {
    // One write at a time, or an earlier one's answer could clear a change that a later one takes back.
    if (std::exchange(m_isWriting, true)) {
        m_delay.start();
        return;
    }
    const auto write = [path = m_path, changes = m_changes] { return mergeIntoFile(path, changes); };
    m_thread.run(write, [this, changes = m_changes](const Result<QVariantMap>& merged) {
        m_isWriting = false;
        if (!merged) {
            emit failed(merged.message());
            return;
        }
        // A key that has been set again meanwhile stays, for the next write.
        m_changes.removeIf([&](QVariantMap::iterator change) {
            return changes.contains(change.key()) && changes.value(change.key()) == change.value();
        });
        m_values = withChanges(*merged, m_changes);
    });
}

} // namespace lc
