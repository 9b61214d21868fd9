#pragma once

#include "core/library/lock_policy.h"

#include <QCoreApplication>
#include <QVariant>

#include <chrono>
#include <functional>

class QSqlError;

namespace lc {

class Transaction;

using Row = QVariantList;

/// One SQLite connection. Private to the library.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    Database() = default;
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Reads and writes nothing yet. An empty path is a database in memory.
    Status connect(const QString& path, const LockPolicy& lockPolicy);
    /// Exchanges connections; each keeps its `onCommit`.
    void swap(Database& other);
    bool isConnected() const { return !m_connection.name.isEmpty(); }
    QString path() const { return m_connection.path; }
    /// Set by the two below, when the file is found to be newer, foreign or damaged. Nothing more is written then.
    bool isUnusable() const { return !m_connection.whyUnusable.isEmpty(); }
    Error unusable(const QString& message);
    Error damaged();
    /// What was wrong with the file, if anything, since the last call.
    StorageFault takeFault() { return std::exchange(m_fault, StorageFault::None); }
    /// Passes on the failure of a connection that was to take this one's place.
    void noteFailedOpening(StorageFault fault, const Error& error);

    /// A statement by itself, for those that cannot be part of a transaction.
    Result<QList<Row>> execute(const QString& statement, const QVariantList& values = {});
    /// Changes when another connection writes. Nothing if the file cannot be read now. Never waits.
    std::optional<qint64> dataVersion();
    /// Whether another connection has written since the last call. Never waits.
    bool wasChangedByOthers();
    /// From now on a transaction fails if a newer program has changed the schema.
    void expectSchema(int version) { m_connection.schema = version; }

    /// Runs `work(Transaction&)` as one transaction, and gives its value as a Result, or a Status if it has none.
    /// After meeting a lock, the work may be run again from its start.
    template <typename Work>
    auto read(Work work) {
        return transact(false, work);
    }
    template <typename Work>
    auto write(Work work) {
        return transact(true, work);
    }

    std::function<void()> onCommit;

private:
    friend class Transaction;

    struct Connection {
        QString name;
        QString path;
        LockPolicy lockPolicy;
        int schema = 0;
        qint64 dataVersion = 0;
        QString whyUnusable;
    };

    template <typename Work>
    auto transact(bool writes, Work work);
    Status runTransaction(bool writes, const std::function<void(Transaction&)>& work);
    Status tryTransaction(bool writes, const std::function<void(Transaction&)>& work);
    Status tryStatement(const QString& statement, const QVariantList& values,
                        const std::function<void(const Row&)>& take);
    Status retryWhileLocked(const std::function<Status()>& attempt);
    Error explain(const QSqlError& error);

    Connection m_connection;
    Error m_whyClosed;
    StorageFault m_fault = StorageFault::None;
};

/// Statements that hold or fail together. After the first failure the rest do nothing and give no rows, so that code
/// need not check each one.
class Transaction {
public:
    explicit Transaction(Database& database) : m_database(database) {}

    QList<Row> rows(const QString& statement, const QVariantList& values = {});
    /// For many rows, which then need not all be held. `take` must not use the database.
    void eachRow(const QString& statement, const QVariantList& values, const std::function<void(const Row&)>& take);
    void run(const QString& statement, const QVariantList& values = {}) { rows(statement, values); }
    /// The first column of the first row, or a null value.
    QVariant value(const QString& statement, const QVariantList& values = {});
    /// Gives the id of the new row.
    qint64 insert(const QString& statement, const QVariantList& values);

    /// Undoes the transaction. Only the first message is kept.
    void fail(const QString& message);
    const Status& status() const { return m_status; }

private:
    Database& m_database;
    Status m_status;
};

template <typename Work>
auto Database::transact(bool writes, Work work) {
    using Value = std::invoke_result_t<Work, Transaction&>;
    if constexpr (std::is_void_v<Value>) {
        return runTransaction(writes, work);
    } else {
        Value value{};
        const Status done = runTransaction(writes, [&](Transaction& sql) { value = work(sql); });
        return done ? Result<Value>(std::move(value)) : Result<Value>(done.error());
    }
}

} // namespace lc
