#include "ui/profile/profile_card.h"

#include "ui/art/avatars.h"
#include "ui/art/own_avatar.h"
#include "ui/art/sprites.h"
#include "ui/library/common/page_notices.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QImageReader>
#include <QLineEdit>

namespace lc {

ProfileCard::ProfileCard(Library& library, PageNotices& notices, QWidget* parent)
    : Panel(parent), m_library(library), m_notices(notices), m_picture(new ArtPanel(128, 16)),
      m_username(new QLineEdit), m_avatars(new QButtonGroup(this)) {
    m_username->setObjectName("username");
    m_username->setTextMargins(4, 0, 4, 0);
    m_username->setFont(scaledFont(font(), 1.25, true));
    connect(m_username, &QLineEdit::editingFinished, this, &ProfileCard::storeUsername);
    QLabel* nameLabel = mutedLabel(tr("&Username"));
    nameLabel->setBuddy(m_username);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->addWidget(m_picture);
    layout->addSpacing(2);
    layout->addWidget(nameLabel);
    layout->addWidget(m_username);
    layout->addSpacing(2);
    QToolButton* own = iconButton("open", tr("Make a hero from a picture of your own"));
    connect(own, &QToolButton::clicked, this, &ProfileCard::askForPicture);
    auto* heading = new QHBoxLayout;
    heading->addWidget(mutedLabel(tr("Your hero in play")), 1);
    heading->addWidget(own);
    layout->addLayout(heading);
    layout->addLayout(makeAvatarButtons());
}

QLayout* ProfileCard::makeAvatarButtons() {
    constexpr int perRow = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const QList<Avatar> avatars = allAvatars();
    for (int index = 0; index < avatars.size(); ++index) {
        QToolButton* button = iconButton({}, avatars[index].title);
        button->setObjectName(avatars[index].id);
        button->setIcon(spriteIcon(avatarSprite(avatars[index].id)));
        button->setIconSize({48, 48});
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_avatars->addButton(button, index);
        grid->addWidget(button, index / perRow, index % perRow);
    }
    connect(m_avatars, &QButtonGroup::idClicked, this,
            [this, avatars](int index) { storeAvatar(m_profile.id, avatars[index].id); });
    return grid;
}

void ProfileCard::showProfile(const Profile& profile) {
    const bool isAnother = m_profile.id != profile.id;
    m_profile = profile;
    if (isAnother || (!m_username->isModified() && m_username->text() != profile.username)) {
        m_username->setText(profile.username);
        m_username->setCursorPosition(0);
    }
    m_picture->setArt(sprite(avatarSprite(profile.avatar)));
    m_avatars->setExclusive(false);
    for (QAbstractButton* button : m_avatars->buttons())
        button->setChecked(avatarSprite(button->objectName()) == avatarSprite(profile.avatar));
    m_avatars->setExclusive(true);
}

void ProfileCard::askForPicture() {
    FileChooser::FileType pictures{tr("Pictures"), {}};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        pictures.extensions.append(format);
    FileChooser::of(*this).askToOpenOne(tr("Choose a Picture"), pictures, [this](const QString& path) {
        m_reducing.start([path](const Cancellation& /*stop*/) { return ownAvatarFromFile(path); },
                         [this, id = m_profile.id](const Result<QString>& avatar) {
                             avatar ? storeAvatar(id, *avatar) : report(avatar.error());
                         });
    });
}

void ProfileCard::startRenaming() {
    m_username->setFocus();
    m_username->selectAll();
}

void ProfileCard::storeUsername() {
    if (!m_username->isModified())
        return;
    const qint64 id = m_profile.id;
    const QString typed = m_username->text();
    m_library.write(
        this, [id, typed](LibraryStore& store) { return store.profiles().rename(id, typed); },
        [this, typed](const Status& renamed) {
            if (renamed && m_username->text() == typed)
                m_username->setModified(false);
            report(renamed);
        });
}

void ProfileCard::storeAvatar(qint64 profileId, const QString& avatar) {
    m_library.write(
        this, [profileId, avatar](LibraryStore& store) { return store.profiles().setAvatar(profileId, avatar); },
        [this](const Status& stored) { report(stored); });
}

void ProfileCard::report(const Status& status) {
    if (m_notices.check(status))
        m_notices.dismissFailure();
    else
        showProfile(m_profile);
}

} // namespace lc
