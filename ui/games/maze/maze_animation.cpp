#include "ui/games/maze/maze_animation.h"

#include "core/games/maze/rules_adapter.h"
#include "ui/games/maze/maze_view.h"

namespace lc::race {

AnimatedRun animatedRunOf(const maze::Maze& maze, const MazeTheme& theme, const Timeline<maze::Stick>& sticks,
                          const RunnerSprite& runner) {
    const auto view = std::make_shared<MazeView>();
    view->resize(AnimatedRun::frameSize);
    view->setRenderer({maze, theme});
    view->renderer().walkTo({0, 0});
    const auto run = std::make_shared<maze::Run>(maze);
    const int end = playTimeline(*run, sticks).tick();
    const auto nextFrame = [view, run, sticks, runner, end](int ticks) {
        const QPointF place = maze::inCells(run->position());
        const maze::Stick stick = run->tick() < end ? sticks.at(run->tick()) : maze::Stick();
        RunnerSprite shown = runner;
        shown.place = view->renderer().clearOfWalls(place);
        shown.heading = QPointF(stick.x, stick.y);
        shown.isMoving = !stick.isNeutral();
        view->setRunners({shown});
        view->frame(place, static_cast<qreal>(ticks) / maze::ticksPerSecond);
        QImage frame(AnimatedRun::frameSize, QImage::Format_RGB32);
        view->render(&frame);
        for (int tick = 0; tick < ticks && run->tick() < end; ++tick) {
            const QPoint before = maze::cellOf(run->position());
            run->advance(sticks.at(run->tick() + 1));
            if (const QPoint cell = maze::cellOf(run->position()); cell != before)
                view->renderer().walkTo(cell);
            if (run->isOver())
                view->showConfetti();
        }
        return frame;
    };
    return {end, maze::ticksPerSecond, nextFrame};
}

} // namespace lc::race
