#pragma once

#include <QTimer>
#include <QWidget>

namespace lc {

class Presentation;
class ProjectorControls;

/// A window that holds the projector alone. Its controls appear when the pointer moves over it or Tab is pressed.
class ProjectorWindow : public QWidget {
    Q_OBJECT

public:
    ProjectorWindow(Presentation& presentation, QWidget* parent);

    ProjectorControls& controls() const { return *m_controls; }
    /// Takes the projector, and fills another screen than the studio's if there is one.
    void present(QWidget& projector);

signals:
    /// The projector is free to be taken back.
    void closed();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showControls();
    void hideControls();
    void toggleFullScreen();

    ProjectorControls* m_controls;
    QTimer m_idle;
};

} // namespace lc
