#include "ui/club/hand_ins_tab.h"

#include "ui/club/club_widgets.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/level_thumbnails.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QStandardItemModel>

namespace lc {
namespace {

constexpr int handInIdRole = Qt::UserRole;

QString statusTitleOf(club::HandInStatus status) {
    return status == club::HandInStatus::Accepted   ? HandInsTab::tr("In the pack")
           : status == club::HandInStatus::Declined ? HandInsTab::tr("Declined")
                                                    : HandInsTab::tr("Waiting");
}

} // namespace

HandInsTab::HandInsTab(club::Host& host, Banner& banner, QWidget* parent)
    : QWidget(parent), m_host(host), m_banner(banner), m_pages(new QStackedWidget),
      m_items(new QStandardItemModel(this)), m_cards(new CardGrid), m_picture(new ArtPanel(190, 8)),
      m_name(new ElidedLabel), m_facts(new ElidedLabel), m_description(mutedLabel()),
      m_try(pushButton(tr("Try it"), "gamepad")), m_watch(pushButton(tr("Watch their win"), "play")),
      m_accept(primaryButton(tr("Accept"), "check")), m_decline(pushButton(tr("Decline"), "close")) {
    m_cards->setObjectName("handIns");
    m_cards->setAccessibleName(tr("Hand-ins"));
    m_cards->setModel(m_items);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(m_cards, 1);
    row->addWidget(makeDetails());
    m_pages->addWidget(
        new EmptyState("pencil", tr("Nothing has been handed in yet"),
                       tr("Guests can paint a puzzle in their browser, and hand it in once they have won "
                          "it. Nobody else sees it until you accept it.")));
    m_pages->addWidget(both);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 8, 0, 0);
    whole->addWidget(m_pages);

    new ClubWatcher(host, this, [this] { refresh(); });
    connect(m_cards->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HandInsTab::showSelected);
    connect(m_cards, &CardGrid::activated, m_try, &QPushButton::click);
    const auto on = [this](QPushButton* button, auto work) {
        connect(button, &QPushButton::clicked, this, [this, work] {
            if (const std::optional<club::HandIn> handIn = selected())
                work(*handIn);
        });
    };
    on(m_try, [this](const club::HandIn& handIn) { emit tryRequested(handIn.level); });
    on(m_watch, [this](const club::HandIn& handIn) { emit watchRequested(handIn); });
    on(m_accept, [this](const club::HandIn& handIn) {
        const QString name = captions::levelName(handIn.level.name);
        m_host.acceptHandIn(handIn.id, reportTo(m_banner, tr("“%1” is in the pack now, for everyone.").arg(name)));
    });
    on(m_decline, [this](const club::HandIn& handIn) { m_host.declineHandIn(handIn.id, reportTo(m_banner)); });
}

QWidget* HandInsTab::makeDetails() {
    m_name->setFont(scaledFont(font(), 1.25, true));
    m_description->setAlignment(Qt::AlignTop);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QLabel* line : {m_name, m_facts})
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* buttons = new QGridLayout;
    buttons->addWidget(m_try, 0, 0);
    buttons->addWidget(m_watch, 0, 1);
    buttons->addWidget(m_accept, 1, 0);
    buttons->addWidget(m_decline, 1, 1);
    auto* panel = new Panel;
    panel->setFixedWidth(std::max(320, buttons->sizeHint().width() + 32));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 12, 12, 12);
    for (QWidget* part : QList<QWidget*>{m_picture, m_name, m_facts})
        column->addWidget(part);
    column->addLayout(buttons);
    column->addWidget(m_description, 1);
    return panel;
}

void HandInsTab::refresh() {
    const QList<club::HandIn>& handIns = m_host.snapshot().handIns;
    // They only come at the end, so no card moves unless the host has deleted one.
    for (int row = 0; row < std::max<qsizetype>(m_items->rowCount(), handIns.size()); ++row) {
        const club::HandIn handIn = handIns.value(row);
        while (row < m_items->rowCount() && m_items->item(row)->data(handInIdRole).toLongLong() != handIn.id)
            m_items->removeRow(row);
        if (row >= handIns.size())
            break;
        if (row == m_items->rowCount())
            m_items->appendRow(new QStandardItem(captions::levelName(handIn.level.name)));
        QStandardItem* item = m_items->item(row);
        const bool waits = handIn.status == club::HandInStatus::Waiting;
        item->setData(handIn.id, handInIdRole);
        item->setData(waits ? handIn.nickname : statusTitleOf(handIn.status) + " · " + handIn.nickname,
                      CardGrid::DetailRole);
        item->setData(waits ? statusTitleOf(handIn.status) : QString(), CardGrid::BadgeRole);
    }
    m_pages->setCurrentIndex(handIns.isEmpty() ? 0 : 1);
    if (!m_cards->currentIndex().isValid() && !handIns.isEmpty()) {
        const auto waiting = std::ranges::find(handIns, club::HandInStatus::Waiting, &club::HandIn::status);
        m_cards->setCurrentIndex(m_items->index(static_cast<int>((waiting - handIns.begin()) % handIns.size()), 0));
    }
    drawMissingPictures();
    showSelected();
}

void HandInsTab::drawMissingPictures() {
    QMap<qint64, Level> missing;
    for (int row = 0; row < m_items->rowCount() && !m_drawing.isRunning(); ++row) {
        const club::HandIn handIn = m_host.snapshot().handIns.value(row);
        if (!m_items->item(row)->data(Qt::DecorationRole).isValid() && handIn.id != 0)
            missing.insert(handIn.id, handIn.level);
    }
    if (missing.isEmpty())
        return;
    const auto draw = [missing](const Cancellation& stop) {
        QMap<qint64, QImage> pictures;
        for (auto level = missing.begin(); level != missing.end() && !stop.isCancelled(); ++level)
            pictures.insert(level.key(), cardThumbnail(Viewer::Author, *level));
        return pictures;
    };
    m_drawing.start(draw, [this](const QMap<qint64, QImage>& pictures) {
        for (int row = 0; row < m_items->rowCount(); ++row) {
            if (const qint64 id = m_items->item(row)->data(handInIdRole).toLongLong(); pictures.contains(id))
                m_items->item(row)->setData(pictures[id], Qt::DecorationRole);
        }
        m_shownId = -1;
        refresh();
    });
}

std::optional<club::HandIn> HandInsTab::selected() const {
    const QList<club::HandIn>& handIns = m_host.snapshot().handIns;
    const qint64 id = m_cards->selectionModel()->selectedIndexes().value(0).data(handInIdRole).toLongLong();
    const auto found = std::ranges::find(handIns, id, &club::HandIn::id);
    return found != handIns.end() ? std::optional(*found) : std::nullopt;
}

void HandInsTab::showSelected() {
    const club::HandIn handIn = selected().value_or(club::HandIn());
    const bool isChosen = handIn.id != 0;
    if (std::exchange(m_shownId, handIn.id) != handIn.id) {
        m_picture->setArt(
            m_cards->selectionModel()->selectedIndexes().value(0).data(Qt::DecorationRole).value<QImage>());
        m_name->setText(isChosen ? captions::levelName(handIn.level.name) : tr("Choose a level"));
        m_description->setText(breakable(handIn.level.description));
    }
    m_facts->setText(isChosen ? QStringList{statusTitleOf(handIn.status), captions::size(handIn.level.grid.size()),
                                            tr("Made by %1").arg(handIn.nickname)}
                                    .join(" · ")
                              : QString());
    m_try->setEnabled(isChosen);
    m_watch->setEnabled(isChosen);
    // Qt would pass the focus from Accept to Decline, and a second press would take the level out again.
    if (m_accept->hasFocus() && handIn.status == club::HandInStatus::Accepted)
        m_cards->setFocus();
    m_accept->setEnabled(isChosen && handIn.status != club::HandInStatus::Accepted);
    m_decline->setEnabled(isChosen && handIn.status != club::HandInStatus::Declined);
}

} // namespace lc
