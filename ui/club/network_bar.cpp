#include "ui/club/network_bar.h"

#include "ui/club/club_widgets.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QPointer>
#include <QStackedWidget>

namespace lc {
namespace {

QString titleOfNetwork(const club::Network& network) {
    return QString("%1 (%2)").arg(network.isWireless ? NetworkBar::tr("Wi-Fi") : network.name,
                                  network.address.toString());
}

/// Such a club is also open on any network that the computer joins later. Only it has loopback among its addresses.
bool isOnEveryNetwork(const club::Snapshot& club) {
    return club.isOnNetwork &&
           std::ranges::any_of(club.urls, [](const QUrl& url) { return QHostAddress(url.host()).isLoopback(); });
}

} // namespace

NetworkBar::NetworkBar(club::Host& host, Banner& banner, QWidget* parent)
    : QWidget(parent), m_host(host), m_banner(banner), m_title(new ElidedLabel), m_detail(new ElidedLabel),
      m_choice(new QComboBox), m_buttons(new QStackedWidget), m_open(primaryButton(tr("Open to my network"), "globe")),
      m_close(pushButton(tr("Close to the network"), "shield")) {
    m_title->setFont(scaledFont(font(), 1.05, true));
    m_open->setObjectName("openToNetwork");
    m_choice->setObjectName("networks");
    m_choice->setAccessibleName(tr("Network"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_buttons->addWidget(m_open);
    m_buttons->addWidget(m_close);
    m_buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(m_title);
    words->addWidget(m_detail);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(48, 8, 10, 8);
    row->addLayout(words, 1);
    row->addWidget(m_choice);
    row->addWidget(m_buttons);
    m_choice->hide();

    m_looking.setInterval(std::chrono::seconds(4));
    connect(&m_looking, &QTimer::timeout, this, &NetworkBar::lookForNetworks);
    connect(m_open, &QPushButton::clicked, this,
            [this] { listenOn(QHostAddress(m_choice->currentData().toString())); });
    connect(m_close, &QPushButton::clicked, this, [this] { listenOn(QHostAddress::LocalHost); });
    new ClubWatcher(host, this, [this] { refresh(); });
}

void NetworkBar::showEvent(QShowEvent* /*event*/) {
    lookForNetworks();
    m_looking.start();
}

void NetworkBar::hideEvent(QHideEvent* /*event*/) {
    m_looking.stop();
}

void NetworkBar::lookForNetworks() {
    m_host.listNetworks([alive = QPointer(this)](const Result<QList<club::Network>>& found) {
        if (alive)
            alive->setNetworks(found.valueOr({}));
    });
}

void NetworkBar::setNetworks(const QList<club::Network>& networks) {
    if (std::exchange(m_networks, networks) == networks)
        return;
    const QVariant chosen = m_choice->currentData();
    m_choice->clear();
    for (const club::Network& network : networks)
        m_choice->addItem(titleOfNetwork(network), network.address.toString());
    if (networks.size() > 1)
        m_choice->addItem(tr("All of them"), QHostAddress(QHostAddress::AnyIPv4).toString());
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(chosen)));
    m_choice->setVisible(!networks.isEmpty());
    // So that the projector shows an address that the computer still has.
    if (isOnEveryNetwork(m_host.snapshot()))
        listenOn(QHostAddress::AnyIPv4);
    refresh();
}

void NetworkBar::listenOn(const QHostAddress& address) {
    if (address.isNull() || std::exchange(m_isMoving, true))
        return;
    m_host.listenOn({.address = address}, [alive = QPointer(this), report = reportTo(m_banner)](const Status& moved) {
        report(moved);
        // The other button takes this one's place, where the second half of a double click would press it.
        if (alive)
            QTimer::singleShot(std::chrono::milliseconds(500), alive, [alive] { alive->m_isMoving = false; });
    });
}

void NetworkBar::refresh() {
    const club::Snapshot& club = m_host.snapshot();
    const QList<club::Network> networks = m_networks.value_or(QList<club::Network>());
    QStringList served;
    for (const club::Network& network : networks) {
        if (std::ranges::find(club.urls, network.address.toString(), [](const QUrl& url) { return url.host(); }) !=
            club.urls.end())
            served.append(titleOfNetwork(network));
    }
    const bool isOnEvery = isOnEveryNetwork(club);
    const bool isReachable = isOnEvery || (club.isOnNetwork && (!served.isEmpty() || !m_networks));
    m_title->setText(isOnEvery     ? tr("Anyone with the room code can join, on any network that this computer is on.")
                     : isReachable ? tr("Anyone on this network who has the room code can join.")
                     : club.isOnNetwork ? tr("This computer has left the network that the club was on.")
                                        : tr("Only this computer can reach the club."));
    m_detail->setText(
        m_networks && networks.isEmpty()
            ? tr("This computer is on no network. Join a Wi-Fi or a phone’s hotspot; it needs no internet.")
        : isReachable ? tr("Open on %1. The connection is not encrypted.").arg(served.join(", "))
                      : tr("Once you open it, anyone on that network with the room code can join."));
    m_buttons->setCurrentWidget(isReachable ? m_close : m_open);
    m_open->setEnabled(!networks.isEmpty());
    m_choice->setEnabled(!isReachable);
    if (std::exchange(m_isReachable, isReachable) != isReachable)
        update();
}

void NetworkBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor tone = m_isReachable ? theme().good : theme().warning;
    drawRounded(painter, rect(), 10, mixed(theme().card, tone, 0.12), mixed(theme().card, tone, 0.6));
    icon(m_isReachable ? "globe" : "warning", tone).paint(&painter, QRect(13, height() / 2 - 12, 24, 24));
}

} // namespace lc
