#pragma once

#include "core/club/host.h"

namespace lc::club {

/// This computer's IPv4 addresses but for loopback. Wi-Fi and cable come before bridges, containers and tunnels.
QList<Network> networks();
/// The addresses at which a listener on `address` is reached, the likeliest first.
QList<QHostAddress> reachableAddresses(const QHostAddress& address);
/// In lower case: `localhost`, and this computer's own name with and without `.local`.
QStringList ownHostNames();

} // namespace lc::club
