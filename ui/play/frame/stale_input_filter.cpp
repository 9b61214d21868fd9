#include "ui/play/frame/stale_input_filter.h"

#include <QApplication>
#include <QKeyEvent>

namespace lc {
namespace {

struct KeyRelease {
    int key = 0;
    quint64 time = 0;
};

/// Shared by all filters, because a card may show between a release and its press.
KeyRelease& lastKeyRelease() {
    static KeyRelease release;
    return release;
}

} // namespace

bool StaleInputFilter::isRepeat(const QKeyEvent& press) {
    const KeyRelease& release = lastKeyRelease();
    return press.isAutoRepeat() ||
           (release.time != 0 && release.time == press.timestamp() && release.key == press.key());
}

void StaleInputFilter::protect(QWidget& widget) {
    widget.installEventFilter(new StaleInputFilter(widget));
}

bool StaleInputFilter::covers(QObject* watched) const {
    return watched == &m_widget || m_widget.isAncestorOf(qobject_cast<QWidget*>(watched));
}

bool StaleInputFilter::isSecondClick(const QMouseEvent& event) const {
    return event.timestamp() - m_lastPressTime <= static_cast<quint64>(QApplication::doubleClickInterval());
}

bool StaleInputFilter::isStale(QEvent& event) {
    switch (event.type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = static_cast<QKeyEvent&>(event);
        if (event.type() == QEvent::KeyPress && !isRepeat(key))
            m_freshKeys.insert(key.key());
        return !m_freshKeys.contains(key.key());
    }
    // Qt turns a finger's touches into these too.
    case QEvent::MouseButtonPress:
        m_freshButtons |= static_cast<QMouseEvent&>(event).button();
        m_lastPressTime = static_cast<QMouseEvent&>(event).timestamp();
        return false;
    case QEvent::MouseButtonDblClick:
        if (const auto& click = static_cast<QMouseEvent&>(event); !isSecondClick(click))
            m_freshButtons.setFlag(click.button(), false);
        [[fallthrough]];
    case QEvent::MouseButtonRelease:
        return !m_freshButtons.testFlag(static_cast<QMouseEvent&>(event).button());
    case QEvent::MouseMove:
        return (static_cast<QMouseEvent&>(event).buttons() & ~m_freshButtons) != Qt::NoButton;
    default:
        return false;
    }
}

bool StaleInputFilter::eventFilter(QObject* watched, QEvent* event) {
    // Only a filter on the application sees the events of all children, so it is one while the widget shows.
    if (watched == &m_widget && event->type() == QEvent::Show) {
        m_freshKeys.clear();
        m_freshButtons = {};
        QCoreApplication::instance()->installEventFilter(this);
    } else if (watched == &m_widget && event->type() == QEvent::Hide) {
        QCoreApplication::instance()->removeEventFilter(this);
    }
    if (event->type() == QEvent::KeyRelease) {
        const auto* key = static_cast<QKeyEvent*>(event);
        lastKeyRelease() = {key->key(), key->timestamp()};
    }
    if (!event->isInputEvent() || !covers(watched) || !isStale(*event))
        return false;
    event->setAccepted(event->type() != QEvent::KeyRelease);
    return true;
}

} // namespace lc
