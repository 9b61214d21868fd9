#pragma once

#include <QCoreApplication>

namespace lc::club {

struct ClubStrings {
    Q_DECLARE_TR_FUNCTIONS(Club)
};

} // namespace lc::club
