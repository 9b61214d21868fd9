#pragma once

#include "ui/games/maze/maze_screen.h"

namespace lc::race {

class Joystick;

/// A screen on which someone runs, by keys, joystick or gamepad. Losing the focus releases them.
class RunningScreen : public MazeScreen {
    Q_OBJECT

public:
    Joystick& joystick() const { return *m_joystick; }
    /// Where the player pushes. Of two keys the later counts for a little more, so that it wins at a fork.
    QPointF push() const;
    PadMode padMode() const override { return hasCard() ? PadMode::Menu : PadMode::EightWays; }
    void pushPad(QPointF position) override { m_padPush = position; }

protected:
    explicit RunningScreen(Preferences& preferences);

    QString controlsText() const;
    void releaseInput();

    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct HeldKey {
        int key = 0;
        QPoint way;
    };

    Joystick* m_joystick;
    QList<HeldKey> m_held;
    QPointF m_padPush;
};

} // namespace lc::race
