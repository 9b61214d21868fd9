#pragma once

#include "core/files/file_thread.h"

#include <QTimer>
#include <QVariantMap>

namespace lc {

/// Keys and values in an INI file of QSettings', saved through the checked writer. Changes are written soon, on another
/// thread, into what the file holds by then, so that those of another running copy stay.
class SettingsFile : public QObject {
    Q_OBJECT

public:
    explicit SettingsFile(QString path, QObject* parent = nullptr);
    /// Waits until the changes are written.
    ~SettingsFile() override;

    QVariant value(const QString& key, const QVariant& fallback = {}) const { return m_values.value(key, fallback); }
    void setValue(const QString& key, const QVariant& value);
    void remove(const QString& key) { setValue(key, {}); }

signals:
    /// The old file is whole. The changes hold for this run, and are tried again with the next one.
    void failed(const QString& message);

private:
    void writeChanges();

    QString m_path;
    QVariantMap m_values;
    /// Those not known to be written. An invalid value stands for a removed key.
    QVariantMap m_changes;
    bool m_isWriting = false;
    QTimer m_delay;
    FileThread m_thread;
};

} // namespace lc
