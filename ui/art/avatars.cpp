#include "ui/art/avatars.h"

#include "ui/art/own_avatar.h"
#include "ui/art/sprites.h"

#include <QCoreApplication>

namespace lc {
namespace {

struct AvatarText {
    Q_DECLARE_TR_FUNCTIONS(Avatars)
};

} // namespace

QList<Avatar> allAvatars() {
    return {{"scout", AvatarText::tr("Scout")},
            {"knight", AvatarText::tr("Knight")},
            {"wizard", AvatarText::tr("Wizard")},
            {"robot", AvatarText::tr("Robot")},
            {"cat", AvatarText::tr("Cat")},
            {"frog", AvatarText::tr("Frog")},
            {"astronaut", AvatarText::tr("Astronaut")},
            {"ninja", AvatarText::tr("Ninja")}};
}

QString avatarSprite(const QString& avatar, const QString& pose) {
    if (!ownAvatarImage(avatar).isNull())
        return avatar;
    const QString name = "hero-" + avatar + '-' + pose;
    return frameCount(name) > 0 ? name : "hero-scout-" + pose;
}

} // namespace lc
