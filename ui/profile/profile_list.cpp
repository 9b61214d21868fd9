#include "ui/profile/profile_list.h"

#include "ui/art/avatars.h"
#include "ui/library/common/page_notices.h"
#include "ui/library/common/side_list.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>

namespace lc {
namespace {

/// Names it from what is stored, since the list may not show the last profile yet, and switches to it.
Status addNumberedProfile(LibraryStore& store, const QList<Avatar>& avatars) {
    const Result<QList<Profile>> profiles = store.profiles().list();
    if (!profiles)
        return profiles.error();
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(*profiles, [&](const Profile& profile) {
            return profile.username.compare(name, Qt::CaseInsensitive) == 0;
        });
    };
    QString name;
    for (qsizetype number = profiles->size() + 1; name.isEmpty() || isTaken(name); ++number)
        name = ProfileList::tr("Player %1").arg(number);
    const Result<qint64> id = store.profiles().add(name, avatars[profiles->size() % avatars.size()].id);
    return id ? store.profiles().setCurrent(*id) : id.error();
}

} // namespace

ProfileList::ProfileList(Library& library, PageNotices& notices, QWidget* parent)
    : Panel(parent), m_library(library), m_notices(notices), m_list(new QListWidget),
      m_remove(iconButton("trash", tr("Remove this profile"))),
      m_removed(menuButton("undo", tr("Bring back a removed profile"))) {
    makeSideList(m_list, 32);
    m_list->setAccessibleName(tr("Profiles"));
    QPushButton* addButton = pushButton(tr("Add"), "plus");
    addButton->setObjectName("addProfile");
    addButton->setAccessibleName(tr("Add a profile"));
    m_remove->setObjectName("removeProfile");

    auto* head = new QHBoxLayout;
    head->addWidget(headingLabel(tr("Profiles"), 1.1), 1);
    m_removed->setObjectName("removedProfiles");
    head->addWidget(m_removed);
    head->addWidget(m_remove);
    head->addWidget(addButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->addLayout(head);
    layout->addWidget(m_list);
    showProfiles({}, {}, 0);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { switchTo(m_profiles.value(row).id); });
    connect(addButton, &QPushButton::clicked, this, &ProfileList::add);
    connect(m_remove, &QToolButton::clicked, this, &ProfileList::removeCurrent);
}

void ProfileList::showProfiles(const QList<Profile>& profiles, const QList<Profile>& removed, qint64 currentId) {
    const QSignalBlocker quiet(m_list);
    if (std::exchange(m_profiles, profiles) != profiles) {
        m_list->clear();
        for (const Profile& profile : profiles) {
            auto* item = new QListWidgetItem(spriteIcon(avatarSprite(profile.avatar)), profile.username, m_list);
            item->setToolTip(plainTip(profile.username));
        }
    }
    m_currentId = currentId;
    markCurrent();
    m_remove->setEnabled(profiles.size() > 1);
    m_removed->menu()->clear();
    for (const Profile& profile : removed)
        m_removed->menu()->addAction(plainCaption(profile.username), this, [this, id = profile.id] { bringBack(id); });
    m_removed->setVisible(!m_removed->menu()->isEmpty());
}

void ProfileList::markCurrent() {
    const QSignalBlocker quiet(m_list);
    const auto current = std::ranges::find(m_profiles, m_currentId, &Profile::id);
    m_list->setCurrentRow(static_cast<int>(current - m_profiles.begin()));
}

void ProfileList::switchTo(qint64 id) {
    m_library.write(
        this, [id](LibraryStore& store) { return store.profiles().setCurrent(id); },
        [this](const Status& switched) {
            if (!m_notices.check(switched))
                markCurrent();
        });
}

void ProfileList::add() {
    m_library.write(
        this, [avatars = allAvatars()](LibraryStore& store) { return addNumberedProfile(store, avatars); },
        [this](const Status& stored) {
            if (m_notices.check(stored))
                emit added();
        });
}

void ProfileList::removeCurrent() {
    const Profile profile = m_profiles.value(m_list->currentRow());
    m_library.write(
        this, [profile](LibraryStore& store) { return store.profiles().remove(profile.id); },
        [this, profile](const Status& removed) {
            if (!m_notices.check(removed))
                return;
            m_notices.say(Banner::Note, tr("Removed “%1” and their scores. Their levels stay.").arg(profile.username));
            m_notices.offer(tr("Undo"), [this, profile] { bringBack(profile.id); });
        });
}

void ProfileList::bringBack(qint64 id) {
    m_library.write(
        this, [id](LibraryStore& store) { return store.profiles().bringBack(id); },
        [this, id](const Status& back) {
            if (!m_notices.check(back))
                return;
            m_notices.dismiss();
            switchTo(id);
        });
}

} // namespace lc
