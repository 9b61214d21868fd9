#include "core/library/account_links.h"

#include "core/library/database.h"
#include "core/library/level_links.h"
#include "core/library/runs.h"

namespace lc {

std::optional<AccountLink> AccountLinks::select(Transaction& sql, qint64 profileId) {
    const Row row =
        sql.rows("SELECT server, account, username, email, login FROM ties WHERE profile = ?", {profileId}).value(0);
    if (row.isEmpty())
        return std::nullopt;
    return AccountLink{row[0].toString(), row[1].toString(), row[2].toString(), row[3].toString(), row[4].toString()};
}

Result<std::optional<AccountLink>> AccountLinks::of(qint64 profileId) const {
    return m_database.read([&](Transaction& sql) { return select(sql, profileId); });
}

Status AccountLinks::set(qint64 profileId, const AccountLink& accountLink) {
    return m_database.write([&](Transaction& sql) {
        sql.run("REPLACE INTO ties (profile, server, account, username, email, login) VALUES (?, ?, ?, ?, ?, ?)",
                {profileId, accountLink.server, accountLink.userId, accountLink.username, accountLink.email,
                 accountLink.login});
    });
}

Status AccountLinks::clear(qint64 profileId) {
    return m_database.write([&](Transaction& sql) { sql.run("DELETE FROM ties WHERE profile = ?", {profileId}); });
}

Status AccountLinks::rename(const AccountLink& account, const QString& username) {
    return m_database.write([&](Transaction& sql) {
        sql.run("UPDATE ties SET username = ? WHERE server = ? AND account = ? AND username <> ?",
                {username, account.server, account.userId, username});
    });
}

Status AccountLinks::forgetAccount(const AccountLink& account) {
    return m_database.write([&](Transaction& sql) {
        const QVariantList key{account.server, account.userId};
        sql.run("DELETE FROM ties WHERE server = ? AND account = ?", key);
        sql.run("DELETE FROM online_boards WHERE (server, online_id) IN "
                "  (SELECT server, online_id FROM links WHERE server = ? AND account = ?)",
                key);
        sql.run("DELETE FROM links WHERE server = ? AND account = ? AND kind <> ?",
                key + QVariantList{static_cast<int>(LinkKind::Download)});
        sql.run("DELETE FROM open_requests WHERE server = ? AND account = ?", key);
        sql.run("DELETE FROM outbox WHERE server = ? AND account = ? AND run IS NULL", key);
        // These were played under an account, so they are not offered to the next one.
        sql.run("UPDATE outbox SET state = ?, refusal = '' WHERE server = ? AND account = ?",
                QVariantList{static_cast<int>(UploadStatus::None)} + key);
    });
}

} // namespace lc
