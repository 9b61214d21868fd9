#include "ui/games/maze/race_menu.h"

#include "core/games/maze/rules_adapter.h"
#include "ui/art/avatars.h"
#include "ui/games/maze/maze_screen.h"
#include "ui/games/maze/menu_card.h"

#include <QHBoxLayout>

namespace lc::race {
namespace {

constexpr int sceneSize = 6;
constexpr QPointF middle(0.5, 0.5);

MenuCard::Scene endlessScene(int level, const QString& avatar) {
    const maze::Maze maze(sceneSize, static_cast<quint32>(level));
    const QList<QPoint> route = maze::routeThrough(maze, {0, 0}, maze.home());
    const qsizetype at = route.size() * 2 / 3;
    MazeRenderer renderer(maze, MazeTheme::numbered(1));
    for (const QPoint cell : route.first(at + 1))
        renderer.walkTo(cell);
    return {renderer, {{.place = route[at] + middle, .avatar = avatar}}, route[at] + middle};
}

MenuCard::Scene carvingScene() {
    auto carver = std::make_shared<MazeCarver>(sceneSize, sceneSize, 11);
    MazeRenderer renderer(
        QSize(sceneSize, sceneSize), [carver](QPoint cell) { return carver->walls(cell); }, MazeTheme::numbered(2));
    renderer.walkTo({0, 0});
    for (int step = 0; step < 17 && carver->step(); ++step)
        renderer.walkTo(carver->trail().back());
    const QPointF place = QPoint(carver->trail().back()) + middle;
    return {renderer, {{.place = place, .spriteName = "race-maze-mole"}}, place};
}

MenuCard::Scene raceScene() {
    const maze::Maze maze(sceneSize, 5);
    const QList<QPoint> route = maze::routeThrough(maze, {0, 0}, maze.home());
    const QList<Avatar> avatars = allAvatars();
    QList<RunnerSprite> sprites;
    for (qsizetype runner = 0; runner < avatars.size() && runner + 2 < route.size(); ++runner) {
        const qsizetype at = route.size() - 2 - runner;
        sprites.append({.place = route[at] + middle,
                        .avatar = avatars[avatars.size() - 1 - runner].id,
                        .heading = route[at + 1] - route[at],
                        .isCrowned = runner == 0});
    }
    return {{maze, MazeTheme::numbered(3)}, sprites, QPoint(maze.home())};
}

MenuCard::Scene lobbyScene(const QString& avatar) {
    const QList<Avatar> avatars = allAvatars();
    const QList<QPointF> places{{1.5, 2.6}, {4.5, 2.6}, {1.5, 3.6}, {4.5, 3.6}, {2.4, 1.6}, {3.6, 1.6}, {3, 4.5}};
    QList<RunnerSprite> sprites{{.place = {2.6, 3.1}, .avatar = avatar, .isOwn = true},
                                {.place = {3.45, 3.2}, .spriteName = "race-maze-ticket"}};
    for (qsizetype guest = 0; guest < places.size(); ++guest)
        sprites.append({.place = places[guest], .avatar = avatars.value(guest + 1).id});
    return {MazeRenderer::withoutInnerWalls({sceneSize, sceneSize}, MazeTheme::numbered(6)), sprites, {3, 3}};
}

} // namespace

RaceMenu::RaceMenu(Library& library) : m_library(library) {
    m_cards = {new MenuCard(tr("Endless")), new MenuCard(tr("Workshop")), new MenuCard(tr("Host a race")),
               new MenuCard(tr("Join a race"))};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    for (const Choice choice : {Endless, Carve, Host, Join}) {
        row->addWidget(m_cards[choice], 1);
        connect(m_cards[choice], &MenuCard::clicked, this, [this, choice] { emit chosen(choice); });
    }
    setFocusProxy(m_cards.first());
    m_cards[Carve]->setContent(carvingScene(), {}, tr("Watch a maze grow step by step, then run it."));
    m_cards[Host]->setContent(raceScene(), {}, tr("Invite up to 49 others. The first to the flag wins."));
}

void RaceMenu::refresh() {
    if (!isVisible())
        return;
    const int level = m_library.endlessProgress().levelReached();
    const QString avatar = m_library.currentProfile().avatar;
    QStringList times;
    for (int cleared = level - 1; cleared >= std::max(1, level - 2); --cleared) {
        if (const std::optional<int> best = m_library.endlessProgress().bestTime(cleared))
            times.append(tr("Best on level %L1: %2").arg(cleared).arg(timeText(*best)));
    }
    m_cards[Endless]->setContent(endlessScene(level, avatar), tr("Level %L1").arg(level),
                                 times.isEmpty() ? tr("Each maze is larger than the last. How far can you get?")
                                                 : times.join('\n'));
    m_cards[Join]->setContent(lobbyScene(avatar), {}, tr("Paste an invitation. No account is needed."));
}

void RaceMenu::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace lc::race
