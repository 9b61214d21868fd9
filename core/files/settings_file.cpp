#include "core/files/settings_file.h"

#include "core/files/file_lock.h"
#include "core/files/saving.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QThread>

namespace lc {
namespace {

/// Lets a dragged slider be one write.
constexpr int writeDelayMs = 200;
constexpr int longestLockWaitMs = 1000;

QVariantMap readIni(const QString& path) {
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values.insert(key, file.value(key));
    return values;
}

QString iniKey(const QString& key) {
    QString escaped;
    for (const QChar letter : key) {
        const int code = letter.unicode();
        if (letter == '/')
            escaped += '\\';
        else if (code < 0x80 && (letter.isLetterOrNumber() || QStringView(u"_-.").contains(letter)))
            escaped += letter;
        else
            escaped += QString::asprintf(code > 0xff ? "%%U%04X" : "%%%02X", code);
    }
    return escaped;
}

QString iniText(const QString& text) {
    QString escaped;
    bool followsNumber = false;
    for (const QChar letter : text) {
        // A numeric escape runs on for as long as there are digits.
        followsNumber = letter < ' ' || (followsNumber && QStringView(u"0123456789abcdefABCDEF").contains(letter));
        if (followsNumber)
            escaped += "\\x" + QString::number(letter.unicode(), 16);
        else
            escaped += letter == '"' || letter == '\\' ? QString('\\') + letter : QString(letter);
    }
    static const QRegularExpression needsQuotes(R"([;,=]|^ | $)");
    return escaped.contains(needsQuotes) ? '"' + escaped + '"' : escaped;
}

QString iniValue(const QVariant& value) {
    if (value.typeId() == QMetaType::QByteArray)
        return iniText("@ByteArray(" + QString::fromLatin1(value.toByteArray()) + ')');
    QStringList texts = value.typeId() == QMetaType::QStringList ? value.toStringList() : QStringList(value.toString());
    for (QString& text : texts)
        text = iniText(text.startsWith('@') ? '@' + text : text);
    return texts.isEmpty() || !value.isValid() ? "@Invalid()" : texts.join(", ");
}

QByteArray iniBytes(const QVariantMap& values) {
    QMap<QString, QString> sections;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        const qsizetype slash = key.indexOf('/');
        sections[slash < 0 ? "General" : iniKey(key.first(slash))] +=
            iniKey(key.sliced(slash + 1)) + '=' + iniValue(value) + '\n';
    }
    QStringList texts;
    for (const auto& [name, lines] : sections.asKeyValueRange())
        texts.append('[' + name + "]\n" + lines);
    return texts.join('\n').toUtf8();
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
    const QVariantMap values = withChanges(readIni(path), changes);
    if (const Status saved = saveBytes(path, iniBytes(values)); !saved)
        return saved.error();
    return values;
}

} // namespace

SettingsFile::SettingsFile(QString path, QObject* parent)
    : QObject(parent), m_path(std::move(path)), m_values(readIni(m_path)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelayMs);
    connect(&m_delay, &QTimer::timeout, this, &SettingsFile::writeChanges);
}

SettingsFile::~SettingsFile() {
    if (!m_changes.isEmpty())
        writeChanges();
}

void SettingsFile::setValue(const QString& key, const QVariant& value) {
    m_values = withChanges(m_values, {{key, value}});
    m_changes.insert(key, value);
    if (!m_delay.isActive())
        m_delay.start();
}

void SettingsFile::writeChanges() {
    const auto write = [path = m_path, changes = m_changes] { return mergeIntoFile(path, changes); };
    m_thread.run(write, [this, changes = m_changes](const Result<QVariantMap>& merged) {
        if (!merged) {
            emit failed(merged.message());
            return;
        }
        // A key that has been set again meanwhile is written by the call that the timer owes it.
        m_changes.removeIf([&](QVariantMap::iterator change) {
            return changes.contains(change.key()) && changes.value(change.key()) == change.value();
        });
        m_values = withChanges(*merged, m_changes);
        emit written();
    });
}

} // namespace lc
