#include "core/club/networks.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <QSysInfo>

namespace lc::club {

QList<Network> networks() {
    static const QRegularExpression virtualName(
        "^(docker|br-|virbr|lxc|lxd|veth|vbox|vmnet|vEthernet|VirtualBox|VMware)");
    QList<Network> wireless;
    QList<Network> wired;
    QList<Network> others;
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces()) {
        if (!each.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        const bool isWireless = each.type() == QNetworkInterface::Wifi;
        const bool isReal = (isWireless || each.type() == QNetworkInterface::Ethernet) &&
                            !each.humanReadableName().contains(virtualName);
        for (const QNetworkAddressEntry& entry : each.addressEntries()) {
            if (entry.ip().protocol() != QAbstractSocket::IPv4Protocol || entry.ip().isLoopback())
                continue;
            QList<Network>& list = !isReal || entry.ip().isLinkLocal() ? others : isWireless ? wireless : wired;
            list.append(Network{each.humanReadableName(), entry.ip(), isWireless});
        }
    }
    return wireless + wired + others;
}

QList<QHostAddress> reachableAddresses(const QHostAddress& address) {
    if (address == QHostAddress::AnyIPv6)
        return {QHostAddress(QHostAddress::LocalHostIPv6)};
    if (address != QHostAddress(QHostAddress::AnyIPv4) && address != QHostAddress(QHostAddress::Any))
        return {address};
    QList<QHostAddress> addresses;
    for (const Network& network : networks())
        addresses.append(network.address);
    addresses.append(QHostAddress(QHostAddress::LocalHost));
    return addresses;
}

QStringList ownHostNames() {
    const QString name = QSysInfo::machineHostName().toLower();
    const QString shortName = name.section('.', 0, 0);
    QStringList names{"localhost", name, shortName, shortName + ".local"};
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace lc::club
