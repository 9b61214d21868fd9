#pragma once

#include "core/games/platformer/appearance.h"
#include "ui/play/scene/camera.h"

class QFont;
class QPainter;

namespace lc::platformer {

/// Shows the text of the sign that the player is at.
class SignBubbles {
public:
    explicit SignBubbles(const Level& level);

    /// `player` is the player's centre, in tiles. A bubble stays for some steps past its sign, to be read on the run.
    void follow(QPointF player);
    void clear() { m_shown = -1; }
    /// In the scene's own units, wholly on the screen.
    void paint(QPainter& painter, const Camera& camera, const QFont& font) const;

private:
    /// Those with a text, in the language in use.
    QList<Sign> m_signs;
    QPointF m_player;
    qsizetype m_shown = -1;
};

} // namespace lc::platformer
