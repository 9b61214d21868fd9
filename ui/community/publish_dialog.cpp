#include "ui/community/publish_dialog.h"

#include "ui/library/common/captions.h"
#include "ui/library/common/level_thumbnails.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QRadioButton>

namespace lc {

PublishDialog::PublishDialog(Online& online, const StoredLevel& stored, QWidget* parent)
    : QDialog(parent), m_online(online), m_levelId(stored.entry.id), m_level(stored.level), m_state(mutedLabel()),
      m_public(new QRadioButton(tr("&Public: anyone can find it"))),
      m_unlisted(new QRadioButton(tr("&Unlisted: only for those with its link"))), m_banner(new Banner),
      m_publish(primaryButton({}, "globe")), m_unpublish(pushButton(tr("Unpublish"))),
      m_copy(pushButton(tr("Copy link"), "link")), m_page(pushButton(tr("Open its page"))) {
    setWindowTitle(tr("Publish"));
    auto* picture = new ArtPanel(170, 10);
    picture->setFixedWidth(170);
    picture->setArt(thumbnailFor(Viewer::Author, stored.level, CardGrid::pictureBox));
    auto* name = new ElidedLabel(captions::levelName(stored.level.name));
    name->setFont(scaledFont(font(), 1.5, true));
    name->setFixedWidth(fontMetrics().averageCharWidth() * 62);
    m_state->setObjectName("publishState");
    const std::optional<LevelLink> known = link();
    (known && known->visibility == Visibility::Unlisted ? m_unlisted : m_public)->setChecked(true);
    connect(m_public, &QRadioButton::toggled, this, &PublishDialog::refresh);
    connect(&online.checks(), &online::Checks::errorChanged, this, &PublishDialog::refresh);
    connect(&online.checks(), &online::Checks::settled, this, &PublishDialog::takeVerdict);

    auto* words = new QVBoxLayout;
    words->setSpacing(10);
    words->addWidget(name);
    words->addWidget(m_state);
    words->addStretch();
    words->addWidget(m_public);
    words->addWidget(m_unlisted);
    auto* body = new QHBoxLayout;
    body->setSpacing(20);
    body->addWidget(picture);
    body->addLayout(words);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(22, 20, 22, 20);
    layout->setSpacing(16);
    layout->addLayout(body);
    layout->addLayout(makeButtons());
    // Last, so that no button moves when it comes or goes.
    layout->addWidget(m_banner);
    m_online.sharing().canPublish(m_levelId, this, [this](const Status& publishable) {
        m_publishable = publishable;
        refresh();
    });
    askServer();
    refresh();
}

QLayout* PublishDialog::makeButtons() {
    QPushButton* close = pushButton(tr("Close"));
    m_publish->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_publish, &QPushButton::clicked, this, &PublishDialog::publish);
    connect(m_unpublish, &QPushButton::clicked, this, [this] {
        m_online.sharing().unpublish(m_levelId, this, [this](const Status& status) {
            showOutcome(status, tr("Unpublished. Its scores and comments come back if you publish it again."));
        });
    });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_online.linkTo(link().value_or(LevelLink()).onlineId).toString());
        m_banner->say(Banner::Good, tr("Copied the link."));
    });
    connect(m_page, &QPushButton::clicked, this, [this] {
        accept();
        emit pageRequested(link().value_or(LevelLink()).onlineId);
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QPushButton* button : {m_copy, m_page, m_unpublish})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(m_publish);
    row->addWidget(close);
    return row;
}

std::optional<LevelLink> PublishDialog::link() const {
    return m_online.sharing().link(m_levelId, LinkKind::Published);
}

void PublishDialog::askServer() {
    m_request = std::make_unique<QObject>();
    const std::optional<LevelLink> known = link();
    if (!known) {
        m_online.community().myLevels({.size = online::maxPageSize}, m_request.get(),
                                      [this](const Result<online::Page<online::LevelCard>>& mine) {
                                          const QList<online::LevelCard> cards = mine.valueOr({}).rows;
                                          m_isNameInUse =
                                              std::ranges::count(cards, m_level.name, &online::LevelCard::name) > 0;
                                          refresh();
                                      });
        return;
    }
    m_isAsking = true;
    m_online.community().level(known->onlineId, m_request.get(), [this](const Result<online::OnlineLevel>& level) {
        m_isAsking = false;
        m_published = level ? std::optional(*level) : std::nullopt;
        if (level && level->card.visibility != Visibility::Private)
            (level->card.visibility == Visibility::Public ? m_public : m_unlisted)->setChecked(true);
        refresh();
    });
}

online::Check PublishDialog::check() const {
    const online::Check latest = m_published ? m_published->card.check : online::Check();
    // An update from another computer that was refused has changed nothing.
    const bool isOfAnother = latest.revision != link().value_or(LevelLink()).revision;
    return latest.state == online::Check::Refused && isOfAnother ? online::Check() : latest;
}

bool PublishDialog::wasChangedElsewhere() const {
    const std::optional<LevelLink> known = link();
    if (!known || !m_published)
        return false;
    const online::LevelCard& card = m_published->card;
    if (check().state != online::Check::Accepted)
        return card.check.revision != known->revision;
    return card.revision != known->revision ||
           (!known->isEdited && (card.name != m_level.name || card.description != m_level.description));
}

QString PublishDialog::stateText(bool isOnline) const {
    const std::optional<LevelLink> known = link();
    const bool isEdited = known && known->isEdited;
    if (m_isAsking || !m_publishable)
        return tr("Asking the server…");
    if (!*m_publishable)
        return m_publishable->message();
    if (wasChangedElsewhere()) {
        return isEdited ? tr("It was also changed from another computer. Yours would take the place of that version, "
                             "which its "
                             "page can open in the editor.")
                        : tr("It was changed from another computer. Its page can open that version in the editor.");
    }
    if (!known && m_isNameInUse) {
        return tr("You have a level of this name online. This adds another, unless that one is from a try that got no "
                  "answer. To change that one, open it from its page.");
    }
    if (check().state == online::Check::Refused && !isEdited)
        return tr("The server did not accept it. %1").arg(check().reason);
    if (check().state == online::Check::Pending && !isEdited && isOnline) {
        const QString error = m_online.checks().error();
        return error.isEmpty() ? tr("It is being checked. Others get it once the server has replayed its winning run.")
                               : tr("It waits to be checked. %1").arg(error);
    }
    if (!isOnline)
        return tr("It goes out under the name %1, with a winning run as proof.").arg(m_online.account().username());
    return isEdited ? tr("You have changed it since it was published. A changed board starts a fresh leaderboard.")
                    : tr("Published, and up to date.");
}

void PublishDialog::refresh() {
    const std::optional<LevelLink> known = link();
    const Visibility visibility = m_published ? m_published->card.visibility
                                  : known     ? known->visibility
                                              : Visibility::Private;
    const bool isOnline = visibility != Visibility::Private;
    const bool isEdited = known && known->isEdited;
    const bool isBehind = wasChangedElsewhere();
    const bool isReady = !m_isAsking && m_publishable && *m_publishable;
    const bool wasRefused = check().state == online::Check::Refused && !isBehind;
    m_state->setText(stateText(isOnline));
    m_publish->setText(isBehind && isEdited ? tr("Replace it") : isOnline ? tr("Update") : tr("Publish"));
    m_publish->setEnabled(isReady && (isEdited || wasRefused || visibility != chosenVisibility()));
    for (QPushButton* button : {m_copy, m_unpublish})
        button->setVisible(isOnline);
    m_page->setVisible(isOnline || isBehind);
}

Visibility PublishDialog::chosenVisibility() const {
    return m_public->isChecked() ? Visibility::Public : Visibility::Unlisted;
}

void PublishDialog::publish() {
    m_publish->setEnabled(false);
    const online::Done done = [this](const Status& status) {
        const bool isPending = m_online.checks().isFollowing(link().value_or(LevelLink()).onlineId);
        showOutcome(status, isPending ? tr("The server has it.") : tr("It is online."));
    };
    const bool wasRefused = check().state == online::Check::Refused && !wasChangedElsewhere();
    // With nothing new here, the board on the server stays, wherever that came from.
    if (const std::optional<LevelLink> known = link(); known && !known->isEdited && m_published && !wasRefused) {
        m_online.sharing().setVisibility(known->onlineId, chosenVisibility(), this, done);
        return;
    }
    m_online.sharing().publish(m_levelId, chosenVisibility(), this,
                               [done](const Result<OnlineRevisionId>& board) { done(board.status()); });
}

void PublishDialog::takeVerdict(const QString& onlineId, const online::Check& verdict) {
    const std::optional<LevelLink> known = link();
    if (!known || known->onlineId != onlineId)
        return;
    if (verdict.state == online::Check::Refused)
        m_banner->say(Banner::Bad, tr("It did not pass the server’s check."));
    else if (known->visibility != Visibility::Private)
        m_banner->say(Banner::Good, tr("It is online."));
    askServer();
    refresh();
}

void PublishDialog::showOutcome(const Status& status, const QString& success) {
    m_banner->say(status ? Banner::Good : Banner::Bad, status ? success : status.message());
    if (status)
        askServer();
    refresh();
}

} // namespace lc
