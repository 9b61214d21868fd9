#include "ui/home/level_set_tabs.h"

#include "core/games/games.h"
#include "ui/home/difficulty_tab.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace lc {
namespace {

QList<LevelSet> coursesOf(const QString& mode) {
    QList<LevelSet> courses;
    if (mode == defaultGame().id) {
        for (const Difficulty difficulty : allDifficulties)
            courses.append({.mode = mode, .difficulty = difficulty});
        return courses;
    }
    for (const Campaign& campaign : findLevelGame(mode)->traits.campaigns)
        courses.append({.mode = mode, .campaign = campaign});
    return courses << LevelSet{.mode = mode};
}

/// Campaigns borrow the colours of the difficulties, in order.
DifficultyTab* tabOf(const LevelSet& course, int index) {
    const Difficulty hue = course.campaign ? allDifficulties.at(index % 3) : Difficulty::Custom;
    auto* tab = new DifficultyTab(course.difficulty.value_or(hue));
    if (!course.difficulty)
        tab->setText(course.campaign ? course.campaign->title() : LevelSetTabs::tr("In your library"));
    return tab;
}

} // namespace

LevelSetTabs::LevelSetTabs(LevelListModel& levels, const QString& mode, QWidget* parent)
    : QWidget(parent), m_courses(coursesOf(mode)), m_playable(new PlayableLevels(levels, this)),
      m_tabs(new QButtonGroup(this)), m_continue(primaryButton({}, "play")), m_pages(new QStackedWidget),
      m_cards(new CardGrid) {
    auto* head = new QHBoxLayout;
    // The cards keep this much room round themselves, and the rest for their scroll bar.
    head->setContentsMargins(6, 0, 22, 0);
    head->setSpacing(12);
    for (int index = 0; index < m_courses.size(); ++index) {
        m_tabs->addButton(tabOf(m_courses[index], index), index);
        head->addWidget(m_tabs->button(index));
    }
    m_continue->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    m_continue->setMinimumWidth(170);
    head->addWidget(m_continue);
    m_tabs->button(0)->setChecked(true);
    connect(m_tabs, &QButtonGroup::idToggled, this, &LevelSetTabs::showCourse);
    connect(m_continue, &QPushButton::clicked, this, [this] { playFrom(m_playable->firstUncleared()); });

    m_cards->setAccessibleName(tr("Levels"));
    m_cards->setSelectionMode(QAbstractItemView::NoSelection);
    m_cards->setModel(m_playable);
    connect(m_cards, &CardGrid::clicked, this, &LevelSetTabs::playFrom);
    connect(m_cards, &CardGrid::activated, this, &LevelSetTabs::playFrom);
    setFocusProxy(m_cards);
    auto* empty =
        new EmptyState("pencil", tr("None of your own yet"), tr("What you make, import or download will be here."));
    connect(empty->addButton(tr("Make one"), "plus"), &QPushButton::clicked, this, &LevelSetTabs::newLevelRequested);
    m_pages->addWidget(m_cards);
    m_pages->addWidget(empty);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(head);
    layout->addWidget(m_pages, 1);
    refresh();
}

void LevelSetTabs::resizeEvent(QResizeEvent* /*event*/) {
    fitCards();
}

void LevelSetTabs::refresh() {
    for (int index = 0; index < m_courses.size(); ++index) {
        const PlayableLevels::Progress progress = m_playable->progressIn(m_courses[index]);
        auto* tab = qobject_cast<DifficultyTab*>(m_tabs->button(index));
        tab->setProgress(progress.cleared, progress.levels);
        tab->setVisible(progress.levels > 0 || m_courses.first().campaign.has_value());
        if (tab->isChecked() && tab->isHidden())
            m_tabs->button(0)->setChecked(true);
    }
    showCourse();
}

void LevelSetTabs::showCourse() {
    const LevelSet& course = m_courses.at(m_tabs->checkedId());
    m_playable->setCourse(course);
    const PlayableLevels::Progress progress = m_playable->progressIn(course);
    m_pages->setCurrentIndex(progress.levels > 0 ? 0 : 1);
    m_continue->setVisible(m_courses.first().campaign.has_value());
    m_continue->setEnabled(progress.levels > 0);
    m_continue->setText(progress.cleared == 0                ? tr("Start")
                        : progress.cleared < progress.levels ? tr("Continue")
                                                             : tr("Start again"));
    fitCards();
}

void LevelSetTabs::fitCards() {
    // The built-in levels of a difficulty or a campaign fill a row.
    const int inRow = m_courses.at(m_tabs->checkedId()).campaign ? std::max(4, m_playable->rowCount()) : 4;
    m_cards->setCardWidth(std::clamp((width() - 26) / inRow, 170, 380));
}

void LevelSetTabs::playFrom(const QModelIndex& card) {
    // Where a single click also activates, the level is already being played.
    if (isVisible() && card.isValid())
        emit playRequested(m_playable->idsFrom(card), m_courses.at(m_tabs->checkedId()).campaign
                                                          ? m_courses.at(m_tabs->checkedId()).campaign->title()
                                                          : QString());
}

} // namespace lc
