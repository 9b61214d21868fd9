#include "ui/library/common/library_watcher.h"

#include "core/library/library.h"
#include "ui/library/common/page_notices.h"

#include <QEvent>

namespace lc {

LibraryWatcher::LibraryWatcher(Library& library, QWidget* screen, std::function<void()> refresh)
    : QObject(screen), m_screen(screen), m_refresh(std::move(refresh)) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &LibraryWatcher::catchUp);
    connect(&library, &Library::changed, this, [this] {
        m_isStale = true;
        if (m_screen->isVisible())
            m_soon.start(0);
    });
    screen->installEventFilter(this);
}

void LibraryWatcher::catchUp() {
    if (std::exchange(m_isStale, false))
        m_refresh();
}

void LibraryWatcher::reportRefresh(PageNotices& notices, const Status& refreshed) {
    if (!refreshed && !m_screen->isVisible()) {
        m_isStale = true;
        return;
    }
    if (std::exchange(m_hasFailed, !refreshed))
        notices.dismissFailure();
    if (!notices.check(refreshed))
        notices.offer(tr("Try again"), m_refresh);
}

bool LibraryWatcher::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        catchUp();
    return false;
}

} // namespace lc
