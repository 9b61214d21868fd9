#pragma once

#include "ui/art/sprites.h"
#include "ui/audio/chiptune/chiptune.h"
#include "ui/gamepad/pad_target.h"
#include "ui/play/frame/hud_item.h"
#include "ui/play/frame/ticker.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace lc {

class Preferences;
class GameTitleBar;

/// What every game's screen has round its board: a title bar above, a prompt below, and a ticker to run it.
class GameFrame : public QWidget, public PadTarget {
    Q_OBJECT

public:
    Ticker& ticker() { return m_ticker; }
    const Ticker& ticker() const { return m_ticker; }
    /// The card that shows, or else the whole frame.
    QWidget* padMenuRoot() override;

signals:
    /// The person wants to go back to where they came from.
    void left();
    void soundRequested(lc::Sound sound);
    void errorOccurred(const QString& message);

protected:
    GameFrame(Preferences& preferences, QWidget* board, QWidget* parent = nullptr);

    Preferences& preferences() const { return m_preferences; }
    QWidget* board() const { return m_board; }
    void setTitle(const QString& title, const QString& subtitle);
    void setSubtitle(const QString& subtitle);
    void setHudItems(const QList<HudItem>& hudItems);
    void setPrompt(const QString& text, const QColor& colour = art_colours::pale);
    QToolButton* addButton(const QString& iconName, const QString& text, const std::function<void()>& onClicked);
    /// Beside the board.
    void addSidePanel(QWidget* panel);
    /// What the Back button does.
    virtual void goBack() { emit left(); }

private:
    Preferences& m_preferences;
    Ticker m_ticker;
    GameTitleBar* m_bar;
    QHBoxLayout* m_body;
    QWidget* m_board;
    QLabel* m_prompt;
};

} // namespace lc
