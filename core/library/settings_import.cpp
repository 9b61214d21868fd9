#include "core/library/settings_import.h"

#include "core/files/settings_file.h"
#include "core/library/endless_times.h"

#include <QRegularExpression>
#include <QSettings>

namespace lc {
namespace {

/// The release ignored anything higher.
constexpr int highestImportedLevel = 1'000'000;

struct SettingsRecord {
    QString key;
    qint64 profileId = 0;
    EndlessTime time;
};

QList<SettingsRecord> recordsIn(const QString& settingsPath) {
    static const QRegularExpression shape(R"(^endless/([1-9]\d{0,8})/(?:reached|best([1-9]\d{0,5}))$)");
    const QSettings settings(settingsPath, QSettings::IniFormat);
    QList<SettingsRecord> records;
    for (const QString& key : settings.allKeys()) {
        const QRegularExpressionMatch match = shape.match(key);
        if (!match.hasMatch())
            continue;
        const int value = settings.value(key).toInt();
        const EndlessTime time = match.captured(2).isEmpty()
                                     ? EndlessTime{std::clamp(value, 1, highestImportedLevel) - 1, 0}
                                     : EndlessTime{value > 0 ? match.captured(2).toInt() : 0, value};
        records.append({key, match.captured(1).toLongLong(), time});
    }
    return records;
}

} // namespace

Status importEndlessRecords(Database& database, const QString& settingsPath) {
    const QList<SettingsRecord> records = recordsIn(settingsPath);
    if (records.isEmpty())
        return {};
    Status stored = database.write([&](Transaction& sql) {
        for (const SettingsRecord& record : records) {
            if (record.time.level < 1)
                continue;
            // Records whose profile an earlier restore took away wait in a removed one, which can be brought back.
            sql.run("INSERT OR IGNORE INTO profiles (id, username, avatar, deleted) VALUES (?, ?, '', 1)",
                    {record.profileId, Profiles::tr("Player %1").arg(record.profileId)});
            EndlessTimes::merge(sql, record.profileId, record.time);
        }
    });
    if (stored) {
        SettingsFile settings(settingsPath);
        for (const SettingsRecord& record : records)
            settings.remove(record.key);
    }
    return stored;
}

} // namespace lc
