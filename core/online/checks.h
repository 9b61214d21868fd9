#pragma once

#include "core/online/records.h"

#include <QTimer>

#include <functional>
#include <memory>

namespace lc::online {

class ApiClient;
struct Response;

/// Has the server replay the runs and publications that it holds as pending, and waits for its verdicts.
class Checks : public QObject {
    Q_OBJECT

public:
    explicit Checks(ApiClient& connection);

    /// Asks about one of the current account's runs or levels, by the server's id, until it is settled.
    void follow(const QString& id);
    bool isFollowing(const QString& id) const { return m_followed.contains(id); }
    /// Calls the server's checker now, also if nothing is followed.
    void checkNow();
    /// Why what is followed is not being checked, with what the operator must do. Empty if nothing is wrong.
    QString error() const { return m_error; }

    /// The code of `probeServer`'s failure where the server's database is from before the checks.
    static constexpr auto lacksMigration = "lacks_migration";

    void probeServer(const std::function<void(const Response&)>& onResponse);
    /// Such a server refuses what only the checker can take, as if it were malformed or of an unknown level. This
    /// passes a response on, or in the place of such a refusal the result of `probeServer`.
    void reviewRefusal(const Response& response, const std::function<void(const Response&)>& onResponse);

signals:
    void settled(const QString& id, const lc::online::Check& check);
    void errorChanged();

private:
    void followAccount();
    void askForVerdicts(const Response& ofChecker);
    void takeVerdicts(const QStringList& ids, const Response& response, const Response& ofChecker);
    void finishRound(const QString& error);

    ApiClient& m_connection;
    std::optional<AccountLink> m_account;
    QStringList m_followed;
    /// Exists during a round of calls. Destroying it drops their answers.
    std::unique_ptr<QObject> m_round;
    bool m_needsAnotherRound = false;
    int m_roundsWithoutVerdict = 0;
    QTimer m_wait;
    QString m_error;
};

} // namespace lc::online
