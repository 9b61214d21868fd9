#include "ui/leaderboard/leaderboard_window.h"

#include "ui/art/medals.h"
#include "ui/leaderboard/leaderboard_view.h"
#include "ui/leaderboard/online_board_view.h"
#include "ui/leaderboard/podium.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/filter_widgets.h"
#include "ui/library/common/level_filter.h"
#include "ui/library/common/library_watcher.h"
#include "ui/library/common/side_list.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

enum LeaderboardTab { GlobalTab, LevelTab, FeaturedTab };

QList<ScoreTable::Column> globalColumns() {
    using Column = ScoreTable::Column;
    const auto medals = [](Medal medal) { return Column{medalTitle(medal), Column::Amount, medalSprite(medal)}; };
    return {{LeaderboardWindow::tr("#", "place in a ranking"), Column::Number},
            {LeaderboardWindow::tr("Player"), Column::Wide},
            {LeaderboardWindow::tr("Total score"), Column::Amount},
            {LeaderboardWindow::tr("Levels"), Column::Amount},
            medals(Medal::Gold),
            medals(Medal::Silver),
            medals(Medal::Bronze)};
}

ScoreTable::Line globalLine(qsizetype place, const PlayerTotal& total, qint64 me) {
    using Cell = ScoreTable::Cell;
    return {.cells = {Cell::ofNumber(place), Cell::ofPlayer(total.profile.username, total.profile.avatar),
                      Cell::ofNumber(total.score), Cell::ofNumber(total.levels), Cell::ofNumber(total.gold),
                      Cell::ofNumber(total.silver), Cell::ofNumber(total.bronze)},
            .isMine = total.profile.id == me};
}

} // namespace

LeaderboardWindow::LeaderboardWindow(Library& library, QWidget* parent)
    : QWidget(parent, Qt::Window), m_library(library), m_levels(new LevelListModel(library, this)),
      m_filter(new LevelFilter(m_levels, this)), m_tabs(new QTabBar), m_search(levelSearchField()),
      m_list(new QListView), m_side(makeLevelList()), m_title(new ElidedLabel), m_note(mutedLabel()),
      m_podium(new Podium), m_tables(new QStackedWidget), m_global(new ScoreTable(globalColumns())),
      m_board(new LeaderboardView(library, nullptr, LeaderboardView::Form::Full)),
      m_watcher(new LibraryWatcher(library, this, [this] { refresh(); })), m_where(new QTabBar), m_reading(library) {
    setWindowTitle(tr("Leaderboards"));
    m_tabs->addTab(icon("globe"), tr("&Global"));
    m_tabs->addTab(icon("trophy"), tr("By &level"));
    m_tabs->addTab(icon("star"), tr("&Featured"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_where->setObjectName("where");
    m_where->addTab(icon("profile"), tr("This &computer"));
    m_where->addTab(icon("people"), tr("&Online"));
    m_where->setExpanding(false);
    m_where->hide();
    m_title->setFont(scaledFont(font(), 1.5, true));
    m_global->setObjectName("global");
    m_global->setAccessibleName(tr("Global ranking"));
    m_tables->addWidget(m_global);
    m_tables->addWidget(m_board);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_title);
    words->addWidget(m_note);
    auto* head = new QHBoxLayout;
    head->addLayout(words, 1);
    head->addWidget(m_tabs, 0, Qt::AlignTop);
    auto* ranking = new QVBoxLayout;
    ranking->addWidget(m_podium);
    ranking->addWidget(onPanel(m_tables), 1);
    auto* body = new QHBoxLayout;
    body->addWidget(m_side);
    body->addLayout(ranking, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 16);
    layout->setSpacing(12);
    layout->addWidget(m_where);
    layout->addLayout(head);
    layout->addLayout(body, 1);
    // The table does not scroll sideways, and a narrower one would have no room for names.
    setMinimumWidth(940);
    resize(1080, 620);

    connect(m_tabs, &QTabBar::currentChanged, this, &LeaderboardWindow::showChoice);
    connect(m_where, &QTabBar::currentChanged, this, &LeaderboardWindow::showChoice);
    connect(m_board, &ScoreTable::watchRequested, this, &LeaderboardWindow::watchRequested);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);
}

void LeaderboardWindow::useOnline(Online& online) {
    m_online = &online;
    using Kind = OnlineBoardView::Kind;
    for (const Kind kind : {Kind::Global, Kind::Level, Kind::Featured}) {
        auto* board = new OnlineBoardView(online, kind);
        m_onlineBoards.append(board);
        m_tables->addWidget(board);
        connect(board, &OnlineBoardView::watchRequested, this, &LeaderboardWindow::onlineWatchRequested);
        connect(board, &OnlineBoardView::raceRequested, this, &LeaderboardWindow::raceRequested);
        connect(board, &OnlineBoardView::leadersChanged, this, [this, board](const QList<Profile>& players) {
            if (m_tables->currentWidget() == board)
                m_podium->setPlayers(players);
        });
    }
    const auto offer = [this] {
        m_where->setVisible(m_online->isOn());
        m_where->setCurrentIndex(m_online->account().isSignedIn() ? 1 : 0);
    };
    connect(&online, &Online::serverChanged, this, offer);
    offer();
}

bool LeaderboardWindow::isOnline() const {
    return m_where->currentIndex() == 1;
}

QWidget* LeaderboardWindow::makeLevelList() {
    makeSideList(m_list, 36);
    m_list->setModel(m_filter);
    m_list->setAccessibleName(tr("Levels"));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &LeaderboardWindow::showChoice);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter->setSearch(text);
        showChoice();
    });

    auto* side = new QWidget;
    side->setFixedWidth(220);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    return side;
}

void LeaderboardWindow::showLevel(const QString& levelId) {
    m_wantedLevelId = levelId;
    m_search->clear();
    m_tabs->setCurrentIndex(levelId.isEmpty() ? GlobalTab : LevelTab);
    show();
    m_watcher->catchUp();
    if (!m_levels->isLoading())
        selectWantedLevel();
    raise();
    activateWindow();
}

void LeaderboardWindow::selectWantedLevel() {
    const std::optional<QString> levelId = std::exchange(m_wantedLevelId, {});
    if (!levelId)
        return;
    if (const QModelIndex index = m_filter->indexOf(*levelId); index.isValid())
        m_list->setCurrentIndex(index);
    else
        m_tabs->setCurrentIndex(GlobalTab);
}

void LeaderboardWindow::refresh() {
    m_levels->reload([this](const Status& loaded) {
        selectWantedLevel();
        showChoice();
        if (!loaded)
            m_note->setText(loaded.message());
    });
}

void LeaderboardWindow::showChoice() {
    m_reading.cancel();
    if (!isOnline() && m_tabs->currentIndex() == FeaturedTab)
        m_tabs->setCurrentIndex(GlobalTab);
    m_tabs->setTabVisible(FeaturedTab, isOnline());
    // Qt does not ask for the room that a tab needs when it is shown.
    m_tabs->updateGeometry();
    const int tab = m_tabs->currentIndex();
    m_side->setVisible(tab == LevelTab);
    QWidget* table = isOnline() ? m_onlineBoards.at(tab) : m_tables->widget(tab);
    if (table != m_tables->currentWidget())
        m_podium->setPlayers({});
    m_tables->setCurrentWidget(table);
    if (tab != LevelTab && isOnline())
        showOnlineRanking();
    else if (tab == GlobalTab)
        loadGlobalRanking();
    else if (!m_list->currentIndex().isValid() && m_filter->rowCount() > 0)
        m_list->setCurrentIndex(m_filter->index(0, 0));
    else
        showCurrentLevel();
}

void LeaderboardWindow::loadGlobalRanking() {
    m_title->setText(tr("Global ranking"));
    m_note->setText(tr("Each player’s best scores on the easy, medium and hard puzzles in this library, added up."));
    m_reading.start([](LibraryStore& store) { return store.rankings().global(); },
                    [this](const Result<QList<PlayerTotal>>& totals) { showGlobalRanking(totals); });
}

void LeaderboardWindow::showGlobalRanking(const Result<QList<PlayerTotal>>& totals) {
    const qint64 me = m_library.currentProfile().id;
    QList<ScoreTable::Line> lines;
    QList<Profile> players;
    for (const PlayerTotal& total : totals.valueOr({})) {
        lines.append(globalLine(lines.size() + 1, total, me));
        players.append(total.profile);
    }
    m_podium->setPlayers(players);
    m_global->setLines(lines,
                       totals ? tr("Nobody is ranked yet. Win a puzzle to take first place.") : totals.message());
}

void LeaderboardWindow::showOnlineRanking() {
    const bool isFeatured = m_tabs->currentIndex() == FeaturedTab;
    m_title->setText(isFeatured ? tr("Featured") : tr("Global ranking"));
    m_note->setText(isFeatured ? tr("Best scores on the built-in levels and the featured ones, added up.")
                               : tr("Best scores on other people’s easy, medium and hard puzzles, added up."));
}

void LeaderboardWindow::showCurrentLevel() {
    const LevelEntry entry = m_filter->entryAt(m_list->currentIndex());
    m_title->setText(entry.id.isEmpty() ? tr("No level matches") : captions::shownName(entry));
    m_note->setText(entry.id.isEmpty() ? tr("Try other words.") : captions::facts(entry));
    if (isOnline()) {
        m_onlineBoards.at(LevelTab)->setBoard(m_online->sharing().boardOfHash(entry.revision, entry.id), entry.mode);
        return;
    }
    m_board->setRevision(entry.revision);
    m_reading.start([entry](LibraryStore& store) { return store.rankings().leaderboard(entry.revision); },
                    [this](const Result<QList<RunEntry>>& runs) {
                        QList<Profile> players;
                        for (const RunEntry& run : runs.valueOr({}))
                            players.append({run.profileId, run.username, run.avatar});
                        m_podium->setPlayers(players);
                    });
}

} // namespace lc
