#include "ui/editor/solver_panel.h"

#include "core/formats/writing.h"
#include "ui/editor/solver_badges.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace lc {

SolverPanel::SolverPanel(QWidget* advice, QWidget* parent)
    : PanelScroller(parent), m_verdict(new VerdictBadge), m_problems(new QVBoxLayout),
      m_longer(pushButton(tr("Search longer"), "search")), m_figures(new QWidget), m_par(headingLabel({}, 1.35)),
      m_parDetail(mutedLabel()), m_band(headingLabel({}, 1)), m_rating(new RatingBar), m_reasons(mutedLabel()),
      m_tally(mutedLabel()) {
    m_par->setObjectName("par");
    m_par->setToolTip(tr("The score of the solver’s run. Medals go by it."));
    m_parDetail->setObjectName("parDetail");
    m_tally->setObjectName("tally");
    QPushButton* watch = pushButton(tr("Watch"), "eye");
    watch->setToolTip(tr("Watch the solver play this route"));
    watch->setFocusPolicy(Qt::TabFocus);
    connect(watch, &QPushButton::clicked, this, &SolverPanel::watchRequested);
    m_copySolution = iconButton("copy", tr("Copy solution"));
    m_copySolution->setToolTip(tr("Copy the solver’s moves as text"));
    m_copySolution->setFocusPolicy(Qt::TabFocus);
    connect(m_copySolution, &QPushButton::clicked, this, &SolverPanel::solutionCopyRequested);
    connect(m_longer, &QPushButton::clicked, this, &SolverPanel::longerSearchRequested);

    auto* figures = new QGridLayout(m_figures);
    figures->setContentsMargins(2, 0, 0, 0);
    figures->setVerticalSpacing(4);
    figures->setColumnStretch(0, 1);
    figures->addWidget(m_par, 0, 0);
    figures->addWidget(m_copySolution, 0, 1);
    figures->addWidget(watch, 0, 2);
    figures->setRowMinimumHeight(2, 2);
    figures->addWidget(m_parDetail, 1, 0, 1, 3);
    int row = 3;
    for (QWidget* part : std::initializer_list<QWidget*>{m_band, m_rating, m_reasons})
        figures->addWidget(part, row++, 0, 1, 3);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 2, 0, 4);
    layout->setSpacing(8);
    m_problems->setSpacing(4);
    layout->addWidget(m_verdict);
    layout->addLayout(m_problems);
    layout->addWidget(m_longer);
    layout->addWidget(m_figures);
    layout->addWidget(m_tally);
    layout->addWidget(advice);
    layout->addStretch();
    m_longer->hide();
    m_figures->hide();
    m_tally->hide();
    setWidget(content);
}

void SolverPanel::showAnalysis(const LevelAnalysis& analysis, const Game& game) {
    m_verdict->showAnalysis(analysis);
    showProblems(analysis);
    showFigures(analysis, game);
}

void SolverPanel::showProblems(const LevelAnalysis& analysis) {
    QList<Problem> problems = analysis.validation.problems;
    m_longer->setVisible(analysis.isUndecided());
    if (analysis.isUndecided() && !problems.last().cells.isEmpty()) {
        const QString& reason = analysis.validation.solution.reason;
        const QList<QPoint> missed = std::exchange(problems.last().cells, {});
        problems.append({{}, reason.isEmpty() ? tr("The search did not get to the marked places.") : reason, missed});
    }
    for (const Problem& hint : analysis.hints)
        problems.append({{}, hint.message, hint.cells});
    for (const QString& warning : analysis.insight.warnings)
        problems.append({.message = warning});
    const QList<QPoint>& prizes = analysis.unreachable.prizes;
    if (!prizes.isEmpty() && analysis.validation.solution.isWinnable())
        problems.append({{}, tr("%n item(s) cannot be reached.", nullptr, static_cast<int>(prizes.size())), prizes});
    if (std::exchange(m_shownProblems, problems) == problems)
        return;

    while (const std::unique_ptr<QLayoutItem> item{m_problems->takeAt(0)})
        delete item->widget();
    for (const Problem& problem : std::as_const(problems)) {
        auto* button = new ProblemButton(problem);
        connect(button, &QAbstractButton::clicked, this, [this, problem] { emit cellsChosen(problem.cells); });
        m_problems->addWidget(button);
    }
}

void SolverPanel::showFigures(const LevelAnalysis& analysis, const Game& game) {
    const Solution& par = analysis.insight.par;
    m_figures->setVisible(analysis.validation.solution.isWinnable());
    m_copySolution->setVisible(solutionFormatOf(game) != nullptr);
    const bool finished = analysis.progress == LevelAnalysis::Finished;
    const QLocale numbers;
    const bool isPaced = game.traits.hasPacedPar;
    QStringList details;
    if (par.isWinnable()) {
        details << game.rules->describe(par.result)
                << (par.optimal ? (isPaced ? tr("The best possible at a person’s pace") : tr("The best possible"))
                    : finished  ? (isPaced ? tr("The best found at a person’s pace") : tr("The best found"))
                                : tr("Looking for better…"));
    }
    if (par.isWinnable() && par.result.score == 0)
        details << tr("Too long for points: wins rank by time");
    if (analysis.best.isWinnable() && (!par.isWinnable() || analysis.best.result.score > par.result.score)) {
        details << (analysis.best.optimal ? tr("Best possible at any speed: %1") : tr("Best found at any speed: %1"))
                       .arg(numbers.toString(analysis.best.result.score));
    }
    m_par->setText(par.isWinnable() ? tr("Par %1").arg(numbers.toString(par.result.score))
                   : finished       ? tr("No par")
                                    : tr("Par …"));
    m_parDetail->setText(details.join('\n'));

    const std::optional<DifficultyEstimate>& estimate = analysis.insight.estimate;
    for (QWidget* part : std::initializer_list<QWidget*>{m_band, m_rating, m_reasons})
        part->setVisible(estimate.has_value());
    if (estimate) {
        m_band->setText(tr("Feels: %1, %2 of 10").arg(difficultyTitle(estimate->band)).arg(estimate->rating));
        m_rating->setEstimate(*estimate);
        m_reasons->setText(estimate->reasons.join('\n'));
        m_reasons->setHidden(estimate->reasons.isEmpty());
    }
}

void SolverPanel::showTally(const AttemptTally& tally) {
    m_tally->setVisible(tally.attempts > 0);
    m_tally->setText(tr("%n attempt(s) on this board, %1% cleared", nullptr, tally.attempts).arg(tally.clearPercent()));
}

} // namespace lc
