#pragma once

#include <QSet>
#include <QWidget>

class QKeyEvent;
class QMouseEvent;

namespace lc {

/// Keeps a widget and its children from acting on input that began before it was shown: a key that is held and
/// repeats, a button or a finger that is already down, their release, and the second click of a double click.
/// A key's release still reaches the widgets round it, which may have seen that key go down.
class StaleInputFilter : public QObject {
public:
    /// The widget owns the filter.
    static void protect(QWidget& widget);
    /// Whether a press comes from a key that is held. On X11, Qt often fails to mark these: they arrive as a release
    /// and a press with the same timestamp. That is noticed while any protected widget shows.
    static bool isRepeat(const QKeyEvent& press);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit StaleInputFilter(QWidget& widget) : QObject(&widget), m_widget(widget) {}

    /// False if the first click went elsewhere, such as to a card that has since closed.
    bool isSecondClick(const QMouseEvent& event) const;
    bool covers(QObject* watched) const;
    bool isStale(QEvent& event);

    QWidget& m_widget;
    /// Those that went down on the widget since it was shown.
    QSet<int> m_freshKeys;
    Qt::MouseButtons m_freshButtons;
    quint64 m_lastPressTime = 0;
};

} // namespace lc
