#pragma once

#include "ui/play/game_scene.h"
#include "ui/play/ticker.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace lc {

class GameView;
class Preferences;
class TitleBar;

/// What playing and watching share: a scene that runs under a bar with its title, figures and buttons.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// Null until a level is in.
    GameScene* scene() const { return m_scene.get(); }
    Ticker& ticker() { return m_ticker; }
    const Ticker& ticker() const { return m_ticker; }

signals:
    /// The person wants to go back to where they came from.
    void left();
    void sounded(lc::Sound sound);
    void replaySaveRequested(const lc::Level& level, const lc::Replay& replay);

protected:
    /// How long a scene goes on after its run has ended.
    static constexpr int secondsOfEffects = 3;

    GamePage(Preferences& preferences, QWidget* parent);

    Preferences& preferences() const { return m_preferences; }
    GameView& view() const { return *m_view; }
    const Level& level() const { return m_level; }

    /// Replaces the scene. The level must be able to start.
    void insert(const Level& level, const QString& avatar, const QString& subtitle);
    QToolButton* addButton(const QString& iconName, const QString& text, const std::function<void()>& act);
    void setPrompt(const QString& text, const QColor& colour);
    void setGauges(const QList<HudItem>& gauges);

private:
    Preferences& m_preferences;
    Level m_level;
    std::unique_ptr<GameScene> m_scene;
    Ticker m_ticker;
    TitleBar* m_bar;
    GameView* m_view;
    QLabel* m_prompt;
};

} // namespace lc
