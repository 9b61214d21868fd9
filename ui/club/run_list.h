#pragma once

#include "core/club/host.h"
#include "ui/club/live_table.h"

#include <QTimer>

namespace lc {

/// The newest runs of a guest, on a level, or both. Any of them can be watched.
class ClubRunList : public LiveTable {
    Q_OBJECT

public:
    /// What the first column names.
    enum class Subject { Level, Guest };

    ClubRunList(club::Host& host, Subject subject, QWidget* parent = nullptr);

    /// An empty `levelId` or a `guestId` of 0 is any; with neither, the list is empty. Call it as often as the club
    /// changes: it fetches again only when `count`, the number of such runs, has.
    void follow(const QString& levelId, qint64 guestId, int count);

signals:
    void watchRequested(qint64 runId);

private:
    void fetch();
    void showRuns(const QList<ClubRun>& runs, const QString& whenEmpty);

    club::Host& m_host;
    Subject m_subject;
    QString m_levelId;
    qint64 m_guestId = 0;
    int m_count = -1;
    int m_fetches = 0;
    QTimer m_soon;
};

} // namespace lc
