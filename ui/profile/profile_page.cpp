#include "ui/profile/profile_page.h"

#include "ui/art/medals.h"
#include "ui/art/sprites.h"
#include "ui/leaderboard/score_table.h"
#include "ui/library/common/action_buttons.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/level_filter.h"
#include "ui/library/common/library_watcher.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/profile/badge_row.h"
#include "ui/profile/profile_card.h"
#include "ui/profile/profile_list.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

constexpr int recentPlayCount = 50;
constexpr qreal rankScale = 1.7;

QList<ScoreTable::Column> recentPlayColumns() {
    using Column = ScoreTable::Column;
    return {{ProfilePage::tr("Level"), Column::Wide},
            {ProfilePage::tr("Score"), Column::Amount},
            {ProfilePage::tr("Run"), Column::Wide},
            {ProfilePage::tr("When"), Column::Number},
            {{}, Column::Watch}};
}

} // namespace

struct ProfilePage::Contents {
    Profile me;
    QList<Profile> profiles;
    QList<Profile> removedProfiles;
    LevelListModel::Contents levels;
    QList<Badge> badges;
    QList<PlayerTotal> totals;
    QList<RunEntry> recentPlays;
};

ProfilePage::ProfilePage(Library& library, Banner& banner, QWidget* parent)
    : QWidget(parent), m_reading(library), m_notices(banner), m_card(new ProfileCard(library, m_notices)),
      m_profiles(new ProfileList(library, m_notices)), m_rank(new StatLabel({}, rankScale)),
      m_score(new StatLabel(tr("Total score"), rankScale)), m_won(new StatLabel(tr("Puzzles won"), rankScale)),
      m_levels(new LevelListModel(library, this)), m_mine(new LevelFilter(m_levels, this)), m_grid(new CardGrid),
      m_play(commandAction("play", "play", tr("Play"), this)), m_edit(commandAction("edit", "edit", tr("Edit"), this)),
      m_levelPages(new QStackedWidget), m_plays(new ScoreTable(recentPlayColumns())), m_playPages(new QStackedWidget),
      m_tabs(new QTabBar), m_parts(new QStackedWidget), m_badges(new BadgeRow) {
    auto* left = new QVBoxLayout;
    for (QWidget* panel : std::initializer_list<QWidget*>{m_card, m_profiles}) {
        panel->setFixedWidth(296);
        left->addWidget(panel, panel == m_profiles ? 1 : 0);
    }
    auto* here = new QWidget;
    auto* column = new QVBoxLayout(here);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(makeRankPanel());
    column->addWidget(m_badges);
    column->addLayout(makeMyLevels(), 9);
    column->addLayout(makeRecentPlays(), 10);
    m_parts->addWidget(here);
    // Otherwise the online part, even while it is out of view, would widen a narrow window.
    m_parts->setMinimumWidth(560);
    m_tabs->setExpanding(false);
    m_tabs->addTab(icon("profile"), tr("This computer"));
    m_tabs->hide();
    connect(m_tabs, &QTabBar::currentChanged, m_parts, &QStackedWidget::setCurrentIndex);
    auto* right = new QVBoxLayout;
    right->setSpacing(8);
    right->addWidget(m_tabs);
    right->addWidget(m_parts, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->setSpacing(14);
    layout->addLayout(left);
    layout->addLayout(right, 1);

    // Until the library has been read, "No levels yet" might be false.
    for (QStackedWidget* pages : {m_levelPages, m_playPages})
        pages->setCurrentIndex(pages->addWidget(new QWidget));
    m_play->setVisible(false);
    m_edit->setVisible(false);

    m_watcher = new LibraryWatcher(library, this, [this, &library] {
        m_card->showProfile(library.currentProfile());
        m_reading.start(&ProfilePage::readContents, [this](const Result<Contents>& contents) {
            if (contents)
                showContents(*contents);
            m_watcher->reportRefresh(m_notices, contents.status());
        });
    });
    connect(m_profiles, &ProfileList::added, this, [this, &library] {
        m_card->showProfile(library.currentProfile());
        m_card->startRenaming();
    });
}

void ProfilePage::addOnlinePart(QWidget* part) {
    m_parts->addWidget(part);
    m_tabs->addTab(icon("globe"), tr("Online"));
}

void ProfilePage::offerOnlinePart(bool offered) {
    m_tabs->setVisible(offered);
    if (!offered)
        m_tabs->setCurrentIndex(0);
}

void ProfilePage::showOnlinePart() {
    m_tabs->setCurrentIndex(1);
}

QWidget* ProfilePage::makeRankPanel() {
    auto* panel = new Panel;
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(18, 12, 8, 12);
    for (StatLabel* figure : {m_rank, m_score, m_won})
        row->addWidget(figure, 3);
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
        m_medals.append(new StatLabel(medalTitle(medal), rankScale));
        row->addWidget(new PixelLabel(sprite(medalSprite(medal)), 2));
        row->addWidget(m_medals.last(), 2);
    }
    return panel;
}

QLayout* ProfilePage::makeMyLevels() {
    m_grid->setModel(m_mine);
    m_grid->setCardWidth(156);
    m_grid->setAccessibleName(tr("My levels"));
    connect(m_grid, &CardGrid::activated, m_edit, &QAction::trigger);
    connect(m_edit, &QAction::triggered, this, [this] { emit editRequested(chosenLevelId()); });
    connect(m_play, &QAction::triggered, this, [this] { emit playRequested({chosenLevelId()}, {}); });

    auto* empty = new EmptyState("exit", tr("No levels yet"), tr("The levels that you save will be here."));
    connect(empty->addButton(tr("Make a level"), "plus"), &QPushButton::clicked, this, &ProfilePage::newLevelRequested);
    m_levelPages->addWidget(empty);
    m_levelPages->addWidget(m_grid);

    auto* head = new QHBoxLayout;
    head->addWidget(headingLabel(tr("My levels")), 1);
    head->addLayout(captionedButtons({m_play, m_edit}));
    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addLayout(head);
    layout->addWidget(onPanel(m_levelPages), 1);
    return layout;
}

QLayout* ProfilePage::makeRecentPlays() {
    m_plays->setAccessibleName(tr("Recent plays"));
    connect(m_plays, &ScoreTable::watchRequested, this, &ProfilePage::watchRequested);
    auto* empty = new EmptyState("coin", tr("No wins yet"), tr("Every win is kept here, to watch again."));
    connect(empty->addButton(tr("Play the first level"), "play"), &QPushButton::clicked, this,
            [this] { emit playRequested({m_levels->entries().value(0).id}, {}); });
    m_playPages->addWidget(empty);
    m_playPages->addWidget(m_plays);

    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addWidget(headingLabel(tr("Recent plays")));
    layout->addWidget(onPanel(m_playPages), 1);
    return layout;
}

QString ProfilePage::chosenLevelId() const {
    return m_mine->entryAt(m_grid->currentIndex()).id;
}

Result<ProfilePage::Contents> ProfilePage::readContents(LibraryStore& store) {
    const Result<Profile> me = store.profiles().current();
    const Result<QList<Profile>> profiles = me ? store.profiles().list() : me.error();
    const Result<QList<Profile>> removed = profiles ? store.profiles().listRemoved() : profiles.error();
    const Result<LevelListModel::Contents> levels = removed ? LevelListModel::readContents(store) : removed.error();
    const Result<QList<Badge>> badges = levels ? store.badges().of(me->id) : levels.error();
    const Result<QList<PlayerTotal>> totals = badges ? store.rankings().global() : badges.error();
    const Result<QList<RunEntry>> plays = totals ? store.runs().recent(me->id, recentPlayCount) : totals.error();
    if (!plays)
        return plays.error();
    return Contents{*me, *profiles, *removed, *levels, *badges, *totals, *plays};
}

void ProfilePage::showContents(const Contents& contents) {
    m_card->showProfile(contents.me);
    m_profiles->showProfiles(contents.profiles, contents.removedProfiles, contents.me.id);

    m_mine->setCollection({Collection::Mine, contents.me.id});
    m_levels->setContents(contents.levels);
    const bool hasLevels = m_mine->rowCount() > 0;
    m_levelPages->setCurrentIndex(hasLevels ? 1 : 0);
    m_play->setVisible(hasLevels);
    m_edit->setVisible(hasLevels);
    if (!m_grid->selectionModel()->hasSelection())
        m_grid->setCurrentIndex(m_mine->index(0, 0));

    m_badges->showBadges(contents.badges);
    showRank(contents.totals, contents.me.id);
    showRecentPlays(contents.recentPlays);
}

void ProfilePage::showRank(const QList<PlayerTotal>& totals, qint64 profileId) {
    const qsizetype place =
        std::ranges::find(totals, profileId, [](const PlayerTotal& total) { return total.profile.id; }) -
        totals.begin();
    const bool isRanked = place < totals.size();
    const PlayerTotal mine = totals.value(place);
    m_rank->setValue(isRanked ? tr("#%1", "place in a ranking").arg(place + 1) : QString());
    m_rank->setCaption(isRanked ? tr("Rank, out of %1").arg(totals.size()) : tr("Not ranked yet"));
    m_score->setValue(captions::number(mine.score));
    m_won->setValue(captions::number(mine.levels));
    const QList<int> medals{mine.gold, mine.silver, mine.bronze};
    for (int index = 0; index < medals.size(); ++index)
        m_medals[index]->setValue(captions::number(medals[index]));
}

void ProfilePage::showRecentPlays(const QList<RunEntry>& runs) {
    QList<ScoreTable::Line> lines;
    for (const RunEntry& run : runs) {
        const QString name = captions::shownName(run.levelName, run.levelId);
        lines.append(
            {{{.text = name, .tip = (name + '\n' + captions::noteOn(run)).trimmed(), .note = captions::noteOn(run)},
              ScoreTable::Cell::ofScore(run),
              {captions::figures(run), run.result.merit},
              ScoreTable::Cell::ofMoment(run)},
             run.id});
    }
    m_plays->setLines(lines);
    m_playPages->setCurrentIndex(lines.isEmpty() ? 0 : 1);
}

} // namespace lc
