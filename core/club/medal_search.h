#pragma once

#include "core/club/club_pack.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace lc::club {

/// Finds the levels' medals one after another on a thread of its own, so that a club need not wait for them to open.
class MedalSearch : public QObject {
public:
    /// `onFound` is called on this object's thread: when all are found, and now and then before.
    explicit MedalSearch(std::function<void()> onFound);
    ~MedalSearch() override;

    /// Those that it has had before are passed over.
    void add(const QList<LevelStatus>& levels);
    /// By the level's id.
    const QHash<QString, formats::MedalMerits>& found() const { return m_found; }

private:
    void take(const QString& levelId, const std::optional<formats::MedalMerits>& medals);

    QSet<QString> m_added;
    int m_waiting = 0;
    QHash<QString, formats::MedalMerits> m_found;
    QTimer m_report;
    Cancellation m_cancellation;
    QThreadPool m_thread;
};

} // namespace lc::club
