#pragma once

#include "core/club/host.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QToolButton>

namespace lc {

class Banner;

/// An icon that puts the text on the clipboard, and shows for a moment that it did.
QToolButton* copyButton(const QString& title, const std::function<QString()>& text);

/// Asks in plain text before something that cannot be taken back. Cancel is the default.
void askToConfirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
                  const std::function<void()>& then);

/// Asks in plain text for one of `names`, and gives its place. The first is chosen to begin with.
void askToChoose(QWidget* parent, const QString& title, const QString& question, const QStringList& names,
                 const QString& yes, const std::function<void(qsizetype place)>& then);

/// For a host's action: says why it failed, or else `success`, if there is one.
club::Host::Done reportTo(Banner& banner, const QString& success = {});

/// Keeps a screen up to date with a club: a few times a second at most, and not at all while the screen is hidden.
class ClubWatcher : public QObject {
    Q_OBJECT

public:
    ClubWatcher(club::Host& host, QWidget* screen, std::function<void()> refresh);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshNow();

    QWidget* m_screen;
    std::function<void()> m_refresh;
    QTimer m_soon;
    QElapsedTimer m_sinceRefresh;
};

} // namespace lc
