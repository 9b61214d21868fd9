#include "ui/art/medals.h"

#include <QCoreApplication>

namespace lc {
namespace {

struct MedalStrings {
    Q_DECLARE_TR_FUNCTIONS(Medals)
};

} // namespace

QString medalSprite(Medal medal) {
    return QStringList{{}, "medal-bronze", "medal-silver", "medal-gold"}.at(static_cast<int>(medal));
}

QString medalTitle(Medal medal) {
    const QStringList titles{{}, MedalStrings::tr("Bronze"), MedalStrings::tr("Silver"), MedalStrings::tr("Gold")};
    return titles.at(static_cast<int>(medal));
}

} // namespace lc
