#include "ui/play/replay_page.h"

#include "core/formats/writing.h"
#include "core/games/games.h"
#include "ui/art/sprites.h"
#include "ui/library/common/captions.h"
#include "ui/play/frame/clock_text.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLocale>
#include <QSlider>

namespace lc {
namespace {

QString clockText(int tick, int ticksPerSecond) {
    const int hundredths = tick * 100 / ticksPerSecond;
    return minutesAndSeconds(hundredths / 100) + QLocale().decimalPoint() + QString::asprintf("%02d", hundredths % 100);
}

} // namespace

ReplayPage::ReplayPage(const GameUiList& games, Preferences& preferences, QWidget* parent)
    : GamePage(games, preferences, parent), m_playButton(iconButton("pause", tr("Play or pause (Space)"))),
      m_position(new QSlider(Qt::Horizontal)), m_time(plainLabel()), m_speed(new QComboBox) {
    qobject_cast<QBoxLayout*>(layout())->addLayout(makePlaybackBar());
    m_copySolution =
        addButton("copy", tr("Copy solution"), [this] { emit solutionCopyRequested(level(), {m_replay}); });
    addButton("share", tr("Save as animated GIF…"),
              [this] { emit animationSaveRequested(level(), m_replay, m_avatar); });
    addButton("save", tr("Save replay…"), [this] { emit replaySaveRequested(level(), m_replay); });
    connect(&preferences, &Preferences::promptsChanged, this, [this, &preferences] {
        m_playButton->setToolTip(preferences.usesPad()
                                     ? tr("Play or pause (%1)").arg(preferences.promptKeys().keyName(Control::Pause))
                                     : m_playButton->accessibleName());
    });
    connect(&ticker(), &Ticker::frameDue, this, &ReplayPage::showFrame);
    connect(&ticker(), &Ticker::ticked, this, [this] {
        scene()->tick();
        m_ticksSinceEnd = isPlaying() ? 0 : m_ticksSinceEnd + 1;
        if (m_ticksSinceEnd > secondsOfEffects * gameOf(level()).traits.ticksPerSecond)
            ticker().stop();
    });
}

QLayout* ReplayPage::makePlaybackBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 8, 12, 8);
    bar->setSpacing(6);
    const auto add = [this, bar](QToolButton* button, const std::function<void()>& onClicked) {
        button->setFocusPolicy(Qt::TabFocus);
        button->setIconSize({22, 22});
        connect(button, &QToolButton::clicked, this, onClicked);
        bar->addWidget(button);
    };
    add(iconButton("step-back", tr("One tick back (Left)")), [this] { step(-1); });
    add(m_playButton, [this] { setPlaying(!isPlaying()); });
    add(iconButton("step-forward", tr("One tick on (Right)")), [this] { step(1); });

    m_position->setAccessibleName(tr("Position"));
    m_position->setFocusPolicy(Qt::TabFocus);
    connect(m_position, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_position, &QSlider::valueChanged, this, &ReplayPage::seek);
    m_time->setAlignment(Qt::AlignCenter);
    m_time->setMinimumWidth(fontMetrics().horizontalAdvance("00:00.00 / 00:00.00"));

    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed (Up and Down)"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const qreal speed : {4.0, 2.0, 1.0, 0.5, 0.25})
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    connect(m_speed, &QComboBox::currentIndexChanged, this, &ReplayPage::applySpeed);
    bar->addSpacing(8);
    bar->addWidget(m_position, 1);
    bar->addWidget(m_time);
    bar->addWidget(m_speed);
    return bar;
}

Status ReplayPage::watch(const Level& level, const Replay& replay, const QString& whose, const QString& avatar) {
    const Result<RunResult> end = gameOf(level).rules->play(level, replay);
    if (!end)
        return end.error();
    m_replay = replay;
    m_end = *end;
    m_whose = whose;
    m_avatar = avatar;
    m_copySolution->setVisible(solutionFormatOf(gameOf(level)) != nullptr);
    showLevel(level, avatar, whose);
    scene()->watch(replay);
    scene()->seek(openingTick());
    const QSignalBlocker quiet(m_position);
    m_position->setRange(0, m_end.tick);
    m_position->setPageStep(gameOf(level).traits.ticksPerSecond);
    applySpeed();
    setPlaying(true);
    return {};
}

bool ReplayPage::isPlaying() const {
    return ticker().isRunning() && scene()->result().tick < m_end.tick;
}

int ReplayPage::openingTick() const {
    const int halfASecond = gameOf(level()).traits.ticksPerSecond / 2;
    return m_replay.inputs.isEmpty() ? 0
                                     : std::max(0, std::min(m_replay.inputs.first().tick, m_end.tick) - halfASecond);
}

QString ReplayPage::promptAt(int tick) const {
    if (tick < openingTick())
        return tr("%1. The first move is still to come.").arg(m_whose);
    if (tick < m_end.tick || scene()->isCatchingUp())
        return m_whose;
    if (m_end.won())
        return tr("Won with a score of %1.").arg(captions::number(m_end.score));
    return m_end.outcome == Outcome::Died ? tr("The run was lost here.") : tr("The recording ends here.");
}

void ReplayPage::setPlaying(bool playing) {
    if (playing && scene()->result().tick >= m_end.tick)
        scene()->seek(openingTick());
    if (playing)
        ticker().start();
    else
        ticker().stop();
    showFrame(0, 0);
}

void ReplayPage::seek(int tick) {
    if (!isPlaying())
        ticker().stop();
    scene()->seek(std::clamp(tick, 0, m_end.tick));
    showFrame(0, 0);
}

void ReplayPage::step(int ticks) {
    ticker().stop();
    seek(scene()->result().tick + ticks);
}

void ReplayPage::applySpeed() {
    ticker().setRate(m_speed->currentData().toReal() * gameOf(level()).traits.ticksPerSecond);
}

void ReplayPage::showFrame(qreal fraction, qreal seconds) {
    scene()->frame(fraction, seconds);
    setHudItems(scene()->hudItems());
    const int tick = scene()->result().tick;
    const int rate = gameOf(level()).traits.ticksPerSecond;
    const QSignalBlocker quiet(m_position);
    m_position->setValue(tick);
    m_time->setText(gameOf(level()).traits.clock == TimeMode::Turns
                        ? tr("Turn %L1 / %L2").arg(tick).arg(m_end.tick)
                        : clockText(tick, rate) + " / " + clockText(m_end.tick, rate));
    if (const QString wanted = isPlaying() ? "pause" : "play"; wanted != m_playButton->objectName()) {
        m_playButton->setObjectName(wanted);
        m_playButton->setIcon(icon(wanted));
    }
    setPrompt(promptAt(tick), tick < m_end.tick || scene()->isCatchingUp() ? art_colours::pale : art_colours::gold);
}

void ReplayPage::keyPressEvent(QKeyEvent* event) {
    const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? m_position->pageStep() : 1;
    switch (event->key()) {
    case Qt::Key_Escape:
        if (!event->isAutoRepeat())
            emit left();
        break;
    case Qt::Key_Space:
        if (!event->isAutoRepeat())
            setPlaying(!isPlaying());
        break;
    case Qt::Key_Left:
        step(-stride);
        break;
    case Qt::Key_Right:
        step(stride);
        break;
    case Qt::Key_Home:
        seek(0);
        break;
    case Qt::Key_End:
        seek(m_end.tick);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_speed->setCurrentIndex(
            std::clamp(m_speed->currentIndex() + (event->key() == Qt::Key_Up ? -1 : 1), 0, m_speed->count() - 1));
        break;
    default:
        event->ignore();
    }
}

void ReplayPage::pressPad(Control control) {
    if (control == Control::Use || control == Control::Pause)
        setPlaying(!isPlaying());
    else if (control == Control::Retry)
        seek(openingTick());
    else if (control == Control::Undo || control == Control::Redo)
        step(control == Control::Undo ? -1 : 1);
}

void ReplayPage::hideEvent(QHideEvent* /*event*/) {
    if (scene() != nullptr)
        setPlaying(false);
}

} // namespace lc
