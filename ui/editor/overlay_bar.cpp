#include "ui/editor/overlay_bar.h"

#include "ui/editor/time_slider.h"
#include "ui/widgets/actions.h"

namespace lc {
namespace {

bool hasJumps(const Game& game) {
    const Level blank = game.blankLevel(Difficulty::Medium, game.schema->usualSize(Difficulty::Medium));
    return !game.preview->reachFrom(blank, QRectF(blank.grid.rect()).center()).isEmpty();
}

} // namespace

OverlayBar::OverlayBar(const LevelModel& model, Canvas& canvas, QWidget* parent)
    : QToolBar(parent), m_model(model), m_canvas(canvas),
      m_route(addSwitch("route", tr("Route"), tr("The way that the solver takes."), true)),
      m_patrols(addSwitch("patrol", tr("Patrols"), tr("The lane of each danger."), true)),
      m_unreachable(addSwitch("unreachable", tr("Unreachable Cells"), tr("Where the player can never get to."), true)),
      m_deaths(addSwitch("heat", tr("Deaths"), tr("Where runs on this board have died."), false)),
      m_reach(addSwitch("reach", tr("Reach of a Jump"), tr("How far the player can jump from the cursor."), true,
                        {Qt::Key_J})),
      m_time(new TimeSlider(model, canvas)) {
    addSeparator();
    addWidget(m_time);
    connect(m_time, &TimeSlider::moved, this, &OverlayBar::draw);
    connect(m_reach, &QAction::toggled, this, &OverlayBar::findReach);
    connect(&canvas, &Canvas::pointerMoved, this, &OverlayBar::findReach);
    connect(&model, &LevelModel::playChanged, this, &OverlayBar::findReach);
    connect(&model, &LevelModel::loaded, this, &OverlayBar::followGame);
    connect(&model, &LevelModel::modelReset, this, [this] {
        m_analysis = {};
        m_deathCells.clear();
        m_reaching.cancel();
    });
    followGame();
}

QAction* OverlayBar::addSwitch(const QString& name, const QString& text, const QString& explanation, bool on,
                               const QList<QKeySequence>& keys) {
    QAction* action = makeAction(this, name, text, keys, [this] { draw(); });
    explainAction(action, explanation);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(on);
    addAction(action);
    return action;
}

QAction* OverlayBar::preview() const {
    return m_time->preview();
}

void OverlayBar::followGame() {
    const Game& game = m_model.game();
    m_patrols->setVisible(
        std::ranges::any_of(game.schema->tiles(), [](const TileKind& kind) { return kind.is(TileTraits::Moving); }));
    m_reach->setVisible(hasJumps(game));
}

void OverlayBar::showAnalysis(const LevelAnalysis& analysis) {
    m_analysis = analysis;
    m_time->setRunLength(shownRun().result.tick);
    draw();
}

void OverlayBar::showDeaths(const QList<DeathCount>& deaths) {
    if (std::exchange(m_deathCells, deaths) != deaths)
        draw();
}

const Solution& OverlayBar::shownRun() const {
    return m_analysis.insight.par.isWinnable() ? m_analysis.insight.par : m_analysis.validation.solution;
}

std::optional<QPoint> OverlayBar::heroAt(int tick) const {
    if (m_model.game().traits.movement == Movement::Free)
        return std::nullopt;
    Replay soFar = shownRun().replay;
    soFar.inputs.removeIf([&](const Input& input) { return input.tick > tick; });
    soFar.endTick = tick;
    const Result<RunResult> result = m_model.game().rules->play(m_model.level(), soFar);
    return result ? std::optional(result->cell) : std::nullopt;
}

void OverlayBar::draw() {
    Overlays overlays{.tick = m_time->tick(), .reasonLines = m_analysis.validation.solution.lines};
    if (m_route->isChecked()) {
        overlays.route = m_analysis.insight.route;
        overlays.trail = m_analysis.insight.trail;
    }
    if (m_patrols->isChecked())
        overlays.patrols = m_analysis.patrols;
    if (m_unreachable->isChecked())
        overlays.unreachable = m_analysis.unreachable;
    if (m_deaths->isChecked())
        overlays.deaths = m_deathCells;
    for (const Problem& problem : std::as_const(m_analysis.validation.problems))
        (problem.code == "undecided" ? overlays.missedCells : overlays.problemCells) += problem.cells;
    if (overlays.tick > 0) {
        const LevelPreview& preview = *m_model.game().preview;
        const bool showsRun = m_route->isChecked() && shownRun().isWinnable();
        if (const auto snapshot =
                showsRun ? preview.snapshotOf(m_model.level(), shownRun().replay, overlays.tick) : std::nullopt) {
            overlays.board = snapshot->grid;
            overlays.movers = snapshot->movers;
        } else {
            overlays.movers = preview.moversAt(m_model.level(), overlays.tick);
        }
        overlays.hero = showsRun ? heroAt(overlays.tick) : std::nullopt;
    }
    m_canvas.setOverlays(overlays);
}

void OverlayBar::findReach() {
    const std::optional<QPoint> cell = m_canvas.pointer();
    if (!cell || !m_reach->isChecked() || !m_reach->isVisible()) {
        m_reaching.cancel();
        return m_canvas.setReach({});
    }
    m_isReachStale = m_reaching.isRunning();
    if (m_isReachStale)
        return;
    m_reaching.start(
        [game = &m_model.game(), level = m_model.level(), cell](const Cancellation& /*stop*/) {
            return game->preview->reachFrom(level, QPointF(*cell) + QPointF(0.5, 0.5));
        },
        [this](const QList<QList<QPointF>>& jumps) {
            m_canvas.setReach(jumps);
            if (m_isReachStale)
                findReach();
        });
}

} // namespace lc
