#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace lc {

class Hud;
class Preferences;

/// The bar over a game: Back, a title, figures, and buttons that end with Mute. Tab reaches its buttons, but a click on
/// one leaves the keys with the game, and so do the arrows.
class GameTitleBar : public QWidget {
    Q_OBJECT

public:
    explicit GameTitleBar(Preferences& preferences);

    Hud& hud() const { return *m_hud; }
    void setTitle(const QString& title, const QString& subtitle);
    void setSubtitle(const QString& subtitle);
    QToolButton* addButton(const QString& iconName, const QString& text, const std::function<void()>& onClicked);

signals:
    void backRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_subtitle;
    Hud* m_hud;
    QHBoxLayout* m_buttons;
};

} // namespace lc
