#include "ui/home/level_set_tabs.h"

#include "ui/home/level_set_tab_button.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace lc {
namespace {

QList<LevelSet> levelSetsOf(const GameUi& ui) {
    const QString mode = ui.game->id;
    QList<LevelSet> sets;
    if (ui.levels.grouping == LevelGrouping::ByDifficulty) {
        for (const Difficulty difficulty : allDifficulties)
            sets.append({.mode = mode, .difficulty = difficulty});
        return sets;
    }
    for (const Campaign& campaign : ui.game->traits.campaigns)
        sets.append({.mode = mode, .campaign = campaign});
    return sets << LevelSet{.mode = mode};
}

/// Campaigns use the colours of the difficulties, in order.
LevelSetTabButton* tabOf(const LevelSet& set, int index) {
    const Difficulty hue = set.campaign ? allDifficulties.at(index % 3) : Difficulty::Custom;
    auto* tab = new LevelSetTabButton(set.difficulty.value_or(hue));
    if (!set.difficulty)
        tab->setText(set.campaign ? set.campaign->title() : LevelSetTabs::tr("In your library"));
    return tab;
}

} // namespace

LevelSetTabs::LevelSetTabs(LevelListModel& levels, const GameUi& ui, QWidget* parent)
    : QWidget(parent), m_sets(levelSetsOf(ui)), m_playable(new PlayableLevels(levels, m_sets.first(), this)),
      m_tabs(new QButtonGroup(this)), m_continue(primaryButton({}, "play")), m_pages(new QStackedWidget),
      m_cards(new CardGrid) {
    auto* head = new QHBoxLayout;
    // The cards keep this much room round themselves, and the rest for their scroll bar.
    head->setContentsMargins(6, 0, 22, 0);
    head->setSpacing(12);
    for (int index = 0; index < m_sets.size(); ++index) {
        m_tabs->addButton(tabOf(m_sets[index], index), index);
        head->addWidget(m_tabs->button(index));
    }
    m_continue->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    m_continue->setMinimumWidth(170);
    head->addWidget(m_continue);
    m_tabs->button(0)->setChecked(true);
    connect(m_tabs, &QButtonGroup::idToggled, this, &LevelSetTabs::showLevelSet);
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
    for (int index = 0; index < m_sets.size(); ++index) {
        const PlayableLevels::Progress progress = m_playable->progressIn(m_sets[index]);
        auto* tab = qobject_cast<LevelSetTabButton*>(m_tabs->button(index));
        tab->setProgress(progress.cleared, progress.levels);
        tab->setVisible(progress.levels > 0 || hasCampaigns());
        if (tab->isChecked() && tab->isHidden())
            m_tabs->button(0)->setChecked(true);
    }
    showLevelSet();
}

void LevelSetTabs::showLevelSet() {
    const LevelSet& set = chosenSet();
    m_playable->setLevelSet(set);
    const PlayableLevels::Progress progress = m_playable->progressIn(set);
    // Every library has the built-in levels, so one with none at all has not been read yet.
    const bool isRead = m_playable->sourceModel()->rowCount() > 0;
    m_pages->setCurrentIndex(isRead && progress.levels == 0 ? 1 : 0);
    m_continue->setVisible(hasCampaigns());
    m_continue->setEnabled(progress.levels > 0);
    m_continue->setText(progress.cleared == 0                ? tr("Start")
                        : progress.cleared < progress.levels ? tr("Continue")
                                                             : tr("Start again"));
    fitCards();
}

void LevelSetTabs::fitCards() {
    // The built-in levels of a difficulty or a campaign fill a row.
    const int inRow = chosenSet().campaign ? std::max(4, m_playable->rowCount()) : 4;
    m_cards->setCardWidth(std::clamp((width() - 26) / inRow, 170, 380));
}

const LevelSet& LevelSetTabs::chosenSet() const {
    return m_sets.at(m_tabs->checkedId());
}

void LevelSetTabs::playFrom(const QModelIndex& card) {
    // Where a single click also activates, the level is already being played.
    if (!isVisible() || !card.isValid())
        return;
    const std::optional<Campaign>& campaign = chosenSet().campaign;
    if (!campaign) {
        emit playRequested(Playlist::ofIds(m_playable->idsFrom(card)));
        return;
    }
    Playlist whole = Playlist::ofIds(m_playable->idsFrom(m_playable->index(0, 0)), campaign->title());
    whole.first = card.row();
    emit playRequested(whole);
}

} // namespace lc
