#include "ui/art/avatars.h"

#include "ui/art/own_avatar.h"
#include "ui/art/sprites.h"

#include <QCoreApplication>

namespace lc {
namespace {

struct AvatarStrings {
    Q_DECLARE_TR_FUNCTIONS(Avatars)
};

} // namespace

QList<Avatar> allAvatars() {
    return {{"scout", AvatarStrings::tr("Scout")},
            {"knight", AvatarStrings::tr("Knight")},
            {"wizard", AvatarStrings::tr("Wizard")},
            {"robot", AvatarStrings::tr("Robot")},
            {"cat", AvatarStrings::tr("Cat")},
            {"frog", AvatarStrings::tr("Frog")},
            {"astronaut", AvatarStrings::tr("Astronaut")},
            {"ninja", AvatarStrings::tr("Ninja")}};
}

QString avatarSprite(const QString& avatar, const QString& pose) {
    if (!ownAvatarImage(avatar).isNull())
        return avatar;
    const QString name = "hero-" + avatar + '-' + pose;
    return frameCount(name) > 0 ? name : "hero-scout-" + pose;
}

} // namespace lc
