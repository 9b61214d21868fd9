#pragma once

#include "core/library/library.h"
#include "ui/widgets/async_task.h"
#include "ui/widgets/controls.h"

class QButtonGroup;
class QLineEdit;

namespace lc {

class ArtPanel;
class PageNotices;

/// The current profile's username and hero, stored as soon as they are changed.
class ProfileCard : public Panel {
    Q_OBJECT

public:
    ProfileCard(Library& library, PageNotices& notices, QWidget* parent = nullptr);

    /// Leaves alone a name that is being typed.
    void showProfile(const Profile& profile);
    void startRenaming();

private:
    QLayout* makeAvatarButtons();
    void askForPicture();
    void storeUsername();
    void storeAvatar(qint64 profileId, const QString& avatar);
    void report(const Status& status);

    Library& m_library;
    PageNotices& m_notices;
    Profile m_profile;
    ArtPanel* m_picture;
    QLineEdit* m_username;
    QButtonGroup* m_avatars;
    AsyncTask m_reducing;
};

} // namespace lc
