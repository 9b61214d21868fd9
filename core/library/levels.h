#pragma once

#include "core/level/pack.h"
#include "core/library/revisions.h"

#include <QDateTime>

namespace lc {

class Profiles;
struct Game;

/// The numbers are stored.
enum class Origin { Own = 0, BuiltIn = 1, Daily = 2, Downloaded = 3 };

/// A level without its board, for lists.
struct LevelEntry {
    QString id;
    /// Rises with every change.
    qint64 version = 0;
    Origin origin = Origin::Own;
    QString name;
    QString description;
    /// Perhaps a game that this version lacks.
    QString mode;
    Difficulty difficulty = Difficulty::Custom;
    QSize size;
    QString revision;
    Validity validity = Validity::Unknown;
    /// 0 and empty for a built-in or daily level. A downloaded one has only the name.
    qint64 authorId = 0;
    QString authorName;
    QDateTime changedAt;
    bool isDeleted = false;

    bool operator==(const LevelEntry&) const = default;
};

struct StoredLevel {
    LevelEntry entry;
    Level level;
};

/// Where a level was saved. Pass `id` and `version` to the next save.
struct SavedLevel {
    QString id;
    qint64 version = 0;
    /// For the user, when the level went to a new id instead of the one asked for.
    QString note;
};

/// The user's levels, and the built-in, daily and downloaded ones.
class Levels {
    Q_DECLARE_TR_FUNCTIONS(Levels)

public:
    Levels(Database& database, const Profiles& profiles) : m_database(database), m_profiles(profiles) {}

    static QString dailyId(const Game& game, QDate date);

    /// Built-in levels in their order, then the others, oldest first. Reads no board.
    Result<QList<LevelEntry>> list() const;
    Result<QList<LevelEntry>> listDeleted() const;
    /// These two find a deleted level as well.
    Result<LevelEntry> entry(const QString& id) const;
    Result<StoredLevel> load(const QString& id) const;
    /// What the level has beside its board, such as its looks.
    Result<QJsonObject> extras(const QString& id) const;

    /// With no id, adds the level. Where the stored one is built in, daily, downloaded, another profile's or no longer
    /// at `version`, both are kept.
    Result<SavedLevel> save(const Level& level, const QString& id = {}, qint64 version = 0);
    /// Adds all the levels under new ids, or none. With a name, they also become a pack.
    Result<QStringList> import(const Pack& pack, const std::function<void(qsizetype added)>& onProgress = {});
    /// Keeps the day's level unless it is there already, and gives its id.
    Result<QString> addDaily(QDate date, const Level& level);

    Status rename(const QString& id, const QString& name);
    /// Gives the ids of the copies.
    Result<QStringList> duplicate(const QStringList& ids);
    /// Nothing is erased, so that `bringBack` always works. Built-in levels cannot be removed.
    Status remove(const QStringList& ids);
    Status bringBack(const QStringList& ids);

private:
    Database& m_database;
    const Profiles& m_profiles;
};

} // namespace lc
