#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace lc {

class Banner;
class Library;

/// Keeps a screen up to date: one refresh for a burst of changes, and none while the screen is hidden.
class LibraryWatch : public QObject {
    Q_OBJECT

public:
    LibraryWatch(Library& library, QWidget* screen, std::function<void()> refresh);

    /// Refreshes now, if anything has changed.
    void catchUp();
    /// For a refresh that failed: says why, with a button that runs it again.
    void reportFailure(Banner* banner, const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<void()> m_refresh;
    QTimer m_soon;
    bool m_isStale = true;
};

} // namespace lc
