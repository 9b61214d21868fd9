#pragma once

#include "ui/play/game_scene.h"
#include "ui/play/ticker.h"

#include <QPointer>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace lc {
class ChoiceCard;
class Preferences;
class TitleBar;
} // namespace lc

namespace lc::race {

class MazeView;

/// What the maze's screens share: a maze under a bar with Back, a title, figures and buttons, and a prompt below.
class MazeScreen : public QWidget {
    Q_OBJECT

public:
    MazeView& view() const { return *m_view; }
    Ticker& ticker() { return m_ticker; }

signals:
    void left();
    void sounded(lc::Sound sound);
    void complained(const QString& message);

protected:
    explicit MazeScreen(Preferences& preferences);

    Preferences& preferences() const { return m_preferences; }
    void setTitle(const QString& title, const QString& subtitle);
    void setPrompt(const QString& text);
    void setGauges(const QList<HudItem>& gauges);
    QToolButton* addButton(const QString& iconName, const QString& text, const std::function<void()>& act);
    /// Beside the maze.
    void addSide(QWidget* side);
    /// Over the maze, in place of the card that was there. It takes the focus.
    void showCard(ChoiceCard* card, qreal dimming);
    void hideCard();
    bool hasCard() const { return !m_overlay.isNull(); }
    /// For Back and Escape.
    virtual void goBack() { emit left(); }

    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Preferences& m_preferences;
    Ticker m_ticker;
    TitleBar* m_bar;
    QHBoxLayout* m_body;
    MazeView* m_view;
    QLabel* m_prompt;
    QPointer<QWidget> m_overlay;
};

/// Minutes and seconds, for a gauge.
QString clockText(int milliseconds);
/// Seconds to two places, with their unit.
QString timeText(int milliseconds);

} // namespace lc::race
