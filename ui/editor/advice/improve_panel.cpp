#include "ui/editor/advice/improve_panel.h"

#include "core/editing/suggestions.h"
#include "core/level/game_advisor.h"
#include "ui/editor/advice/advice_list.h"
#include "ui/editor/canvas.h"
#include "ui/editor/panel_scroller.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QSpinBox>
#include <QVBoxLayout>

namespace lc {
namespace {

constexpr int longestGoal = 999;
constexpr int highestRating = 10;

} // namespace

ImprovePanel::ImprovePanel(EditSession& session, LiveSolver& solver, const LiveAdvisor& advisor, Canvas& canvas,
                           QWidget* parent)
    : QWidget(parent), m_session(session), m_solver(solver), m_advisor(advisor),
      m_improver(session.model(), session.locks()), m_present(new ElidedLabel), m_search(primaryButton({})),
      m_results(new AdviceList(canvas)) {
    m_search->setObjectName("findVersions");
    m_present->setForegroundRole(QPalette::PlaceholderText);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(4, 2, 12, 0);
    controls->setSpacing(6);
    controls->addLayout(makeLockRow());
    controls->addLayout(makeGoalRow());
    controls->addWidget(m_present);
    controls->addWidget(m_search);

    auto* content = new QWidget;
    auto* list = new QVBoxLayout(content);
    list->setContentsMargins(4, 0, 0, 0);
    list->addWidget(m_results);
    list->addStretch();
    auto* scroller = new PanelScroller;
    scroller->setWidget(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    layout->addWidget(scroller, 1);
    setFocusProxy(m_search);

    connect(m_search, &QPushButton::clicked, this, &ImprovePanel::startOrStop);
    connect(&m_improver, &LevelImprover::dropped, m_results, &AdviceList::clear);
    connect(&m_improver, &LevelImprover::updated, this, &ImprovePanel::showResults);
    connect(m_results, &AdviceList::chosen, this, [this, &solver](const Suggestion& result) {
        m_applied = result.level;
        applySuggestion(m_session, solver, m_improver.level(), result);
    });
    connect(&advisor, &LiveAdvisor::updated, this, &ImprovePanel::showPresent);
    connect(&session.model(), &LevelModel::loaded, this, [this] {
        m_isGoalChosen = false;
        m_measure->setItemText(0, lengthUnitTitle(m_session.model().game()));
    });
    showLocks();
    showPresent();
}

QLayout* ImprovePanel::makeLockRow() {
    m_lock = pushButton(tr("Lock cells"), "lock");
    m_lock->setCheckable(true);
    m_lock->setToolTip(tr("Then drag over the cells that must stay as they are"));
    m_unlock = iconButton("unlock", tr("Unlock all"));
    connect(m_lock, &QPushButton::clicked, this, [this](bool isChecked) {
        if (isChecked)
            m_session.setTool(ToolKind::Lock);
        else
            m_session.chooseTile(m_session.tile());
    });
    connect(m_unlock, &QAbstractButton::clicked, &m_session.locks(), &CellLocks::clear);
    connect(&m_session, &EditSession::toolChanged, this, &ImprovePanel::showLocks);
    connect(&m_session.locks(), &CellLocks::changed, this, &ImprovePanel::showLocks);
    auto* row = new QHBoxLayout;
    row->addWidget(m_lock, 1);
    row->addWidget(m_unlock);
    return row;
}

QLayout* ImprovePanel::makeGoalRow() {
    m_measure = new QComboBox;
    m_measure->setObjectName("measure");
    m_measure->setAccessibleName(tr("What to aim for"));
    m_measure->addItems({lengthUnitTitle(m_session.model().game()), tr("Difficulty")});
    m_goal = new QSpinBox;
    m_goal->setObjectName("goal");
    m_goal->setAccessibleName(tr("Goal"));
    m_goal->setRange(1, longestGoal);
    connect(m_goal, &QSpinBox::valueChanged, this, [this] { m_isGoalChosen = true; });
    connect(m_measure, &QComboBox::currentIndexChanged, this, [this] {
        m_goal->setMaximum(aimsAtLength() ? longestGoal : highestRating);
        m_isGoalChosen = false;
        showPresent();
    });
    QLabel* title = headingLabel(tr("Aim for"), 1);
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->addWidget(title, 0, 0, 1, 2);
    grid->addWidget(m_measure, 1, 0);
    grid->addWidget(m_goal, 1, 1);
    return grid;
}

bool ImprovePanel::aimsAtLength() const {
    return m_measure->currentIndex() == 0;
}

std::optional<int> ImprovePanel::presentValue() const {
    const std::optional<ShownRun>& shortest = m_advisor.advice().shortest;
    const std::optional<DifficultyEstimate>& estimate = m_solver.analysis().insight.estimate;
    if (aimsAtLength() && shortest)
        return shortest->length / lengthsPerUnit(m_session.model().game());
    if (!aimsAtLength() && estimate)
        return estimate->rating;
    return std::nullopt;
}

void ImprovePanel::proposeGoal() {
    if (m_isGoalChosen)
        return;
    const QSignalBlocker blocker(m_goal);
    const std::optional<int> present = presentValue();
    const QList<Suggestion>& repairs = m_advisor.advice().repairs;
    if (aimsAtLength() && !repairs.isEmpty())
        m_goal->setValue(repairs.first().win.length / lengthsPerUnit(m_session.model().game()));
    else
        m_goal->setValue(aimsAtLength() ? present.value_or(12) * 3 / 2 + 2 : present.value_or(3) + 2);
}

void ImprovePanel::startOrStop() {
    if (m_improver.isRunning())
        return m_improver.stop();
    m_session.release();
    m_isGoalChosen = true;
    ImproveRequest request{.seed = m_nextSeed++};
    if (aimsAtLength())
        request.length = m_goal->value() * lengthsPerUnit(m_session.model().game());
    else
        request.rating = m_goal->value();
    m_improver.start(request);
}

void ImprovePanel::hideEvent(QHideEvent* /*event*/) {
    if (m_improver.isRunning())
        m_improver.stop();
}

void ImprovePanel::showLocks() {
    m_lock->setChecked(m_session.tool() == ToolKind::Lock);
    m_unlock->setEnabled(!m_session.locks().region().isEmpty());
}

void ImprovePanel::showPresent() {
    const std::optional<ShownRun>& shortest = m_advisor.advice().shortest;
    const std::optional<int> present = presentValue();
    QString figure = m_advisor.isFinished() ? tr("no known win") : QString("…");
    if (aimsAtLength() && shortest)
        figure = m_session.model().game().advisor->describeLength(shortest->length);
    else if (present)
        figure = tr("%1 of 10").arg(*present);
    m_present->setText(tr("Now: %1").arg(figure));
    proposeGoal();
    showResults();
}

void ImprovePanel::showResults() {
    const bool isRunning = m_improver.isRunning();
    m_search->setText(isRunning ? tr("Stop") : m_improver.isCurrent() ? tr("Find others") : tr("Find versions"));
    QList<AdviceRow> rows = improvementRows(m_improver.level(), m_improver.results());
    if (const QString status = statusText(!rows.isEmpty()); !status.isEmpty())
        rows.append(AdviceRow{.title = status});
    m_results->setRows(rows);
}

QString ImprovePanel::statusText(bool hasResults) const {
    if (m_improver.isRunning())
        return tr("Searching…");
    if (hasResults)
        return {};
    if (m_improver.isCurrent())
        return tr("Nothing nearer to the goal was found. Try again, unlock some cells, or choose another goal.");
    if (playsAlike(m_applied, m_session.model().level()))
        return tr("Applied. Undo brings your level back, and the other versions with it.");
    return tr("Finds versions of your level that come near the goal, and can all be won. Lock the cells that must "
              "stay as they are.");
}

} // namespace lc
