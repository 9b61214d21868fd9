#pragma once

#include "core/editing/edit_session.h"
#include "core/editing/level_improver.h"
#include "core/editing/live_advisor.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;
class QLayout;
class QPushButton;
class QSpinBox;

namespace lc {

class AdviceList;
class Canvas;

/// "Improve this": what to keep, what to aim for, and the versions of the level that were found.
class ImprovePanel : public QWidget {
    Q_OBJECT

public:
    ImprovePanel(EditSession& session, LiveSolver& solver, const LiveAdvisor& advisor, Canvas& canvas,
                 QWidget* parent = nullptr);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeLockRow();
    QLayout* makeGoalRow();
    bool aimsAtLength() const;
    /// In the unit of the goal.
    std::optional<int> presentValue() const;
    /// A little beyond the level as it is, or its length once repaired, unless the author has set a goal for this
    /// level.
    void proposeGoal();
    void startOrStop();
    void showLocks();
    void showPresent();
    void showResults();
    QString statusText(bool hasResults) const;

    EditSession& m_session;
    const LiveSolver& m_solver;
    const LiveAdvisor& m_advisor;
    LevelImprover m_improver;
    QPushButton* m_lock = nullptr;
    QAbstractButton* m_unlock = nullptr;
    QComboBox* m_measure = nullptr;
    QSpinBox* m_goal = nullptr;
    QLabel* m_present;
    QPushButton* m_search;
    AdviceList* m_results;
    bool m_isGoalChosen = false;
    /// Counted and not drawn, so that each search finds others and yet the same clicks give the same results.
    quint32 m_nextSeed = 1;
    /// What the level was just after a result was applied.
    Level m_applied;
};

} // namespace lc
