#include "ui/community/account_panel.h"

#include "ui/community/account_dialog.h"
#include "ui/community/account_lists.h"
#include "ui/community/delete_account_dialog.h"
#include "ui/leaderboard/outbox_status_line.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>

namespace lc {

AccountPanel::AccountPanel(Online& online, Banner& banner, QWidget* parent)
    : QWidget(parent), m_online(online), m_notices(banner), m_pages(new QStackedWidget),
      m_signedOut(new EmptyState("trophy", {}, {})), m_logIn(m_signedOut->addButton(tr("Log in"))),
      m_register(m_signedOut->addButton(tr("Register"))),
      m_connect(m_signedOut->addButton(tr("Connect to a server"), "globe")),
      m_forget(m_signedOut->addButton(tr("Forget this account"))), m_username(new QLineEdit), m_email(mutedLabel()),
      m_global(new StatLabel({}, 1.5)), m_featured(new StatLabel({}, 1.5)),
      m_lists(new AccountLists(online, m_notices)) {
    auto* account = new QWidget;
    auto* column = new QVBoxLayout(account);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(makeHead());
    column->addWidget(m_lists, 1);
    m_pages->addWidget(onPanel(m_signedOut));
    m_pages->addWidget(account);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new OutboxStatusLine(online));

    connect(m_logIn, &QPushButton::clicked, this, [this] { AccountDialog::whenSignedIn(m_online, this, [] {}); });
    connect(m_register, &QPushButton::clicked, this, [this] {
        AccountDialog::whenSignedIn(
            m_online, this, [] {}, AccountDialog::Step::Register);
    });
    connect(m_forget, &QPushButton::clicked, this, &AccountPanel::logOut);
    connect(m_connect, &QPushButton::clicked, this, &AccountPanel::settingsRequested);
    connect(&online.account(), &online::Account::changed, this, &AccountPanel::refresh);
    connect(&online.outbox(), &online::Outbox::delivered, this, &AccountPanel::refresh);
}

QWidget* AccountPanel::makeHead() {
    m_username->setObjectName("onlineUsername");
    m_username->setAccessibleName(tr("Your name in the community"));
    m_username->setFont(scaledFont(font(), 1.25, true));
    m_email->setObjectName("accountNote");
    m_email->setMinimumWidth(1);
    connect(m_username, &QLineEdit::editingFinished, this, &AccountPanel::rename);
    QToolButton* more = menuButton("more", tr("More about this account"));
    QMenu* menu = more->menu();
    menu->addAction(tr("Log &Out"), this, &AccountPanel::logOut);
    menu->addSeparator();
    menu->addAction(icon("trash"), tr("&Delete My Account…"), this, &AccountPanel::askToDelete);

    auto* names = new QVBoxLayout;
    names->setSpacing(4);
    names->addWidget(mutedLabel(m_username->accessibleName()));
    names->addWidget(m_username);
    names->addWidget(m_email);
    auto* panel = new Panel;
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(14, 12, 10, 12);
    row->setSpacing(20);
    row->addLayout(names, 1);
    row->addWidget(m_global);
    row->addWidget(m_featured);
    row->addWidget(more);
    return panel;
}

void AccountPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AccountPanel::refresh() {
    using online::AccountState;
    const online::Account& account = m_online.account();
    const AccountState state = account.state();
    m_request = std::make_unique<QObject>();
    if (std::exchange(m_userId, account.userId()) != account.userId()) {
        m_notices.dismiss();
        m_username->setModified(false);
    }
    m_notices.dismissFailure();
    m_forget->setVisible(state == AccountState::NeedsLogin);
    m_pages->setCurrentIndex(account.isSignedIn() ? 1 : 0);
    m_connect->setVisible(state == AccountState::Off);
    m_logIn->setVisible(state == AccountState::SignedOut || state == AccountState::NeedsLogin);
    m_register->setVisible(state == AccountState::SignedOut);
    if (state == AccountState::Off)
        m_signedOut->setText(tr("No community yet"),
                             tr("Connect to a server to publish levels and be ranked with other players."));
    else if (state == AccountState::Resuming)
        m_signedOut->setText(tr("Logging in…"), {});
    else if (state == AccountState::NeedsLogin)
        m_signedOut->setText(tr("Log in again"),
                             tr("Your runs are kept for %1, and are sent when you do.").arg(account.username()));
    else
        m_signedOut->setText(tr("You are not logged in"),
                             tr("An account lets you publish, rate, comment and be ranked."));
    if (!account.isSignedIn() || !isVisible()) {
        m_lists->clear();
        return;
    }
    if (!m_username->isModified())
        m_username->setText(account.username());
    m_email->setText(
        account.isRemembered()
            ? account.email()
            : tr("%1. There is no keyring, so you stay logged in only until you quit.").arg(account.email()));
    showProfile(online::MyProfile());
    m_online.account().profile(m_request.get(), std::bind_front(&AccountPanel::showProfile, this));
    m_lists->reload();
}

void AccountPanel::showProfile(const Result<online::MyProfile>& profile) {
    const online::MyProfile known = profile.valueOr({});
    const auto showPlace = [](StatLabel* figure, const QString& title,
                              const std::optional<online::RankingPlace>& place) {
        figure->setValue(place ? tr("#%L1", "place in a ranking").arg(place->rank) : QString());
        figure->setCaption(place ? title + " · " + captions::number(place->score) : title);
    };
    showPlace(m_global, tr("Global"), known.global);
    showPlace(m_featured, tr("Featured"), known.featured);
    if (known.isBanned)
        m_notices.say(Banner::Bad, tr("Whoever runs this community has banned this account."));
}

void AccountPanel::logOut() {
    m_online.account().logOut(this, std::bind_front(&AccountPanel::report, this));
}

void AccountPanel::rename() {
    if (!m_username->isModified())
        return;
    m_username->setModified(false);
    m_online.account().setUsername(m_username->text().simplified(), this, [this](const Status& status) {
        report(status);
        m_username->setText(m_online.account().username());
    });
}

void AccountPanel::askToDelete() {
    auto* dialog = new DeleteAccountDialog(m_online.account(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this] { m_notices.say(Banner::Good, tr("Your account is deleted.")); });
    dialog->open();
}

void AccountPanel::report(const Status& status) {
    if (status)
        m_notices.dismiss();
    else
        m_notices.say(Banner::Bad, status.message());
}

} // namespace lc
