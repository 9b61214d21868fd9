#include "ui/leaderboard/online_board_view.h"

#include "ui/leaderboard/score_painting.h"
#include "ui/leaderboard/score_table.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace lc {
namespace {

constexpr int entriesOnAPage = 50;

QList<ScoreTable::Column> onlineColumns(OnlineBoardView::Kind kind) {
    using Column = ScoreTable::Column;
    const QList<Column> first{{OnlineBoardView::tr("#", "place in a ranking"), Column::Number},
                              {OnlineBoardView::tr("Player"), Column::Wide},
                              {OnlineBoardView::tr("Score"), Column::Amount}};
    if (kind == OnlineBoardView::Kind::Level)
        return first + QList<Column>{{OnlineBoardView::tr("Time"), Column::Number}, {{}, Column::Watch}};
    return first + QList<Column>{{OnlineBoardView::tr("Levels"), Column::Amount}};
}

Profile shownPlayer(const online::LeaderboardEntry& entry) {
    return entry.isBlocked ? Profile{0, OnlineBoardView::tr("Blocked player")}
                           : Profile{0, entry.player.username, entry.player.avatar};
}

} // namespace

OnlineBoardView::OnlineBoardView(Online& online, Kind kind, QWidget* parent)
    : QWidget(parent), m_online(online), m_kind(kind), m_table(new ScoreTable(onlineColumns(kind))),
      m_note(new ElidedLabel), m_earlier(iconButton("chevron-up", tr("Higher places"))),
      m_later(iconButton("chevron-down", tr("Lower places"))), m_jump(pushButton(tr("Jump to me"))),
      m_race(pushButton(tr("Race"), "ghost")) {
    m_table->setAccessibleName(tr("Online leaderboard"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeControls());

    connect(m_table, &ScoreTable::watchRequested, this,
            [this](qint64 line) { fetchRun(m_page.rows.value(line - 1).runId, &OnlineBoardView::watchRequested); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &OnlineBoardView::showControls);
    const auto reload = [this] { load(m_offset); };
    connect(&online, &Online::serverChanged, this, [this] { load(0); });
    connect(&online.account(), &online::Account::changed, this, reload);
    connect(&online.outbox(), &online::Outbox::delivered, this, reload);
    connect(&online.outbox(), &online::Outbox::refused, this, &OnlineBoardView::showControls);
    connect(&online.outbox(), &online::Outbox::statusChanged, this, &OnlineBoardView::showControls);
    showControls();
}

QLayout* OnlineBoardView::makeControls() {
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_note->setObjectName("boardNote");
    connect(m_earlier, &QToolButton::clicked, this, [this] { load(std::max(0, m_offset - entriesOnAPage)); });
    connect(m_later, &QToolButton::clicked, this, [this] { load(m_offset + entriesOnAPage); });
    connect(m_jump, &QPushButton::clicked, this, [this] {
        const int place = m_page.me ? m_page.me->rank - 1 : 0;
        load(place - place % entriesOnAPage, true);
    });
    connect(m_race, &QPushButton::clicked, this, [this] { fetchRun(chosenRun(), &OnlineBoardView::raceRequested); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 2, 2);
    row->setSpacing(4);
    row->addWidget(m_note, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_earlier, m_later, m_jump, m_race})
        row->addWidget(control);
    return row;
}

void OnlineBoardView::makeCompact() {
    m_table->makeCompact();
}

void OnlineBoardView::setBoard(const std::optional<OnlineRevisionId>& board, const QString& mode) {
    m_mode = mode;
    if (std::exchange(m_board, board) == board)
        return;
    m_page = {};
    m_table->setLines({});
    emit leadersChanged({});
    load(0);
}

void OnlineBoardView::resizeEvent(QResizeEvent* /*event*/) {
    // Names come first where there is little room.
    constexpr int detailColumn = 3;
    const bool isNarrow = width() < fontMetrics().averageCharWidth() * 52;
    m_table->setColumnHidden(detailColumn, isNarrow);
    if (isNarrow)
        m_table->setIconSize({24, 24});
}

void OnlineBoardView::showEvent(QShowEvent* /*event*/) {
    load(m_offset);
}

void OnlineBoardView::load(int offset, bool selectsMe) {
    m_offset = offset;
    m_request = std::make_unique<QObject>();
    if (!isVisible())
        return;
    if (m_kind == Kind::Level && !m_board) {
        showPage(Error{tr("This level is not online. Once it is published, it has a leaderboard here.")});
        return;
    }
    if (m_page.rows.isEmpty())
        m_table->setLines({}, tr("Loading…"));
    const auto reply = [this, selectsMe](const Result<online::Leaderboard>& page) {
        showPage(page);
        if (selectsMe)
            selectMe();
    };
    online::Community& community = m_online.community();
    if (m_kind == Kind::Global)
        community.globalBoard(offset, entriesOnAPage, m_request.get(), reply);
    else if (m_kind == Kind::Featured)
        community.featuredBoard(offset, entriesOnAPage, m_request.get(), reply);
    else
        community.levelBoard(m_board.value_or(OnlineRevisionId()), offset, entriesOnAPage, m_request.get(), reply);
}

void OnlineBoardView::showPage(const Result<online::Leaderboard>& page) {
    using Cell = ScoreTable::Cell;
    m_page = page.valueOr({});
    QList<ScoreTable::Line> lines;
    QList<Profile> leaders;
    for (const online::LeaderboardEntry& entry : std::as_const(m_page.rows)) {
        const Profile player = shownPlayer(entry);
        const Cell detail = m_kind == Kind::Level ? Cell{captions::duration(m_mode, entry.ticks), entry.ticks}
                                                  : Cell::ofNumber(entry.levels);
        lines.append({{Cell::ofNumber(entry.rank), Cell::ofPlayer(player.username, player.avatar),
                       Cell::ofNumber(entry.score), detail},
                      m_page.canWatch ? lines.size() + 1 : 0,
                      m_page.me && m_page.me->rank == entry.rank});
        if (entry.rank <= 3)
            leaders.append(player);
    }
    m_table->setLines(lines, page ? tr("Nobody is ranked here yet.") : page.message());
    if (m_kind == Kind::Level)
        m_table->setColumnHidden(m_table->model()->columnCount() - 1, !m_page.canWatch);
    if (m_offset == 0)
        m_leaders = leaders;
    emit leadersChanged(m_leaders);
    showControls();
}

void OnlineBoardView::selectMe() {
    const QAbstractItemModel* lines = m_table->model();
    for (const QModelIndex& mine : lines->match(lines->index(0, 0), MineRole, true)) {
        m_table->setCurrentIndex(mine);
        m_table->scrollTo(mine, QAbstractItemView::PositionAtCenter);
    }
}

void OnlineBoardView::showControls() {
    const bool paged = m_page.total > entriesOnAPage || m_offset > 0;
    m_earlier->setVisible(paged);
    m_later->setVisible(paged);
    m_earlier->setEnabled(m_offset > 0);
    m_later->setEnabled(m_offset + entriesOnAPage < m_page.total);
    m_jump->setVisible(m_page.me.has_value() && m_page.total > 3);
    m_race->setVisible(m_page.canWatch && !m_page.rows.isEmpty());
    m_race->setToolTip(tr("Play against the ghost of the chosen run, or else of the first"));

    QStringList notes;
    // A level that is not online has no board, and neither have the global rankings.
    const QString ownRun = m_board || m_kind != Kind::Level ? m_online.outbox().noteOn(m_board) : QString();
    if (!ownRun.isEmpty())
        notes << ownRun;
    else if (m_page.me)
        notes << tr("You are number %L1").arg(m_page.me->rank);
    if (m_page.total > 0)
        notes << tr("%Ln player(s)", nullptr, m_page.total);
    if (m_page.leftOut > 0)
        notes << tr("%n row(s) could not be read", nullptr, m_page.leftOut);
    if (m_kind == Kind::Level && m_page.total > 0 && !m_page.canWatch)
        notes << tr("Win it to watch their runs");
    m_note->setText(notes.join(" · "));
}

QString OnlineBoardView::chosenRun() const {
    const qint64 line = m_table->currentIndex().data(RunIdRole).toLongLong();
    return m_page.rows.value(std::max<qint64>(0, line - 1)).runId;
}

void OnlineBoardView::fetchRun(const QString& runId, void (OnlineBoardView::*signal)(const online::OnlineRun&)) {
    m_online.community().replay(runId, this, [this, signal](const Result<online::OnlineRun>& run) {
        if (!run)
            m_note->setText(run.message());
        else if (isVisible())
            emit(this->*signal)(*run);
    });
}

} // namespace lc
