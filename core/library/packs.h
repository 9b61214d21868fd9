#pragma once

#include "core/level/pack.h"
#include "core/level/result.h"

#include <QCoreApplication>

namespace lc {

class Database;
class Transaction;

struct StoredPack {
    qint64 id = 0;
    QString name;
    /// In the order of play, each once. A deleted level is left out until it is brought back.
    QStringList levelIds;
    /// Its texts go by the places in `levelIds`. The library keeps each with its level, wherever that is moved.
    PackDetails details;

    bool operator==(const StoredPack&) const = default;
};

/// Named, ordered lists of the library's levels.
class Packs {
    Q_DECLARE_TR_FUNCTIONS(Packs)

public:
    explicit Packs(Database& database) : m_database(database) {}

    /// Oldest first.
    Result<QList<StoredPack>> list() const;
    Result<qint64> add(const QString& name, const QStringList& levelIds);
    Status rename(qint64 id, const QString& name);
    /// Adds, reorders and takes out in one step.
    Status setLevels(qint64 id, const QStringList& levelIds);
    /// The name, the order and the details at once. Levels that were added or taken out meanwhile stay so.
    Status update(const StoredPack& pack);
    /// The levels stay in the library.
    Status remove(qint64 id);
    Status bringBack(qint64 id);

    /// For the other parts of the library.
    static qint64 insert(Transaction& sql, const QString& name, const QStringList& levelIds,
                         const PackDetails& details = {});

private:
    Database& m_database;
};

} // namespace lc
