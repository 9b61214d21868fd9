#include "core/library/database.h"

#include "core/library/schema.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QThread>
#include <QUuid>

namespace lc {
namespace {

/// SQLite's result codes, which Qt passes on as text.
enum SqliteCode {
    SqliteError = 1,
    SqlitePermission = 3,
    SqliteBusy = 5,
    SqliteLocked = 6,
    SqliteReadOnly = 8,
    SqliteIoError = 10,
    SqliteCorrupt = 11,
    SqliteFull = 13,
    SqliteCannotOpen = 14,
    SqliteConstraint = 19,
    SqliteNotADatabase = 26,
    SqliteMoved = 1032,
};

/// Qt would store a string that was never set as NULL.
QVariant bindable(const QVariant& value) {
    return value.typeId() == QMetaType::QString && value.toString().isNull() ? QVariant(QString("")) : value;
}

/// SQLite can wait for seconds, on a lock or on the disk, and the window would freeze meanwhile.
void abortOnWindowThread() {
    const QCoreApplication* application = QCoreApplication::instance();
    if (application != nullptr && application->thread() == QThread::currentThread() &&
        application->inherits("QGuiApplication"))
        qFatal("SQLite was called on the window's thread. Use Library::read or Library::write.");
}

QString busyTimeout(std::chrono::milliseconds timeout) {
    return QString("PRAGMA busy_timeout = %1").arg(timeout.count());
}

} // namespace

Database::~Database() {
    if (isConnected())
        QSqlDatabase::removeDatabase(m_connection.name);
}

Status Database::connect(const QString& path, const LockPolicy& lockPolicy) {
    abortOnWindowThread();
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        return Error{tr("The library needs Qt’s SQLite driver, which is not installed.")};
    m_connection = {.name = QUuid::createUuid().toString(), .path = path, .lockPolicy = lockPolicy};
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connection.name);
    connection.setDatabaseName(path.isEmpty() ? ":memory:" : path);
    if (!connection.open())
        return explain(connection.lastError());
    for (const QString& setting : QStringList{busyTimeout(lockPolicy.timeout), "PRAGMA foreign_keys = ON",
                                              "PRAGMA synchronous = FULL", "PRAGMA secure_delete = ON"}) {
        if (const auto done = execute(setting); !done)
            return done.error();
    }
    return {};
}

void Database::swap(Database& other) {
    std::swap(m_connection, other.m_connection);
}

Error Database::unusable(const QString& message) {
    m_connection.whyUnusable = message;
    m_fault = StorageFault::Other;
    return {message};
}

Error Database::damaged() {
    return unusable(
        tr("The library “%1” is damaged, and has been left as it is.").arg(QDir::toNativeSeparators(path())));
}

void Database::noteFailedOpening(StorageFault fault, const Error& error) {
    m_fault = fault;
    m_whyClosed = error;
}

Error Database::explain(const QSqlError& error) {
    const QString place = QDir::toNativeSeparators(path());
    const int code = error.nativeErrorCode().toInt();
    // A general error or a broken constraint comes from the statement, and would come again.
    if (const int kind = code & 0xff; kind == SqliteBusy || kind == SqliteLocked)
        m_fault = StorageFault::Locked;
    else if (kind != SqliteError && kind != SqliteConstraint)
        m_fault = StorageFault::Other;
    if (code == SqliteMoved)
        return {tr("The library “%1” was moved or replaced. Start LevelCrafter again.").arg(place)};
    switch (code & 0xff) {
    case SqliteBusy:
    case SqliteLocked:
        return {tr("The library “%1” is locked by another program. Close that program.").arg(place)};
    case SqlitePermission:
    case SqliteReadOnly:
        return {tr("The library “%1” is read-only, so nothing can be saved in it.").arg(place)};
    case SqliteFull:
        return {tr("The disk is full. The library “%1” is as it was.").arg(place)};
    case SqliteIoError:
        return {tr("The disk may be full or failing: the library “%1” could not be read or written.").arg(place)};
    case SqliteCannotOpen:
        return {tr("The library “%1” cannot be opened. Check that you may write to its folder.").arg(place)};
    case SqliteCorrupt:
    case SqliteNotADatabase:
        return damaged();
    default:
        return {tr("The library “%1” reported an error: %2").arg(place, error.databaseText())};
    }
}

Result<QList<Row>> Database::execute(const QString& statement, const QVariantList& values) {
    QList<Row> rows;
    const Status done = retryWhileLocked([&] {
        rows.clear();
        return tryStatement(statement, values, [&rows](const Row& row) { rows.append(row); });
    });
    return done ? Result<QList<Row>>(std::move(rows)) : done.error();
}

Status Database::retryWhileLocked(const std::function<Status()>& attempt) {
    const auto shouldRetry = m_connection.lockPolicy.shouldRetry;
    const StorageFault earlier = takeFault();
    for (;;) {
        Status done = attempt();
        const StorageFault fault = takeFault();
        if (done || fault != StorageFault::Locked || !shouldRetry || !shouldRetry(done.error())) {
            m_fault = fault == StorageFault::None ? earlier : fault;
            return done;
        }
        takeFault();
    }
}

Status Database::tryStatement(const QString& statement, const QVariantList& values,
                              const std::function<void(const Row&)>& take) {
    abortOnWindowThread();
    if (!isConnected()) {
        m_fault = StorageFault::Other;
        return m_whyClosed.message.isEmpty() ? Error{tr("The library is not open.")} : m_whyClosed;
    }
    QSqlQuery query(QSqlDatabase::database(m_connection.name, false));
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        return explain(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(bindable(value));
    if (!query.exec())
        return explain(query.lastError());

    Row row(query.record().count());
    while (query.next()) {
        for (int column = 0; column < row.size(); ++column)
            row[column] = query.value(column);
        take(row);
    }
    if (query.lastError().isValid())
        return explain(query.lastError());
    return {};
}

std::optional<qint64> Database::dataVersion() {
    Transaction look(*this);
    look.run(busyTimeout({}));
    const qint64 version = look.value("PRAGMA data_version").toLongLong();
    Transaction(*this).run(busyTimeout(m_connection.lockPolicy.timeout));
    return look.status() ? std::optional(version) : std::nullopt;
}

bool Database::wasChangedByOthers() {
    const std::optional<qint64> version = dataVersion();
    return version && std::exchange(m_connection.dataVersion, *version) != *version;
}

Status Database::runTransaction(bool writes, const std::function<void(Transaction&)>& work) {
    return retryWhileLocked([&] { return tryTransaction(writes, work); });
}

Status Database::tryTransaction(bool writes, const std::function<void(Transaction&)>& work) {
    if (writes && isUnusable())
        return unusable(m_connection.whyUnusable);

    Transaction sql(*this);
    // A writer takes its lock first: one that began by reading could not wait for it.
    sql.run(writes ? "BEGIN IMMEDIATE" : "BEGIN");
    if (m_connection.schema > 0 && sql.value("PRAGMA user_version").toInt() > m_connection.schema)
        sql.fail(tooNew(*this).message);
    const auto rowsChanged = [&] { return writes ? sql.value("SELECT total_changes()").toLongLong() : 0; };
    const qint64 before = rowsChanged();
    if (sql.status())
        work(sql);
    const bool hasChanged = rowsChanged() != before;
    sql.run("COMMIT");

    if (!sql.status() && isConnected()) {
        // This fails where SQLite has rolled back by itself, which is harmless.
        QSqlDatabase::database(m_connection.name, false).rollback();
    } else if (sql.status() && hasChanged && onCommit) {
        onCommit();
    }
    return sql.status();
}

QList<Row> Transaction::rows(const QString& statement, const QVariantList& values) {
    QList<Row> found;
    eachRow(statement, values, [&found](const Row& row) { found.append(row); });
    return m_status ? found : QList<Row>();
}

void Transaction::eachRow(const QString& statement, const QVariantList& values,
                          const std::function<void(const Row&)>& take) {
    if (m_status)
        m_status = m_database.tryStatement(statement, values, take);
}

QVariant Transaction::value(const QString& statement, const QVariantList& values) {
    return rows(statement, values).value(0).value(0);
}

qint64 Transaction::insert(const QString& statement, const QVariantList& values) {
    run(statement, values);
    return value("SELECT last_insert_rowid()").toLongLong();
}

void Transaction::fail(const QString& message) {
    if (m_status)
        m_status = Error{message};
}

} // namespace lc
