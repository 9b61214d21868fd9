#include "ui/club/pack_chooser.h"

#include "core/games/games.h"
#include "ui/art/avatars.h"
#include "ui/home/home_header.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/level_thumbnails.h"
#include "ui/library/common/library_watcher.h"
#include "ui/library/common/side_list.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStandardItemModel>

namespace lc {
namespace {

QWidget* makeClubIntroduction() {
    QLabel* title = headingLabel(PackChooser::tr("Host a club"), 2);
    QLabel* text =
        plainLabel(PackChooser::tr("Everyone in the room joins in a phone’s browser, to play, race and hand in "
                                   "levels. They need no account, no app and no internet."));
    text->setWordWrap(true);
    text->setFont(scaledFont(text->font(), 1.1));
    auto* words = new QVBoxLayout;
    for (const auto& [label, colour] : {std::pair(title, art_colours::white), std::pair(text, art_colours::pale)}) {
        QPalette colours;
        colours.setColor(QPalette::WindowText, colour);
        label->setPalette(colours);
        words->addWidget(label);
    }
    auto* header = new HomeHeader;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(24, 18, 24, 18);
    row->addLayout(words, 1);
    row->addSpacing(24);
    for (const Avatar& avatar : allAvatars().mid(0, 6))
        row->addWidget(new PixelLabel(sprite(avatarSprite(avatar.id)), 3));
    return header;
}

} // namespace

PackChooser::PackChooser(Library& library, QWidget* parent)
    : QWidget(parent), m_reading(library), m_thumbnails(new LevelThumbnails(library, this)),
      m_items(new QStandardItemModel(this)), m_cards(new CardGrid), m_clubList(new QListWidget) {
    m_cards->setObjectName("packs");
    m_cards->setAccessibleName(tr("Packs"));
    m_cards->setSelectionMode(QAbstractItemView::NoSelection);
    m_cards->setCardWidth(170);
    m_cards->setModel(m_items);
    setFocusProxy(m_cards);
    QPushButton* file = pushButton(tr("From a file…"), "open");
    auto* head = new QHBoxLayout;
    head->setContentsMargins(6, 0, 16, 0);
    head->addWidget(headingLabel(tr("Pick the levels to start with")), 1);
    head->addWidget(file);
    auto* packs = new QVBoxLayout;
    packs->addLayout(head);
    packs->addWidget(m_cards, 1);
    auto* body = new QHBoxLayout;
    body->addLayout(packs, 1);
    body->addWidget(makeEarlierClubs());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 14);
    column->setSpacing(14);
    column->addWidget(makeClubIntroduction());
    column->addLayout(body, 1);

    const auto choose = [this](const QModelIndex& card) { emit packChosen(m_offers.value(card.row()).pack); };
    connect(m_cards, &CardGrid::clicked, this, choose);
    connect(m_cards, &CardGrid::activated, this, choose);
    connect(file, &QPushButton::clicked, this, &PackChooser::fileRequested);
    connect(m_thumbnails, &LevelThumbnails::ready, this, &PackChooser::showPictures);
    new LibraryWatcher(library, this, [this] { refresh(); });
}

QWidget* PackChooser::makeEarlierClubs() {
    m_clubList->setObjectName("earlierClubs");
    m_clubList->setAccessibleName(tr("Earlier clubs"));
    makeSideList(m_clubList, 32);
    QPushButton* resume = primaryButton(tr("Resume"), "play");
    QPushButton* remove = pushButton(tr("Delete…"), "trash");
    QLabel* none =
        mutedLabel(tr("A club that you host is kept here, with its guests and results, to go on another day."));
    none->setAlignment(Qt::AlignTop);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(resume, 1);
    buttons->addWidget(remove);
    auto* panel = new Panel;
    panel->setFixedWidth(310);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 12, 12, 12);
    column->addWidget(headingLabel(tr("Earlier clubs")));
    column->addWidget(none, 1);
    column->addWidget(m_clubList, 1);
    column->addLayout(buttons);

    const auto follow = [this, resume, remove, none] {
        for (QPushButton* button : {resume, remove})
            button->setEnabled(m_clubList->currentRow() >= 0);
        none->setVisible(m_clubs.isEmpty());
        m_clubList->setVisible(!m_clubs.isEmpty());
    };
    follow();
    connect(m_clubList, &QListWidget::currentRowChanged, this, follow);
    connect(m_clubList, &QListWidget::activated, resume, &QPushButton::click);
    connect(resume, &QPushButton::clicked, this,
            [this] { emit resumeRequested(m_clubs.value(m_clubList->currentRow())); });
    connect(remove, &QPushButton::clicked, this,
            [this] { emit deleteRequested(m_clubs.value(m_clubList->currentRow())); });
    return panel;
}

void PackChooser::setClubs(const QList<ClubEntry>& clubs) {
    if (std::exchange(m_clubs, clubs) == clubs)
        return;
    m_clubList->setCurrentRow(-1);
    m_clubList->clear();
    for (const ClubEntry& club : clubs) {
        auto* item = new QListWidgetItem(club.name, m_clubList);
        item->setData(Qt::DecorationRole, sprite("trophy"));
        item->setData(sideCountRole, captions::moment(club.usedAt));
        item->setData(
            sideNoteRole,
            QStringList{club.code, tr("%Ln guest(s)", nullptr, club.guests), tr("%Ln run(s)", nullptr, club.runs)}.join(
                " · "));
    }
    m_clubList->setCurrentRow(clubs.isEmpty() ? -1 : 0);
}

Result<QList<PackChooser::Offer>> PackChooser::readOffers(LibraryStore& store) {
    const Result<QList<LevelEntry>> entries = store.levels().list();
    const Result<QList<StoredPack>> packs = entries ? store.packs().list() : entries.error();
    if (!packs)
        return packs.error();
    QList<Offer> offers;
    const auto offer = [&](const StoredPack& pack, const QString& kind) {
        const auto cover = std::ranges::find(*entries, pack.levelIds.value(pack.levelIds.size() / 2), &LevelEntry::id);
        const QString count = tr("%Ln level(s)", nullptr, static_cast<int>(pack.levelIds.size()));
        if (cover != entries->end())
            offers.append(Offer{pack, kind.isEmpty() ? count : kind + " · " + count, kind.isEmpty(), *cover});
    };
    for (auto pack = packs->rbegin(); pack != packs->rend(); ++pack)
        offer(*pack, {});
    for (const Game* game : levelGames()) {
        for (const Campaign& campaign : game->traits.campaigns) {
            StoredPack pack{.name = campaign.title()};
            for (const LevelEntry& entry : *entries) {
                if (campaign.holds(entry.id))
                    pack.levelIds.append(entry.id);
            }
            offer(pack, game->title());
        }
    }
    return offers;
}

void PackChooser::refresh() {
    m_reading.start(readOffers, [this](const Result<QList<Offer>>& offers) {
        if (!offers) {
            emit errorOccurred(offers.message());
            return;
        }
        if (std::exchange(m_offers, *offers) == *offers)
            return;
        m_items->setRowCount(0);
        for (const Offer& offer : *offers) {
            auto* item = new QStandardItem(offer.pack.name);
            item->setData(offer.detail, CardGrid::DetailRole);
            item->setData(offer.isOwn ? tr("Your pack") : QString(), CardGrid::BadgeRole);
            m_items->appendRow(item);
        }
        showPictures();
    });
}

void PackChooser::showPictures() {
    for (int row = 0; row < m_items->rowCount(); ++row) {
        if (const QImage picture = m_thumbnails->of(m_offers.at(row).cover); !picture.isNull())
            m_items->item(row)->setData(picture, Qt::DecorationRole);
    }
}

} // namespace lc
