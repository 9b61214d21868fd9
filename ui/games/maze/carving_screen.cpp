#include "ui/games/maze/carving_screen.h"

#include "core/games/maze/maze_file.h"
#include "ui/art/built_in_themes.h"
#include "ui/games/maze/maze_view.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QRandomGenerator>
#include <QSpinBox>

#include <limits>

namespace lc::race {
namespace {

constexpr int firstSize = 12;
constexpr int firstDelayMs = 50;
/// With no delay. The largest maze then takes about ten seconds.
constexpr qreal fastestStepsPerSecond = 50'000;
constexpr qreal mostStepsInAFrame = 2000;
/// A gliding camera would lose a faster carver.
constexpr int shortestFollowedDelayMs = 25;

quint32 randomSeed() {
    // Short enough to read out.
    return QRandomGenerator::global()->bounded(1'000'000U);
}

} // namespace

CarvingScreen::CarvingScreen(Preferences& preferences)
    : MazeScreen(preferences), m_size(new QSpinBox), m_seed(new QDoubleSpinBox), m_delay(new QSpinBox),
      m_theme(new QComboBox), m_closeUp(new QCheckBox(tr("Follow the carver closely"))), m_pause(pushButton({})),
      m_step(pushButton(tr("Step"), "step-forward")), m_finish(pushButton(tr("Finish at once"), "check")),
      m_puzzle(pushButton(tr("Open as a puzzle"), "edit")) {
    setTitle(tr("Workshop"), tr("Watch a maze being carved."));
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(16, 8, 16, 16);
    column->setSpacing(10);
    column->addLayout(makeFields());
    column->addLayout(makeButtons(), 1);
    addSidePanel(side);
    view().setShowsWhole(true);
    connect(&ticker(), &Ticker::frameDue, this, [this](qreal /*fraction*/, qreal seconds) { advance(seconds); });
    restart();
}

QLayout* CarvingScreen::makeFields() {
    m_size->setObjectName("mazeSize");
    m_size->setRange(maze::minSize, maze::maxSize);
    m_size->setValue(firstSize);
    m_size->setToolTip(tr("From %1 to %2 cells a side.").arg(maze::minSize).arg(maze::maxSize));
    // A QSpinBox holds only half of the seeds.
    m_seed->setObjectName("mazeSeed");
    m_seed->setDecimals(0);
    m_seed->setRange(0, std::numeric_limits<quint32>::max());
    m_seed->setValue(randomSeed());
    m_seed->setToolTip(tr("The same size and seed always give the same maze."));
    m_delay->setObjectName("mazeDelay");
    m_delay->setRange(0, 2000);
    m_delay->setValue(firstDelayMs);
    m_delay->setSingleStep(10);
    m_delay->setSuffix(tr(" ms"));
    m_delay->setSpecialValueText(tr("None"));
    m_delay->setToolTip(tr("The time that each step takes."));
    for (QAbstractSpinBox* box : QList<QAbstractSpinBox*>{m_size, m_seed, m_delay}) {
        box->setKeyboardTracking(false);
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    }
    connect(m_size, &QSpinBox::valueChanged, this, &CarvingScreen::restart);
    connect(m_seed, &QDoubleSpinBox::valueChanged, this, &CarvingScreen::restart);
    m_theme->setObjectName("mazeTheme");
    m_theme->addItem(tr("By seed"));
    m_theme->addItem(tr("Arcade"), QString(""));
    for (const BuiltInTheme& builtIn : builtInThemes())
        m_theme->addItem(builtIn.translatedTitle(), QString(builtIn.name));
    connect(m_theme, &QComboBox::currentIndexChanged, this, [this] {
        showWalls();
        showFrame(0);
    });
    connect(m_closeUp, &QCheckBox::toggled, this, [this](bool close) { view().setShowsWhole(!close); });

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addField(*form, tr("Size"), m_size);
    addField(*form, tr("Seed"), m_seed);
    addField(*form, tr("Theme"), m_theme);
    addField(*form, tr("Delay"), m_delay);
    form->addRow(m_closeUp);
    return form;
}

QLayout* CarvingScreen::makeButtons() {
    QPushButton* another = pushButton(tr("New maze"), "dice");
    QPushButton* run = primaryButton(tr("Run this maze"), "play");
    connect(m_pause, &QPushButton::clicked, this, [this] { setPaused(!m_isPaused && !isDone()); });
    connect(m_step, &QPushButton::clicked, this, [this] {
        m_isPaused = true;
        step();
        setPaused(true);
        emit soundRequested(Sound::Paint);
    });
    connect(m_finish, &QPushButton::clicked, this, &CarvingScreen::finish);
    connect(another, &QPushButton::clicked, this, [this] { m_seed->setValue(randomSeed()); });
    connect(m_puzzle, &QPushButton::clicked, this, &CarvingScreen::openAsPuzzle);
    connect(run, &QPushButton::clicked, this, [this] {
        finish();
        emit runRequested({m_size->value(), seed()}, theme());
    });
    m_step->setAutoRepeat(true);

    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    grid->addWidget(m_pause, 0, 0);
    grid->addWidget(m_step, 0, 1);
    grid->addWidget(m_finish, 1, 0, 1, 2);
    grid->addWidget(another, 2, 0, 1, 2);
    QLabel* explanation =
        mutedLabel(tr("The mole digs into a neighbouring cell that it has not seen, chosen at random. "
                      "Where there is none, it backs up along its beads. "
                      "That leaves exactly one way between any two cells."));
    explanation->setAlignment(Qt::AlignTop);
    explanation->setContentsMargins(0, 8, 0, 0);
    explanation->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    grid->addWidget(explanation, 3, 0, 1, 2);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->addWidget(run, 4, 0, 1, 2);
    grid->addWidget(m_puzzle, 5, 0, 1, 2);
    return grid;
}

quint32 CarvingScreen::seed() const {
    return static_cast<quint32>(m_seed->value());
}

MazeTheme CarvingScreen::theme() const {
    const QVariant name = m_theme->currentData();
    return name.isValid() ? MazeTheme::named(name.toString()) : MazeTheme::numbered(static_cast<int>(seed() % 60) + 1);
}

void CarvingScreen::showWalls() {
    view().setRenderer(
        {QSize(m_carver.width(), m_carver.height()), [this](QPoint cell) { return m_carver.walls(cell); }, theme()});
    for (const QPoint cell : m_carver.trail())
        view().renderer().walkTo(cell);
}

void CarvingScreen::restart() {
    m_carver = MazeCarver(m_size->value(), m_size->value(), seed());
    m_carved = 1;
    m_before = {};
    m_pendingSteps = 0;
    showWalls();
    showControls();
    showFrame(0);
}

void CarvingScreen::setPaused(bool paused) {
    m_isPaused = paused;
    if (!paused && isDone())
        restart();
    showControls();
    showFrame(0);
}

void CarvingScreen::step() {
    if (isDone())
        return;
    const size_t depth = m_carver.trail().size();
    m_before = m_carver.trail().back();
    if (!m_carver.step()) {
        finish();
        return;
    }
    m_carved += m_carver.trail().size() > depth ? 1 : 0;
    view().renderer().walkTo(m_carver.trail().back());
}

void CarvingScreen::finish() {
    m_carver.finish();
    m_carved = m_size->value() * m_size->value();
    view().renderer().clearTrail();
    showControls();
    showFrame(0);
}

void CarvingScreen::advance(qreal seconds) {
    if (m_isPaused || isDone())
        return;
    const qreal rate = m_delay->value() > 0 ? 1000.0 / m_delay->value() : fastestStepsPerSecond;
    m_pendingSteps = std::min(m_pendingSteps + seconds * rate, mostStepsInAFrame);
    while (m_pendingSteps >= 1) {
        m_pendingSteps -= 1;
        step();
    }
    showFrame(seconds);
}

void CarvingScreen::openAsPuzzle() {
    if (const Result<Level> level = maze::toPuzzle({m_size->value(), seed()}))
        emit editRequested(*level);
    else
        emit errorOccurred(level.message());
}

void CarvingScreen::showControls() {
    const bool isWorking = !m_isPaused && !isDone();
    m_pause->setText(isDone() ? tr("Again") : isWorking ? tr("Pause") : tr("Resume"));
    m_pause->setIcon(icon(isDone() ? "retry" : isWorking ? "pause" : "play"));
    if (isDone() && (m_step->hasFocus() || m_finish->hasFocus()))
        m_pause->setFocus();
    m_step->setEnabled(!isDone());
    m_finish->setEnabled(!isDone());
    m_puzzle->setEnabled(m_size->value() <= maze::maxPuzzleSize);
    m_puzzle->setText(m_puzzle->isEnabled() ? tr("Open as a puzzle")
                                            : tr("Puzzles go up to size %1").arg(maze::maxPuzzleSize));
    if (isWorking && isVisible())
        ticker().start();
    else
        ticker().stop();
}

void CarvingScreen::showFrame(qreal seconds) {
    const std::vector<Point>& trail = m_carver.trail();
    const QPoint cell = isDone() ? Point() : trail.back();
    const qreal share = m_isPaused || isDone() ? 1 : m_pendingSteps;
    const QPointF place = m_before + QPointF(cell - m_before) * share + QPointF(0.5, 0.5);
    QList<RunnerSprite> sprites;
    if (!isDone())
        sprites.append({.place = place,
                        .isMoving = !m_isPaused,
                        .isOwn = view().camera().side() < ThemeTiles::artSide,
                        .spriteName = "race-maze-mole"});
    view().setRunners(sprites);
    view().frame(place, m_delay->value() >= shortestFollowedDelayMs ? seconds : 0);
    setHudItems(
        {{"race-maze-mole", tr("Cells carved"), QString("%1/%2").arg(m_carved).arg(m_size->value() * m_size->value())},
         {"boot", tr("Trail"), QString::number(trail.size())}});
    setPrompt(isDone() ? tr("The maze is whole. Run it, or open it as a puzzle.")
                       : tr("The carver is in column %1, row %2.").arg(cell.x() + 1).arg(cell.y() + 1));
}

void CarvingScreen::keyPressEvent(QKeyEvent* event) {
    const std::optional<Control> control = preferences()->keys.controlOf(*event);
    if (!event->isAutoRepeat() && (control == Control::Pause || (hasFocus() && control == Control::Use)))
        m_pause->click();
    else if (hasFocus() && control == Control::Right)
        m_step->click();
    else
        MazeScreen::keyPressEvent(event);
}

void CarvingScreen::pressPad(Control control) {
    if (control == Control::Pause || control == Control::Use)
        m_pause->click();
}

void CarvingScreen::showEvent(QShowEvent* /*event*/) {
    showControls();
}

void CarvingScreen::hideEvent(QHideEvent* /*event*/) {
    ticker().stop();
}

} // namespace lc::race
