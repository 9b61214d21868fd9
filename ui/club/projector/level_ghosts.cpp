#include "ui/club/projector/level_ghosts.h"

#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/play/scene/name_tag.h"
#include "ui/play/spectator_ui.h"

#include <QPainter>

namespace lc {

LevelGhosts::LevelGhosts(const GameUiList& games, QWidget* parent) : GameView(parent), m_games(games) {
    setBackgroundBrush(Qt::NoBrush);
    viewport()->setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&m_ticker, &Ticker::ticked, this, &LevelGhosts::tick);
    connect(&m_ticker, &Ticker::frameDue, this, &LevelGhosts::showFrame);
}

LevelGhosts::~LevelGhosts() {
    stop();
}

void LevelGhosts::play(const Level& level, const QList<ClubRun>& runs) {
    stop();
    if (runs.isEmpty())
        return;
    m_board = level.grid.size();
    m_ticksPerSecond = gameOf(level).traits.ticksPerSecond;
    int firstMove = std::numeric_limits<int>::max();
    for (const ClubRun& run : runs)
        firstMove = std::min(firstMove, run.replay.inputs.value(0).tick);
    for (const ClubRun& run : runs) {
        std::unique_ptr<GameScene> made = m_games.of(level).makeScene(level, run.hero);
        const ThemeScope scope(made->theme());
        made->watch(run.replay);
        made->seek(std::max(0, firstMove - m_ticksPerSecond));
        m_ghosts.push_back({run.nickname, std::move(made)});
    }
    follow(0);
    m_ticker.setRate(m_ticksPerSecond);
    m_ticker.start();
    showFrame(0, 0);
}

void LevelGhosts::stop() {
    m_ticker.stop();
    showScene(nullptr);
    m_ghosts.clear();
}

void LevelGhosts::follow(size_t index) {
    m_followed = index;
    showScene(m_ghosts.at(index).scene.get());
}

QList<QPointF> LevelGhosts::places() const {
    QList<QPointF> all;
    for (const Ghost& ghost : m_ghosts)
        all.append(ghost.scene->heroFigure().place.center());
    return all;
}

void LevelGhosts::tick() {
    int sinceLastEnd = std::numeric_limits<int>::max();
    for (Ghost& ghost : m_ghosts) {
        const ThemeScope scope(ghost.scene->theme());
        ghost.scene->tick();
        if (ghost.scene->result().outcome != Outcome::Playing && !ghost.scene->isCatchingUp())
            ++ghost.ticksSinceEnd;
        sinceLastEnd = std::min(sinceLastEnd, ghost.ticksSinceEnd);
    }
    if (sinceLastEnd > secondsAfterGhosts * m_ticksPerSecond ||
        m_ghosts.front().ticksSinceEnd > secondsForSlowGhosts * m_ticksPerSecond) {
        m_ticker.stop();
        emit finished();
        return;
    }
    // Where the board scrolls, those who are still under way may be out of sight.
    const Ghost& followed = m_ghosts.at(m_followed);
    const auto running = std::ranges::find(m_ghosts, 0, &Ghost::ticksSinceEnd);
    if (followed.ticksSinceEnd > m_ticksPerSecond && running != m_ghosts.end() && !followed.scene->camera().showsAll())
        follow(running - m_ghosts.begin());
}

void LevelGhosts::showFrame(qreal fraction, qreal seconds) {
    if (m_ghosts.empty())
        return;
    const QSize view = m_ghosts.at(m_followed).scene->camera().viewSize();
    // A camera limits a cell's size in points, which would leave a small board small on a large screen.
    constexpr qreal pointsPerCell = 100;
    const qreal pixelsPerPoint = std::max(devicePixelRatio(), m_board.scaled(view, Qt::KeepAspectRatio).width() /
                                                                  pointsPerCell / m_board.width());
    for (const Ghost& ghost : m_ghosts) {
        const ThemeScope scope(ghost.scene->theme());
        // Every hero comes in the size of the board that is shown.
        if (ghost.scene->camera().viewSize() != view || ghost.scene->camera().pixelsPerPoint() != pixelsPerPoint)
            ghost.scene->setViewSize(view, pixelsPerPoint);
        ghost.scene->frame(fraction, seconds);
    }
    viewport()->update();
}

void LevelGhosts::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (m_ghosts.empty())
        return;
    const Camera& camera = m_ghosts.at(m_followed).scene->camera();
    QList<QRect> boxes;
    painter->setOpacity(0.85);
    for (size_t index = 0; index < m_ghosts.size(); ++index) {
        const HeroFigure hero = m_ghosts[index].scene->heroFigure();
        boxes.append(QRectF(camera.pixelOf(hero.place.topLeft()), camera.pixelOf(hero.place.bottomRight())).toRect());
        if (index != m_followed && m_ghosts[index].ticksSinceEnd == 0)
            painter->drawImage(boxes.last(), hero.picture);
    }
    painter->setOpacity(1);

    QFont large = font();
    large.setPixelSize(std::max(10, camera.viewSize().height() / 26));
    large.setBold(true);
    const QRect view({}, camera.viewSize());
    QList<QRect> taken;
    for (size_t index = 0; index < m_ghosts.size(); ++index) {
        const QRect& hero = boxes.at(static_cast<qsizetype>(index));
        if (!hero.intersects(view) || (index != m_followed && m_ghosts[index].ticksSinceEnd > m_ticksPerSecond))
            continue;
        const QPixmap tag =
            nameTag(m_ghosts[index].name, large, index == 0 ? art_colours::gold : art_colours::white, view.width() / 4);
        QRect box({std::max(0, std::min(hero.center().x() - tag.width() / 2, view.width() - tag.width())),
                   hero.top() - tag.height()},
                  tag.size());
        const auto isTaken = [&] {
            return std::ranges::any_of(taken, [&box](const QRect& other) { return other.intersects(box); });
        };
        // The names of those who run together are stacked above them, and then below, so that none covers its hero.
        while (isTaken())
            box.translate(0, -box.height());
        if (box.top() < 0) {
            box.moveTop(hero.bottom());
            while (isTaken())
                box.translate(0, box.height());
        }
        painter->drawPixmap(box.topLeft(), tag);
        taken.append(box);
    }
}

} // namespace lc
