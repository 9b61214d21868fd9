#pragma once

#include "core/level/result.h"

#include <QTimer>
#include <QWidget>

#include <functional>

namespace lc {

class Library;
class PageNotices;

/// Keeps a screen up to date: one refresh for a burst of changes, and none while the screen is hidden.
class LibraryWatcher : public QObject {
    Q_OBJECT

public:
    LibraryWatcher(Library& library, QWidget* screen, std::function<void()> refresh);

    /// Refreshes now, if anything has changed.
    void catchUp();
    /// Says why a refresh failed, with a button that runs it again, or takes that down after one that did not. A screen
    /// that has been left meanwhile says nothing, and tries again when it is shown.
    void reportRefresh(PageNotices& notices, const Status& refreshed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_screen;
    std::function<void()> m_refresh;
    QTimer m_soon;
    bool m_isStale = true;
    bool m_hasFailed = false;
};

} // namespace lc
