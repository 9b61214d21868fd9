#pragma once

#include "core/club/host.h"

namespace lc::cli {

QStringList clubCommandHelp();
/// Carries out a line that asks for one of the host's actions. `done` is called once, with an error for any other line.
void runClubAction(club::Host& host, const QString& line, const club::Host::Done& done);

} // namespace lc::cli
