#pragma once

#include "core/level/result.h"

namespace lc {

class Database;
class Transaction;

/// The account that a profile is logged in to. It holds no secret.
struct AccountLink {
    QString server;
    QString userId;
    QString username;
    QString email;
    /// New at each login, which is how other copies of the program notice one.
    QString login;

    bool isSameAccount(const AccountLink& other) const { return server == other.server && userId == other.userId; }
    bool operator==(const AccountLink&) const = default;
};

/// Each profile has at most one account link. While it has one, its runs on online boards are queued for that account.
class AccountLinks {
public:
    explicit AccountLinks(Database& database) : m_database(database) {}

    Result<std::optional<AccountLink>> of(qint64 profileId) const;
    /// Takes the place of any other. What waits for the other account goes on waiting for it.
    Status set(qint64 profileId, const AccountLink& accountLink);
    Status clear(qint64 profileId);
    Status rename(const AccountLink& account, const QString& username);
    /// For an account that no longer exists: drops the profiles' links to it, its levels' links and what waits for it.
    /// Levels and runs stay.
    Status forgetAccount(const AccountLink& account);

    /// For the other parts of the library.
    static std::optional<AccountLink> select(Transaction& sql, qint64 profileId);

private:
    Database& m_database;
};

} // namespace lc
