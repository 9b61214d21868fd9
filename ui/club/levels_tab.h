#pragma once

#include "core/club/host.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace lc {

class ClubRunList;
class HeatMap;
class LiveTable;

/// For the host alone: how the room fares on each level, where it dies, and the runs.
class LevelsTab : public QWidget {
    Q_OBJECT

public:
    explicit LevelsTab(club::Host& host, QWidget* parent = nullptr);

signals:
    void watchRequested(qint64 runId);

private:
    void refresh();
    void showSelected();
    void fetchDeaths(const club::LevelStatus& level);

    club::Host& m_host;
    LiveTable* m_table;
    QLabel* m_title;
    HeatMap* m_heatMap;
    ClubRunList* m_runs;
    /// What the heat map shows.
    QString m_levelId;
    int m_deaths = 0;
    bool m_isFetching = false;
    /// Between two fetches, each of which makes the guests' runs wait.
    QTimer m_pause;
};

} // namespace lc
