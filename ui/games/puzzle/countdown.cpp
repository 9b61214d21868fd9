#include "ui/games/puzzle/countdown.h"

#include "ui/art/digits.h"
#include "ui/art/sprites.h"

#include <QPainter>

namespace lc::puzzle {

bool hasBombs(const Board& board) {
    return std::ranges::find(board.tiles(), Bomb) != board.tiles().end();
}

Run openingOf(const std::shared_ptr<const Board>& board) {
    if (hasBombs(*board))
        return Run(board);
    const Run ready = playTimeline(Run(board), {.lastTick = board->firstInputTick() - 1});
    return playTimeline(ready, {.lastTick = 2 * board->firstInputTick()}).isOver() ? Run(board) : ready;
}

int countdownOf(const Run& run) {
    const int ticksLeft = run.board().firstInputTick() - 1 - run.tick();
    return run.isOver() || ticksLeft <= 0 ? 0 : ticksLeft / ticksPerSecond + 1;
}

void paintCountdown(QPainter& painter, const Camera& camera, const Run& run, qreal time) {
    const qreal point = camera.pixelsPerPoint();
    const QSize room = camera.viewSize();
    const qreal left = 1 - time / (run.board().firstInputTick() - 1);
    painter.fillRect(QRectF(room.width() * (1 - left) / 2, 0, room.width() * left, 4 * point), art_colours::gold);

    // Beside the board, where it hides no bomb.
    const QImage figures = digitsImage(QString::number(countdownOf(run)), art_colours::gold);
    QRect box({}, figures.size() * qRound(12 * point));
    box.moveCenter({camera.corner().x() / 2, room.height() / 2});
    if (box.left() > 8 * point)
        painter.drawImage(box, figures);

    const qreal ring = std::max(camera.side() * 0.7, 12 * point) * (1 + 0.12 * std::sin(time / 2));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(art_colours::white, 0.7), 2 * point));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(camera.pixelOf(QPoint(run.hero()) + QPointF(0.5, 0.5)), ring, ring);
}

} // namespace lc::puzzle
