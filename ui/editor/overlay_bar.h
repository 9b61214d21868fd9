#pragma once

#include "ui/editor/canvas.h"
#include "ui/widgets/async_task.h"

#include <QToolBar>

namespace lc {

class TimeSlider;

/// Under the canvas: chooses which of the solver's findings are drawn, and at what moment of a run.
class OverlayBar : public QToolBar {
    Q_OBJECT

public:
    OverlayBar(const LevelModel& model, Canvas& canvas, QWidget* parent = nullptr);

    /// Each has a name for the settings. Those that the game has no use for are hidden.
    QList<QAction*> switches() const { return {m_route, m_patrols, m_unreachable, m_deaths, m_reach}; }
    QAction* preview() const;
    void showAnalysis(const LevelAnalysis& analysis);
    void showDeaths(const QList<DeathCount>& deaths);

private:
    QAction* addSwitch(const QString& name, const QString& text, const QString& explanation, bool on,
                       const QList<QKeySequence>& keys = {});
    void followGame();
    const Solution& shownRun() const;
    std::optional<QPoint> heroAt(int tick) const;
    void draw();
    void findReach();

    const LevelModel& m_model;
    Canvas& m_canvas;
    LevelAnalysis m_analysis;
    QList<DeathCount> m_deathCells;
    QAction* m_route;
    QAction* m_patrols;
    QAction* m_unreachable;
    QAction* m_deaths;
    QAction* m_reach;
    TimeSlider* m_time;
    AsyncTask m_reaching;
    /// The pointer or the level has changed while the reach was being worked out.
    bool m_isReachStale = false;
};

} // namespace lc
