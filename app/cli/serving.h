#pragma once

#include "app/cli/command.h"

#include <QHostAddress>

/// What the commands that listen have in common.
namespace lc::cli {

/// The value of `--listen`; without it, loopback and `usualPort`.
Result<std::pair<QHostAddress, quint16>> listenAddress(const Arguments& arguments, quint16 usualPort);
/// Runs the event loop until SIGINT, SIGTERM or `QCoreApplication::exit`, and gives the latter's number.
int runUntilInterrupted();

} // namespace lc::cli
