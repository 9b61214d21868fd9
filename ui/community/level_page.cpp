#include "ui/community/level_page.h"

#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/community/account_dialog.h"
#include "ui/community/cards.h"
#include "ui/community/comment_list.h"
#include "ui/community/level_card_panel.h"
#include "ui/community/report_actions.h"
#include "ui/leaderboard/online_board_view.h"
#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>

namespace lc {
namespace {

QString checkNote(const online::LevelCard& card) {
    const bool isUpdate = card.check.revision != card.revision;
    if (card.check.state == online::Check::Pending)
        return isUpdate ? LevelPage::tr("Your update is being checked") : cards::checkTitle(card.check);
    return (isUpdate ? LevelPage::tr("Your update was not accepted. %1") : LevelPage::tr("Not accepted. %1"))
        .arg(card.check.reason);
}

} // namespace

LevelPage::LevelPage(Online& online, Banner& banner, QWidget* parent)
    : QWidget(parent), m_online(online), m_notices(banner), m_reportActions(new ReportActions(online, m_notices, this)),
      m_avatar(new PixelLabel(sprite("exit"), 3)), m_name(new ElidedLabel), m_facts(new ElidedLabel),
      m_actions(new QWidget), m_download(pushButton({}, "download")),
      m_more(menuButton("more", tr("More about this level"))), m_pages(new QStackedWidget),
      m_placeholder(new EmptyState("vent", {}, {})), m_retry(m_placeholder->addButton(tr("Try again"), "retry")),
      m_card(new LevelCardPanel), m_board(new OnlineBoardView(online, OnlineBoardView::Kind::Level)),
      m_comments(new CommentList(online, *m_reportActions, m_notices)) {
    m_pages->addWidget(m_placeholder);
    m_pages->addWidget(makeBody());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->setSpacing(12);
    layout->addLayout(makeHead());
    layout->addWidget(m_pages, 1);

    connect(m_retry, &QPushButton::clicked, this, [this] { open(m_id); });
    connect(m_card, &LevelCardPanel::rated, this,
            [this](int stars) { AccountDialog::whenSignedIn(m_online, this, [this, stars] { rate(stars); }); });
    connect(m_reportActions, &ReportActions::blocked, this, [this](const QString& playerId) {
        emit listingChanged();
        if (m_level && m_level->card.author.id == playerId)
            emit left();
    });
    connect(m_comments, &CommentList::menuFilled, this, &LevelPage::commentMenuFilled);
    connect(&online.account(), &online::Account::changed, this, &LevelPage::followAccount);
    connect(&online.outbox(), &online::Outbox::delivered, this, &LevelPage::fetch);
    connect(&online.checks(), &online::Checks::settled, this, [this](const QString& id) {
        if (id == m_id)
            fetch();
    });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &LevelPage::left);
}

QLayout* LevelPage::makeHead() {
    QPushButton* back = pushButton(tr("Back"), "back");
    QPushButton* copy = pushButton(tr("Copy link"), "link");
    QPushButton* play = primaryButton(tr("Play"), "play");
    m_download->setToolTip(tr("Keeps it in your library, to play with no network"));
    connect(back, &QPushButton::clicked, this, &LevelPage::left);
    connect(play, &QPushButton::clicked, this, [this] { download(true); });
    connect(m_download, &QPushButton::clicked, this, [this] { download(false); });
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_online.linkTo(m_id).toString());
        m_notices.say(Banner::Good, tr("Copied the link. Pasting it into LevelCrafter opens this page."));
    });
    setFocusProxy(back);
    auto* actions = new QHBoxLayout(m_actions);
    actions->setContentsMargins({});
    actions->setSpacing(6);
    for (QWidget* button : std::initializer_list<QWidget*>{m_more, copy, m_download, play})
        actions->addWidget(button);

    m_name->setObjectName("levelName");
    m_name->setFont(scaledFont(font(), 1.5, true));
    m_facts->setObjectName("levelFacts");
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(m_name);
    titles->addWidget(m_facts);
    auto* head = new QHBoxLayout;
    head->addWidget(back);
    head->addWidget(m_avatar);
    head->addLayout(titles, 1);
    head->addWidget(m_actions);
    return head;
}

QWidget* LevelPage::makeBody() {
    auto* body = new QWidget;
    auto* layout = new QHBoxLayout(body);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addWidget(m_card);
    const auto addColumn = [layout](const QString& title, QWidget* content) {
        auto* column = new QVBoxLayout;
        column->setSpacing(6);
        column->addWidget(headingLabel(title, 1.15));
        column->addWidget(onPanel(content), 1);
        content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addLayout(column, 1);
    };
    addColumn(tr("Leaderboard"), m_board);
    addColumn(tr("Comments"), m_comments);
    return body;
}

void LevelPage::open(const QString& onlineId) {
    m_id = onlineId;
    m_level.reset();
    m_notices.dismiss();
    m_name->clear();
    m_facts->clear();
    m_avatar->hide();
    m_actions->hide();
    m_placeholder->setText(tr("Loading…"), {});
    m_retry->hide();
    m_pages->setCurrentWidget(m_placeholder);
    fetch();
}

void LevelPage::followAccount() {
    const QString before = std::exchange(m_userId, m_online.account().userId());
    // A guest who logs in to post a comment keeps it. Nothing of one account stays for the next.
    if (before.isEmpty() || before == m_userId) {
        fetch();
        return;
    }
    m_comments->forgetDraft();
    open(m_id);
}

void LevelPage::showEvent(QShowEvent* /*event*/) {
    fetch();
}

void LevelPage::fetch() {
    m_request = std::make_unique<QObject>();
    if (!isVisible() || m_id.isEmpty())
        return;
    m_online.community().level(m_id, m_request.get(), [this](const Result<online::OnlineLevel>& level) {
        if (level) {
            showLevel(*level);
        } else if (!m_level) {
            m_placeholder->setText(tr("This level did not load"), level.message());
            m_retry->show();
        }
    });
}

void LevelPage::showLevel(const online::OnlineLevel& level) {
    m_level = level;
    m_notices.dismissFailure();
    const online::LevelCard& card = level.card;
    QStringList facts{card.isBuiltIn ? tr("Built in") : tr("by %1").arg(card.author.username),
                      difficultyTitle(card.difficulty), captions::size(level.level.grid.size()),
                      captions::moment(card.updatedAt)};
    if (card.isHidden)
        facts << tr("Hidden by a moderator");
    else if (card.check.state != online::Check::Accepted)
        facts.prepend(checkNote(card));
    else if (card.visibility != Visibility::Public)
        facts << cards::visibilityTitle(card.visibility);
    m_name->setText(captions::shownName(card.name, card.id));
    m_facts->setText(facts.join(" · "));
    m_avatar->setArt(sprite(avatarSprite(card.author.avatar)));
    m_avatar->setVisible(!card.isBuiltIn);
    const bool isHere = !m_online.sharing().localId(m_id).isEmpty();
    m_download->setText(isHere ? tr("In your library") : tr("Download"));
    m_download->setEnabled(!isHere);
    m_actions->show();
    fillMenu();
    emit levelMenuFilled(m_more->menu(), card);

    m_card->showLevel(level);
    m_board->setBoard(OnlineRevisionId{card.id, card.revision}, level.level.mode);
    m_comments->showLevel(card.id);
    m_pages->setCurrentIndex(1);
    emit cardChanged(card);
    if (level.isMine) {
        m_online.community().myLevelStats(m_id, m_request.get(),
                                          [this, board = level.level](const Result<online::LevelStats>& stats) {
                                              if (stats)
                                                  m_card->showStats(board, *stats);
                                          });
    }
}

void LevelPage::fillMenu() {
    QMenu* menu = m_more->menu();
    menu->clear();
    const online::OnlineLevel level = m_level.value_or(online::OnlineLevel());
    if (!level.isMine) {
        m_reportActions->addForLevel(*menu, level.card);
        return;
    }
    menu->addAction(icon("edit"), tr("Open in the &Editor"), this, [this] {
        m_online.sharing().openMine(m_id, this, [this](const Result<SavedLevel>& saved) {
            if (m_notices.check(saved))
                emit editRequested(saved->id, saved->note);
        });
    });
    menu->addSeparator();
    const QStringList titles{tr("Make &Public"), tr("Make Un&listed"), tr("&Unpublish")};
    for (const Visibility visibility : {Visibility::Public, Visibility::Unlisted, Visibility::Private}) {
        QAction* action = menu->addAction(titles.at(static_cast<int>(visibility)), this, [this, visibility] {
            m_online.sharing().setVisibility(m_id, visibility, this, [this](const Status& status) {
                if (!m_notices.check(status))
                    return;
                emit listingChanged();
                fetch();
            });
        });
        action->setEnabled(visibility != level.card.visibility);
    }
}

void LevelPage::download(bool plays) {
    if (!m_level)
        return;
    m_online.sharing().keep(*m_level, this, [this, plays, id = m_id](const Result<QString>& levelId) {
        if (!m_notices.check(levelId) || id != m_id)
            return;
        m_download->setText(tr("In your library"));
        m_download->setEnabled(false);
        if (plays && isVisible())
            emit playRequested(*levelId);
    });
}

void LevelPage::rate(int stars) {
    m_online.community().rate(m_id, stars, this, [this](const Result<online::Rating>& rating) {
        if (m_notices.check(rating))
            fetch();
    });
}

} // namespace lc
