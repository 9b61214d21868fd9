#include "ui/home/level_set_tabs.h"

#include "ui/art/board_painter.h"
#include "ui/home/level_set_tab_button.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/icons.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace lc {
namespace {

/// More tabs than this are small, and take two rows.
constexpr int mostLargeTabs = 4;

QList<LevelSet> levelSetsOf(const Game& game) {
    QList<LevelSet> sets;
    for (const Campaign& campaign : game.traits.campaigns)
        sets.append({.mode = game.id, .campaign = campaign});
    return sets << LevelSet{.mode = game.id};
}

/// Campaigns use the colours of the difficulties, in order.
LevelSetTabButton* tabOf(const Game& game, int index) {
    const QList<Campaign>& campaigns = game.traits.campaigns;
    const auto size =
        campaigns.size() < mostLargeTabs ? LevelSetTabButton::Size::Large : LevelSetTabButton::Size::Small;
    if (index == campaigns.size())
        return new LevelSetTabButton(LevelSetTabs::tr("In your library"), Difficulty::Custom, size);
    const Campaign& campaign = campaigns[index];
    const Difficulty hue = allDifficulties.at(index * 3 / std::max<qsizetype>(3, campaigns.size()));
    auto* tab = new LevelSetTabButton(campaign.title(), hue, size);
    if (!campaign.tile.isEmpty())
        tab->setIcon(spriteIcon(spriteOf(game, campaign.tile)));
    return tab;
}

} // namespace

LevelSetTabs::LevelSetTabs(LevelListModel& levels, const GameUi& ui, QWidget* parent)
    : QWidget(parent), m_sets(levelSetsOf(*ui.game)), m_playable(new PlayableLevels(levels, m_sets.first(), this)),
      m_tabs(new QButtonGroup(this)), m_continue(primaryButton({}, "play")), m_pages(new QStackedWidget),
      m_cards(new CardGrid) {
    auto* head = new QGridLayout;
    // The cards keep this much room round themselves, and the rest for their scroll bar.
    head->setContentsMargins(6, 0, 22, 0);
    const int rows = m_sets.size() > mostLargeTabs ? 2 : 1;
    const int columns = (static_cast<int>(m_sets.size()) + rows - 1) / rows;
    head->setSpacing(12 / rows);
    for (int index = 0; index < m_sets.size(); ++index) {
        m_tabs->addButton(tabOf(*ui.game, index), index);
        head->addWidget(m_tabs->button(index), index / columns, index % columns);
    }
    m_continue->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    // As wide as its longest text, so that choosing a tab moves none.
    m_continue->setMinimumWidth(rows == 1 ? 170 : 0);
    for (const QString& text : {tr("Start"), tr("Continue"), tr("Start again")}) {
        m_continue->setText(text);
        m_continue->setMinimumWidth(std::max(m_continue->minimumWidth(), m_continue->sizeHint().width()));
    }
    head->addWidget(m_continue, 0, columns, rows, 1);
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
    }
    // At the start, and when its last level has been cleared, a finished campaign gives way to the next.
    if (!m_wasChosenComplete && chosenSet().campaign && m_playable->progressIn(chosenSet()).isComplete())
        chooseNextCampaign();
    showLevelSet();
}

void LevelSetTabs::chooseNextCampaign() {
    const int count = static_cast<int>(m_sets.size());
    for (int ahead = 1; ahead < count; ++ahead) {
        const int index = (m_tabs->checkedId() + ahead) % count;
        if (m_sets[index].campaign && !m_playable->progressIn(m_sets[index]).isComplete())
            return m_tabs->button(index)->setChecked(true);
    }
}

void LevelSetTabs::showLevelSet() {
    const LevelSet& set = chosenSet();
    m_playable->setLevelSet(set);
    const PlayableLevels::Progress progress = m_playable->progressIn(set);
    m_wasChosenComplete = progress.isComplete();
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
    // A short campaign fills a row, and a long one several.
    const int count = m_playable->rowCount();
    const int inRow = chosenSet().campaign ? std::clamp(count, 4, 6) : 4;
    m_cards->setCardWidth(std::clamp((width() - 26) / inRow, 160, 380));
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
