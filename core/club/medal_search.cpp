#include "core/club/medal_search.h"

namespace lc::club {

MedalSearch::MedalSearch(std::function<void()> onFound) {
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowestPriority);
    m_report.setSingleShot(true);
    connect(&m_report, &QTimer::timeout, this, std::move(onFound));
}

MedalSearch::~MedalSearch() {
    m_cancellation.cancel();
    m_thread.clear();
    m_thread.waitForDone();
}

void MedalSearch::add(const QList<LevelStatus>& levels) {
    for (const LevelStatus& level : levels) {
        if (m_added.contains(level.id))
            continue;
        m_added.insert(level.id);
        ++m_waiting;
        m_thread.start([this, level] {
            const std::optional<formats::MedalMerits> medals = findMedals(level, m_cancellation);
            QMetaObject::invokeMethod(
                this, [this, id = level.id, medals] { take(id, medals); }, Qt::QueuedConnection);
        });
    }
}

void MedalSearch::take(const QString& levelId, const std::optional<formats::MedalMerits>& medals) {
    // Every guest fetches the pack again after a report.
    constexpr int reportMs = 15'000;
    if (medals)
        m_found.insert(levelId, *medals);
    if (--m_waiting == 0)
        m_report.start(0);
    else if (!m_report.isActive())
        m_report.start(reportMs);
}

} // namespace lc::club
