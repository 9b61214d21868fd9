#include "ui/games/dungeon/dungeon_scene.h"

#include "ui/art/reduced_motion.h"
#include "ui/art/sprites.h"
#include "ui/games/dungeon/turn_sounds.h"
#include "ui/play/scene/scene_items.h"

#include <QPainter>

namespace lc::dungeon {
namespace {

constexpr int ticksPerFlameFrame = 2;
constexpr int longestLog = 50;
/// For this many turns, the prompt says how to play.
constexpr int turnsWithInstructions = 30;

std::optional<Direction> directionOf(Control control) {
    constexpr std::array controls{Control::Up, Control::Down, Control::Left, Control::Right};
    const auto place = static_cast<size_t>(std::ranges::find(controls, control) - controls.begin());
    return place < allDirections.size() ? std::optional(allDirections.at(place)) : std::nullopt;
}

/// The cells round the hero that are known to hold a trap.
int knownTrapsAround(const Run& run, const KnownMap& known) {
    int traps = 0;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x)
            traps += known.tileAt(run.place() + Point(x, y)) == Trap ? 1 : 0;
    }
    return traps;
}

} // namespace

DungeonScene::DungeonScene(const Level& level, const QString& avatar)
    : GameScene(level), m_board(boardOf(level)), m_run(m_board), m_known(m_run), m_input(m_run, m_known),
      m_mapPainter(m_known), m_renderer(m_run, m_known, avatar), m_panels(m_run, m_known, camera()) {
    addItem(new DrawnLayer([this](QPainter& painter) { paint(painter); }));
    startFrom({});
}

void DungeonScene::startFrom(const QList<Direction>& ways) {
    m_run = Run(m_board);
    m_known = KnownMap(m_run);
    m_ways.clear();
    m_usedPortals.clear();
    m_log = {{tr("Somewhere in the dark, a dragon waits."), art_colours::pale}};
    for (qsizetype turn = 0; turn < ways.size() && !m_run.isOver(); ++turn)
        advance(ways[turn]);
    m_input.releaseAll();
    m_renderer.reset(m_ways.isEmpty() ? Direction::Down : m_ways.last());
    m_panels.redrawMinimap();
    m_chosen.reset();
    m_focus = {};
    m_hasNothingToExplore = false;
    movingCamera().snapNext();
    seekGhost();
}

void DungeonScene::resume(const Replay& replay) {
    m_watched.reset();
    hints().reset();
    startFrom(directionsOf(replay).valueOr({}));
}

void DungeonScene::watch(const Replay& replay) {
    m_watched = directionsOf(replay).valueOr({});
    seek(0);
}

void DungeonScene::seek(int tick) {
    if (m_watched)
        startFrom(m_watched->mid(0, std::max(0, tick)));
}

void DungeonScene::setGhost(const std::optional<Replay>& replay) {
    m_ghostWays = replay ? directionsOf(*replay).valueOr({}) : QList<Direction>();
    seekGhost();
}

void DungeonScene::seekGhost() {
    m_ghostRun.reset();
    m_renderer.ghost().reset();
    if (m_run.tick() < m_ghostWays.size()) {
        m_ghostRun = playDirections(m_board, m_ghostWays.first(m_run.tick()));
        m_renderer.ghost() = HeroPosition();
        m_renderer.ghost()->stand(m_ghostRun->place());
    }
    m_needsRepaint = true;
}

void DungeonScene::addToLog(const QList<LogMessage>& messages) {
    m_log += messages;
    m_log.remove(0, std::max<qsizetype>(0, m_log.size() - longestLog));
}

bool DungeonScene::advance(Direction way) {
    m_lastTurn = m_run.step(way);
    m_ways.append(way);
    const int trapsKnown = knownTrapsAround(m_run, m_known);
    const std::vector<int> found = m_known.reveal(m_run);
    const bool hasSpottedTrap = knownTrapsAround(m_run, m_known) > trapsKnown;
    if (m_lastTurn.teleported)
        m_usedPortals << m_run.cell() << m_board->partnerOf(m_run.cell());
    addToLog(logMessagesOf(m_run, m_lastTurn, found));
    if (hasSpottedTrap && !m_run.isOver())
        addToLog({{tr("You spot a trap."), art_colours::orange}});
    return !found.empty() || hasSpottedTrap;
}

void DungeonScene::takeTurn(Direction way) {
    // No step makes a lost run winnable again.
    const bool hintHolds = hintedWay() == way || hints().state() == HintSearch::State::Unwinnable;
    if (advance(way) || m_lastTurn.item != Empty || m_lastTurn.used != Empty)
        m_input.stop();
    if (!hintHolds || m_run.isOver())
        hints().drop();
    // These end a held key's walk too.
    if (m_lastTurn.teleported || m_lastTurn.has(StalkerEvent::Woke) || m_lastTurn.has(StalkerEvent::Struck))
        m_input.releaseAll();
    if (m_lastTurn.teleported)
        movingCamera().snapNext();
    m_renderer.show(way, m_lastTurn, m_time);
    m_panels.redrawMinimap();
    m_chosen.reset();
    m_hasNothingToExplore = false;
    if (m_ghostRun && m_run.tick() < m_ghostWays.size()) {
        const Direction ghostWay = m_ghostWays.at(m_run.tick() - 1);
        m_ghostRun->step(ghostWay);
        m_renderer.ghost()->follow(ghostWay, m_ghostRun->place(), m_time);
    } else {
        seekGhost();
    }
    for (const Sound sound : soundsOf(m_run, m_lastTurn))
        emit soundRequested(sound);
}

void DungeonScene::tryStep(Direction way) {
    const QPoint cell = m_run.place() + offsetOf(way);
    // A win may spend a turn against a wall, to let a stalker come.
    if (!m_input.isShut(cell) || hintedWay() == way) {
        takeTurn(way);
        return;
    }
    m_renderer.hero().follow(way, m_run.place(), m_time);
    const std::optional<LogMessage> refusal = refusalOf(m_known.tileAt(cell));
    if (refusal && refusal->text != m_log.last().text)
        addToLog({*refusal});
    emit soundRequested(Sound::Bump);
}

void DungeonScene::tick() {
    m_time = ++m_clock;
    const bool catchingUp = std::exchange(m_hasTickedSinceFrame, true);
    if (m_run.isOver())
        return;
    if (m_watched && m_run.tick() < m_watched->size())
        takeTurn(m_watched->at(m_run.tick()));
    else if (const std::optional<Direction> way = m_watched ? std::nullopt : m_input.next(catchingUp))
        takeTurn(*way);
}

void DungeonScene::press(Control control) {
    if (m_run.isOver() || m_watched)
        return;
    m_pointer.reset();
    m_needsRepaint = true;
    if (const std::optional<Direction> way = directionOf(control)) {
        m_input.hold(*way);
        tryStep(*way);
    } else if (control == Control::Choose) {
        chooseNext();
    } else if (control == Control::Use && m_input.isWalking()) {
        m_input.stop();
    } else if (control == Control::Use && m_chosen) {
        walkTo(*m_chosen);
    } else if (control == Control::Use) {
        m_hasNothingToExplore = !m_input.explore();
    }
}

void DungeonScene::release(Control control) {
    if (const std::optional<Direction> way = directionOf(control))
        m_input.release(*way);
}

void DungeonScene::frame(qreal fraction, qreal seconds) {
    m_time = m_clock + fraction;
    m_hasTickedSinceFrame = false;
    if (isMotionReduced())
        movingCamera().snapNext();
    const QPointF watched = m_chosen && !m_input.isWalking() && !KnownMap::reaches(*m_chosen - m_run.place())
                                ? QPointF(*m_chosen)
                                : m_renderer.hero().placeAt(m_time);
    movingCamera().follow(watched + QPointF(0.5, 0.5), false, seconds);
    updateFocus();
    // While the player thinks, only the flames need repainting.
    const int flameFrame = isMotionReduced() ? 0 : m_clock / ticksPerFlameFrame;
    if (m_needsRepaint || flameFrame != m_flameFrame || camera().corner() != m_shownCorner || m_renderer.isBusy(m_time))
        update();
    m_needsRepaint = false;
    m_flameFrame = flameFrame;
    m_shownCorner = camera().corner();
}

HeroFigure DungeonScene::heroFigure() const {
    return {QRectF(m_renderer.hero().lungeAt(m_time), QSizeF(1, 1)),
            m_renderer.avatarPicture(m_renderer.hero(), m_time, camera().side()).toImage()};
}

void DungeonScene::paint(QPainter& painter) {
    painter.save();
    painter.setFont(font());
    painter.save();
    painter.translate((m_renderer.shake(m_time) * camera().side()).toPoint());
    m_mapPainter.paint(painter, camera(), m_renderer.hero().placeAt(m_time), std::max(0, m_flameFrame));
    m_renderer.paintFixtures(painter, camera(), m_time, std::max(0, m_flameFrame));
    paintPath(painter);
    m_renderer.paint(painter, camera(), m_time, std::max(0, m_flameFrame));
    paintHint(painter);
    painter.restore();
    m_panels.paint(painter, m_log, m_focus.info);
    painter.restore();
}

void DungeonScene::paintPath(QPainter& painter) const {
    const int side = camera().side();
    const int grain = std::max(1, side / 16);
    const QRect visible = camera().visibleCells();
    QPoint cell = m_run.place();
    for (const Direction way : m_input.isWalking() ? m_input.path() : m_focus.path) {
        cell += offsetOf(way);
        if (!visible.contains(cell))
            continue;
        const QPoint centre = camera().pixelOf(cell + QPointF(0.5, 0.5)).toPoint();
        painter.fillRect(QRect(centre - QPoint(grain, grain), QSize(2 * grain, 2 * grain)),
                         withAlpha(art_colours::gold, 0.55));
    }
    if (!m_focus.cell || m_known.tileAt(*m_focus.cell) == Unseen || m_known.tileAt(*m_focus.cell) == Wall)
        return;
    const QPixmap cursor = spritePixmap("dungeon-cursor", 0, side);
    painter.drawPixmap(camera().pixelOf(*m_focus.cell).toPoint(), cursor);
    if (const int portal = m_board->cellOf(*m_focus.cell); m_usedPortals.contains(portal))
        painter.drawPixmap(camera().pixelOf(QPoint(m_board->pointOf(m_board->partnerOf(portal)))).toPoint(), cursor);
}

QString DungeonScene::prompt(const KeyMap& keys) const {
    if (const QString hint = hintPrompt(keys); !hint.isEmpty())
        return hint;
    if (m_run.isOver())
        return m_run.outcome() == Outcome::Died ? causeOfDeath(m_lastTurn) : QString();
    const QString use = keys.keyName(Control::Use);
    const QString choose = keys.keyName(Control::Choose);
    if (m_hasNothingToExplore && !m_chosen && m_board->rulesVersion() > 1)
        return tr("To go on, fight or use a door, a switch or a portal. %1 goes through what you have seen.")
            .arg(choose);
    if (m_hasNothingToExplore && !m_chosen)
        return tr("Nothing more can be explored without a fight or a potion. %1 goes through what you have seen.")
            .arg(choose);
    if (m_focus.info)
        return m_chosen ? tr("%1 %2 goes there.").arg(m_focus.info->summary, use) : m_focus.info->summary;
    if (m_run.hero().health * 4 <= m_run.hero().fullHealth())
        return tr("You are badly hurt. A potion or a new level would heal you.");
    if (usedHint())
        return usedHintNotice();
    if (m_run.tick() < turnsWithInstructions && keys.namesPad())
        return tr("Move with the d-pad or the left stick. %1 explores, and %2 looks at what you have seen.")
            .arg(use, choose);
    if (m_run.tick() < turnsWithInstructions)
        return tr("Move with the arrows or a click. %1 explores, and %2 looks at what you have seen.").arg(use, choose);
    return {};
}

} // namespace lc::dungeon
