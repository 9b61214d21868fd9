#pragma once

#include "core/online/moderation_records.h"
#include "core/online/reply.h"

namespace lc::online {

class ApiClient;

/// The calls of docs/moderation.md. The server decides who may make them; `isModerator` only says what to show.
class Moderation : public QObject {
    Q_OBJECT

public:
    explicit Moderation(ApiClient& connection);

    /// False until `refresh` has found otherwise, and on a server that has no moderators.
    bool isModerator() const { return m_openCount.has_value(); }
    /// How many levels and comments have open reports.
    int openCount() const { return m_openCount.value_or(0); }
    /// Asks the server for both, if someone is signed in. An action, and any call that fails, do so too.
    void refresh();

    /// Both newest first.
    void reports(const Paging& paging, QObject* context, Reply<Page<ReportGroup>> reply);
    void log(const QString& search, const Paging& paging, QObject* context, Reply<Page<ModerationEntry>> reply);
    /// With the whole level as its `preview`, even if it is hidden or large.
    void level(const QString& id, QObject* context, Reply<ModerationSubject> reply);
    /// Gives no entry if there was nothing left to do. After a failure, the same request can be made again without
    /// being carried out twice.
    void act(const ModerationRequest& request, QObject* context, Reply<std::optional<ModerationEntry>> reply);

signals:
    void roleChanged();
    void openCountChanged();

private:
    void followAccount();
    void setOpenCount(std::optional<int> count);
    template <typename T>
    Reply<T> refreshingOnFailure(QObject* context, Reply<T> reply);

    ApiClient& m_connection;
    /// The server and the account that the rest is about, or nothing while nobody is signed in.
    QStringList m_account;
    std::optional<int> m_openCount;
    /// So that only the latest `refresh` counts.
    int m_refreshes = 0;
    /// The last request, and its id for as long as it has no answer.
    ModerationRequest m_lastRequest;
    QString m_unansweredId;
};

} // namespace lc::online
