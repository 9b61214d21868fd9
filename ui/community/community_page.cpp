#include "ui/community/community_page.h"

#include "ui/community/account_dialog.h"
#include "ui/community/cards.h"
#include "ui/community/level_page.h"
#include "ui/community/list_frame.h"
#include "ui/leaderboard/outbox_status_line.h"
#include "ui/library/common/filter_widgets.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QShowEvent>
#include <QTabBar>

namespace lc {
namespace {

constexpr int typingPauseMs = 300;

} // namespace

CommunityPage::CommunityPage(Online& online, Banner& banner, QWidget* parent)
    : QStackedWidget(parent), m_online(online), m_levels(new PagedModel<online::LevelCard>(
                                                    [&online](const online::LevelCard& card, int role) {
                                                        return cards::ofLevel(card, role, online.account().userId());
                                                    },
                                                    this)),
      m_search(levelSearchField()), m_game(gameFilter()), m_difficulty(difficultyFilter()), m_sort(new QTabBar),
      m_account(pushButton({}, "profile")), m_titleButtons(new QHBoxLayout), m_grid(new CardGrid),
      m_frame(new ListFrame(*m_levels, m_grid, "crate")),
      m_unconnected(
          new EmptyState("vent", tr("Join a community"),
                         tr("Publish your levels, play other people’s and climb the leaderboards.\nYour school, club "
                            "or friends can run one. Until you connect, LevelCrafter contacts nobody."))),
      m_browser(makeBrowser()), m_levelPage(new LevelPage(online, banner)) {
    for (QWidget* page : std::initializer_list<QWidget*>{m_unconnected, m_browser, m_levelPage})
        addWidget(page);
    connect(m_unconnected->addButton(tr("Connect to a server"), "globe"), &QPushButton::clicked, this,
            &CommunityPage::settingsRequested);
    connect(m_levels, &PagedList::stateChanged, this, &CommunityPage::focusGridIfShown);
    connect(m_levelPage, &LevelPage::left, this, &CommunityPage::showBrowser);
    connect(m_levelPage, &LevelPage::cardChanged, this,
            [this](const online::LevelCard& card) { m_levels->replace(card); });
    connect(m_levelPage, &LevelPage::listingChanged, this, [this] { m_isStale = true; });
    connect(&online, &Online::serverChanged, this, [this] {
        m_isStale = true;
        m_levels->load({});
        showBrowser();
    });
    connect(&online.account(), &online::Account::changed, this, [this] {
        showAccount();
        refresh();
    });
    showAccount();
    showBrowser();
}

QWidget* CommunityPage::makeBrowser() {
    m_grid->setAccessibleName(tr("Community levels"));
    m_grid->setSelectionMode(QAbstractItemView::NoSelection);
    m_grid->setModel(m_levels);
    const auto open = [this](const QModelIndex& card) { showLevel(m_levels->rows().at(card.row()).id); };
    connect(m_grid, &CardGrid::clicked, this, open);
    connect(m_grid, &CardGrid::activated, this, open);
    QToolButton* again = iconButton("retry", tr("Refresh"));
    connect(again, &QToolButton::clicked, this, &CommunityPage::refresh);
    connect(m_account, &QPushButton::clicked, this, [this] {
        if (m_online.account().isSignedIn())
            emit accountRequested();
        else
            AccountDialog::whenSignedIn(m_online, this, [] {});
    });

    auto* title = new QHBoxLayout;
    title->addWidget(headingLabel(tr("Community"), 1.5));
    title->addSpacing(16);
    // In this row, its coming and going moves nothing.
    title->addWidget(new OutboxStatusLine(m_online), 1);
    title->addStretch();
    title->addLayout(m_titleButtons);
    m_titleButtons->addWidget(again);
    m_titleButtons->addWidget(m_account);
    auto* head = new QVBoxLayout;
    head->setContentsMargins(6, 0, 22, 0);
    head->setSpacing(10);
    head->addLayout(title);
    head->addLayout(makeFilters());
    auto* browser = new QWidget;
    auto* layout = new QVBoxLayout(browser);
    layout->setContentsMargins(14, 14, 0, 0);
    layout->addLayout(head);
    layout->addWidget(m_frame, 1);
    return browser;
}

QLayout* CommunityPage::makeFilters() {
    m_search->setObjectName("communitySearch");
    m_search->setPlaceholderText(tr("Search by level or author"));
    m_difficulty->setObjectName("communityDifficulty");
    m_sort->setAccessibleName(tr("Order"));
    for (const QString& title : {tr("New"), tr("Popular"), tr("Top rated")})
        m_sort->addTab(title);

    m_typing.setSingleShot(true);
    m_typing.setInterval(typingPauseMs);
    connect(&m_typing, &QTimer::timeout, this, &CommunityPage::search);
    connect(m_search, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(m_game, &QComboBox::currentIndexChanged, this, &CommunityPage::search);
    connect(m_difficulty, &QComboBox::currentIndexChanged, this, &CommunityPage::search);
    connect(m_sort, &QTabBar::currentChanged, this, &CommunityPage::search);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_sort);
    row->addWidget(m_search, 1);
    row->addWidget(m_game);
    row->addWidget(m_difficulty);
    return row;
}

void CommunityPage::showLevel(const QString& onlineId) {
    m_levelPage->open(onlineId);
    setCurrentWidget(m_levelPage);
}

void CommunityPage::showBrowser() {
    setCurrentWidget(m_online.isOn() ? m_browser : m_unconnected);
    if (m_isStale)
        search();
}

void CommunityPage::addTitleButton(QWidget* button) {
    m_titleButtons->insertWidget(0, button);
}

void CommunityPage::reload() {
    search();
    m_levelPage->fetch();
}

void CommunityPage::showAccount() {
    const online::Account& account = m_online.account();
    m_account->setText(account.isSignedIn() ? plainCaption(account.username()) : tr("Log in"));
}

void CommunityPage::focusGridIfShown() {
    if (hasFocus() && m_grid->isVisible())
        m_grid->setFocus();
}

void CommunityPage::focusInEvent(QFocusEvent* /*event*/) {
    focusGridIfShown();
}

void CommunityPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        refresh();
}

void CommunityPage::refresh() {
    search();
    if (isVisible())
        emit refreshed();
}

void CommunityPage::search() {
    m_isStale = !m_browser->isVisible();
    if (m_isStale)
        return;
    online::LevelQuery wanted{m_search->text().trimmed(), m_game->currentData().toString()};
    if (m_difficulty->currentIndex() > 0)
        wanted.difficulty = allDifficulties.at(m_difficulty->currentIndex() - 1);
    if (wanted == online::LevelQuery())
        m_frame->setWhenEmpty(tr("Nothing here yet"),
                              tr("Be the first: in the editor, choose Share and then Publish."));
    else
        m_frame->setWhenEmpty(tr("No level matches"), tr("Try other words, or fewer filters."));
    wanted.sort = static_cast<online::Sort>(m_sort->currentIndex());
    m_levels->load(std::bind_front(&online::Community::browse, &m_online.community(), wanted));
}

} // namespace lc
