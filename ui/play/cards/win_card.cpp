#include "ui/play/cards/win_card.h"

#include "ui/art/medals.h"
#include "ui/art/sprites.h"
#include "ui/leaderboard/leaderboard_view.h"
#include "ui/leaderboard/online_board_view.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scrolling_label.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

constexpr int leaderboardRows = 4;
/// For the standing, the badges and the delivery, or for the notice that they are delayed.
constexpr int noteLines = 3;

void retainSizeWhenHidden(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

} // namespace

WinCard::WinCard(Library& library, QWidget* parent)
    : Panel(parent), m_deliveryRead(library), m_medal(new PixelLabel(sprite("trophy"), 5)), m_medalTitle(plainLabel()),
      m_standing(mutedLabel()), m_lines(new QGridLayout), m_score(headingLabel({}, 2)),
      m_leaderboard(new LeaderboardView(library)), m_next(primaryButton({}, "next")), m_boardTabs(new QTabBar),
      m_boards(new QStackedWidget), m_delivery(mutedLabel()), m_title(headingLabel(tr("Level cleared!"), 1.9)),
      m_badges(new ElidedLabel), m_ending(new ScrollingLabel(plainLabel(), {520, 90})) {
    setFixedWidth(720);
    setFocusProxy(m_next);
    m_score->setObjectName("score");
    m_delivery->setObjectName("delivery");
    m_delivery->hide();
    m_badges->setObjectName("badges");
    m_badges->hide();
    m_standing->setObjectName("standing");
    m_medalTitle->setObjectName("medal");
    m_leaderboard->setFocusPolicy(Qt::TabFocus);

    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    auto* total = new QHBoxLayout;
    total->addWidget(headingLabel(tr("Score"), 1.25), 1);
    total->addWidget(m_score);
    m_lines->setVerticalSpacing(6);
    m_lines->setColumnStretch(0, 1);
    auto* sum = new QVBoxLayout;
    sum->setSpacing(8);
    sum->addLayout(m_lines);
    sum->addWidget(rule);
    sum->addLayout(total);

    auto* ranking = new QVBoxLayout;
    ranking->setSpacing(8);
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Leaderboard"), 1), 1);
    heading->addWidget(m_boardTabs);
    ranking->addLayout(heading);
    ranking->addWidget(m_boards, 1);
    m_boards->addWidget(m_leaderboard);
    m_boardTabs->addTab(tr("Here"));
    m_boardTabs->addTab(tr("Online"));
    m_boardTabs->hide();
    retainSizeWhenHidden(*m_boardTabs);
    // The rows come after the card shows, so their number must not decide its height.
    m_boards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_boards->setMinimumHeight(leaderboardRows * m_leaderboard->verticalHeader()->defaultSectionSize());
    connect(m_boardTabs, &QTabBar::currentChanged, m_boards, &QStackedWidget::setCurrentIndex);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(28, 22, 28, 22);
    layout->setHorizontalSpacing(32);
    layout->setVerticalSpacing(20);
    layout->addLayout(makeHead(), 0, 0, 1, 2);
    layout->addLayout(sum, 1, 0);
    layout->addLayout(ranking, 1, 1);
    layout->addLayout(makeButtons(), 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnMinimumWidth(1, 380);
}

QLayout* WinCard::makeHead() {
    constexpr int spacing = 3;
    auto* notes = new QWidget;
    notes->setFixedHeight(noteLines * (fontMetrics().lineSpacing() + spacing));
    auto* noteColumn = new QVBoxLayout(notes);
    noteColumn->setContentsMargins({});
    noteColumn->setSpacing(spacing);
    noteColumn->addWidget(m_standing);
    noteColumn->addWidget(m_badges);
    noteColumn->addWidget(m_delivery);
    noteColumn->addStretch();
    m_standing->setAlignment(Qt::AlignTop);
    retainSizeWhenHidden(*m_medalTitle);

    auto* words = new QVBoxLayout;
    words->setSpacing(spacing);
    words->addWidget(m_title);
    words->addWidget(m_ending);
    words->addWidget(m_medalTitle);
    words->addWidget(notes);
    auto* head = new QHBoxLayout;
    head->setSpacing(18);
    head->addWidget(m_medal, 0, Qt::AlignTop);
    head->addLayout(words, 1);
    return head;
}

QLayout* WinCard::makeButtons() {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    const auto add = [this, buttons](QPushButton* button, void (WinCard::*signal)()) {
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    };
    add(pushButton(tr("Watch"), "eye"), &WinCard::watchRequested);
    add(pushButton(tr("Save replay…"), "save"), &WinCard::saveRequested);
    buttons->addStretch();
    add(pushButton(tr("Play again"), "retry"), &WinCard::retryRequested);
    add(m_next, &WinCard::nextRequested);
    return buttons;
}

OnlineBoardView& WinCard::useOnline(Online& online) {
    m_online = &online;
    m_onlineBoard = new OnlineBoardView(online, OnlineBoardView::Kind::Level);
    m_onlineBoard->makeCompact();
    m_onlineBoard->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_boards->addWidget(m_onlineBoard);
    connect(&online.outbox(), &online::Outbox::statusChanged, this, &WinCard::showDelivery);
    connect(&online.outbox(), &online::Outbox::delivered, this, &WinCard::showDelivery);
    connect(&online.outbox(), &online::Outbox::refused, this, &WinCard::showDelivery);
    return *m_onlineBoard;
}

void WinCard::checkVersion(const OnlineRevisionId& board) {
    if (!m_online->account().isSignedIn())
        return;
    m_online->community().level(board.id, this,
                                [this, board, run = m_onlineRun](const Result<online::OnlineLevel>& now) {
                                    if (!now || now->card.revision == board.revision ||
                                        now->card.check.revision == board.revision || run != m_onlineRun)
                                        return;
                                    m_isOutdated = true;
                                    showDelivery();
                                    // The next start tries again if this fails.
                                    if (!now->isMine)
                                        m_online->sharing().keep(*now, this, {});
                                });
}

void WinCard::showEvent(QShowEvent* /*event*/) {
    showDelivery();
}

void WinCard::showDelivery() {
    // The outbox reports at every attempt, and reading a run reads its whole board.
    if (!isVisible() || m_onlineRun == 0)
        return;
    m_deliveryRead.start([id = m_onlineRun](LibraryStore& store) { return store.runs().load(id); },
                         [this](const Result<StoredRun>& run) {
                             m_delivery->setVisible(static_cast<bool>(run));
                             if (!run)
                                 return;
                             m_delivery->setText(deliveryText(run->entry));
                             // A reason may not fit in its lines.
                             m_delivery->setToolTip(plainTip(m_delivery->text()));
                         });
}

QString WinCard::deliveryText(const RunEntry& run) const {
    if (m_isOutdated)
        return tr("This is an earlier version of the level, so the run is not ranked online.");
    const online::OutboxStatus outbox = m_online->outbox().status();
    switch (run.delivery) {
    case UploadStatus::None:
        return tr("Log in to be ranked online.");
    case UploadStatus::Waiting:
        if (!m_online->account().isSignedIn())
            return tr("Kept here, and sent when you log in again.");
        if (!outbox.checkError.isEmpty())
            return tr("Your run is kept. %1").arg(outbox.checkError);
        return outbox.error.isEmpty() ? tr("Sending…") : tr("Kept here, and sent when the server can be reached.");
    case UploadStatus::BeingChecked:
        return outbox.checkError.isEmpty() ? tr("Your run is being checked…")
                                           : tr("Your run is kept. %1").arg(outbox.checkError);
    case UploadStatus::Sent:
        return tr("The server has checked your run.");
    case UploadStatus::Refused:
        break;
    }
    return captions::noteOn(run);
}

void WinCard::showWin(int score, const QList<ScoreLine>& breakdown, const QString& revision) {
    m_revision = revision;
    m_onlineRun = 0;
    m_isOutdated = false;
    m_deliveryRead.cancel();
    m_delivery->hide();
    m_badges->hide();
    m_boardTabs->hide();
    m_boardTabs->setCurrentIndex(0);
    showStanding(tr("Saving your run…"));
    m_leaderboard->setRevision(revision);
    while (m_lines->count() > 0)
        delete m_lines->itemAt(0)->widget();
    for (int row = 0; row < breakdown.size(); ++row) {
        QLabel* title = plainLabel(breakdown[row].title);
        title->setForegroundRole(QPalette::PlaceholderText);
        m_lines->addWidget(title, row, 0);
        m_lines->addWidget(plainLabel(breakdown[row].amount), row, 1, Qt::AlignRight);
    }
    m_score->setText(captions::number(score));
}

void WinCard::showMedal(Medal medal, const std::optional<RunResult>& par) {
    m_medal->setArt(sprite(medal == Medal::None ? "trophy" : medalSprite(medal)));
    m_medalTitle->setVisible(par.has_value());
    if (!par)
        return;
    const QString parText = tr("Par is %1").arg(captions::number(par->score));
    m_medalTitle->setText(medal == Medal::None ? parText : medalTitle(medal) + " · " + parText);
}

void WinCard::showDelay(const QString& notice) {
    showStanding(notice);
}

void WinCard::showRecord(const Result<RecordedAttempt>& record) {
    const RunEntry run = record.valueOr({}).run.value_or(RunEntry());
    QStringList badges;
    for (const QString& name : record.valueOr({}).newBadges)
        badges.append(captions::shownName(name, run.levelId));
    m_badges->setText(tr("New in your profile: %1").arg(QLocale().createSeparatedList(badges)));
    m_badges->setVisible(!badges.isEmpty());
    const std::optional<OnlineRevisionId> board =
        m_online ? m_online->sharing().boardOfHash(m_revision, run.levelId) : std::nullopt;
    m_onlineRun = board && run.kind == RunKind::Ranked ? run.id : 0;
    m_boardTabs->setVisible(board.has_value());
    m_boardTabs->setCurrentIndex(board && m_online->account().isSignedIn() ? 1 : 0);
    if (board) {
        m_onlineBoard->setBoard(board, run.mode);
        checkVersion(*board);
    }
    showDelivery();
    showStanding(record ? standingText(*record)
                        : tr("This run could not be kept. %1 “Save replay” puts it in a file.").arg(record.message()));
}

void WinCard::showStanding(const QString& text) {
    m_standing->setText(text);
    // A cause with a long path may not fit in its lines.
    m_standing->setToolTip(plainTip(text));
}

QString WinCard::standingText(const RecordedAttempt& record) const {
    if (record.run && record.run->kind == RunKind::Undone)
        return tr("You undid a move on a level with hidden bombs, so this run counts as a clear but is not ranked.");
    if (record.run && record.run->kind != RunKind::Ranked)
        return tr("%1, so this run is kept but not ranked.").arg(captions::whyUnranked(record.run->kind));
    return record.isPersonalBest ? tr("Your best yet! You are number %1 on this computer.").arg(record.rank)
                                 : tr("Your earlier best keeps you at number %1 on this computer.").arg(record.rank);
}

void WinCard::setEnding(const QString& text) {
    m_ending->setText(text);
}

void WinCard::setTitle(const QString& title) {
    m_title->setText(title);
}

void WinCard::setNextText(const QString& text) {
    m_next->setText(text);
}

} // namespace lc
