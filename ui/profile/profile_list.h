#pragma once

#include "core/library/library.h"
#include "ui/widgets/controls.h"

class QListWidget;

namespace lc {

class PageNotices;

/// Everyone who plays on this library: choosing one switches to them.
class ProfileList : public Panel {
    Q_OBJECT

public:
    ProfileList(Library& library, PageNotices& notices, QWidget* parent = nullptr);

    void showProfiles(const QList<Profile>& profiles, const QList<Profile>& removed, qint64 currentId);

signals:
    /// A new profile is the current one, and wants a name.
    void added();

private:
    void markCurrent();
    void switchTo(qint64 id);
    void add();
    void removeCurrent();
    void bringBack(qint64 id);

    Library& m_library;
    PageNotices& m_notices;
    QListWidget* m_list;
    QToolButton* m_remove;
    QToolButton* m_removed;
    QList<Profile> m_profiles;
    qint64 m_currentId = 0;
};

} // namespace lc
