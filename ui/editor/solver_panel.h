#pragma once

#include "core/editing/live_solver.h"
#include "core/library/runs.h"
#include "ui/editor/panel_scroller.h"

class QLabel;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace lc {

class RatingBar;
class VerdictBadge;

/// What the solver says about the level: the verdict, the problems, par, the difficulty, and the tally of attempts.
class SolverPanel : public PanelScroller {
    Q_OBJECT

public:
    /// `advice` goes below all else, since it grows as it is found.
    explicit SolverPanel(QWidget* advice, QWidget* parent = nullptr);

    void showAnalysis(const LevelAnalysis& analysis, const Game& game);
    void showTally(const AttemptTally& tally);
    QSize sizeHint() const override { return {286, 330}; }

signals:
    void cellsChosen(const QList<QPoint>& cells);
    void watchRequested();
    void solutionCopyRequested();
    void longerSearchRequested();

private:
    void showProblems(const LevelAnalysis& analysis);
    void showFigures(const LevelAnalysis& analysis, const Game& game);

    VerdictBadge* m_verdict;
    QList<Problem> m_shownProblems;
    QVBoxLayout* m_problems;
    QPushButton* m_longer;
    QToolButton* m_copySolution = nullptr;
    QWidget* m_figures;
    QLabel* m_par;
    QLabel* m_parDetail;
    QLabel* m_band;
    RatingBar* m_rating;
    QLabel* m_reasons;
    QLabel* m_tally;
};

} // namespace lc
