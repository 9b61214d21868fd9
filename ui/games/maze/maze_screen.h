#pragma once

#include "ui/play/frame/game_frame.h"

#include <QPointer>

namespace lc {
class ChoiceCard;
} // namespace lc

namespace lc::race {

class MazeView;

/// What the maze's screens share: a maze in a frame, and a card over it.
class MazeScreen : public GameFrame {
    Q_OBJECT

public:
    MazeView& view() const;

protected:
    explicit MazeScreen(Preferences& preferences);

    /// Over the maze, in place of the card that was there. It takes the focus.
    void showCard(ChoiceCard* card, qreal dimming);
    void hideCard();
    bool hasCard() const { return !m_overlay.isNull(); }

    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointer<QWidget> m_overlay;
};

/// Minutes and seconds, for the HUD.
QString clockText(int milliseconds);
/// Seconds to two places, with their unit.
QString timeText(int milliseconds);

} // namespace lc::race
