#include "ui/editor/time_slider.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace lc {
namespace {

/// Each position of the slider is worked out from the start, which bounds how far it can go.
constexpr int shortestScrubSeconds = 20;
constexpr int longestScrubSeconds = 120;
constexpr int mostScrubTurns = 20'000;
constexpr int turnsASecond = 12;
constexpr int frameMs = 25;

} // namespace

TimeSlider::TimeSlider(const LevelModel& model, Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_model(model), m_canvas(canvas),
      m_preview(makeAction(this, "play", tr("Pre&view"), {Qt::Key_P}, [] {})), m_slider(new QSlider(Qt::Horizontal)),
      m_clock(plainLabel()) {
    explainAction(m_preview, tr("Sets everything in motion, with the solver’s run, while you go on editing."));
    m_preview->setCheckable(true);
    auto* button = new QToolButton;
    button->setDefaultAction(m_preview);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    // In a narrow window the title gives way before the slider does.
    button->setMinimumWidth(button->sizeHint().height());
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setToolTip(tr("Drag to see where everything is at any moment"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setMinimumWidth(48);
    m_clock->setObjectName("clock");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(button);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_clock);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &TimeSlider::advance);
    connect(m_slider, &QSlider::valueChanged, this, &TimeSlider::showClock);
    connect(m_slider, &QSlider::valueChanged, this, &TimeSlider::moved);
    connect(&canvas, &Canvas::animatingChanged, this, &TimeSlider::followPreview);
    connect(m_preview, &QAction::toggled, this, [this](bool on) {
        if (on)
            m_canvas.noteActivity();
        else
            m_slider->setValue(0);
        followPreview();
    });
    connect(&model, &LevelModel::loaded, this, [this] {
        m_preview->setChecked(false);
        m_slider->setValue(0);
        setRunLength(0);
    });
    setRunLength(0);
}

int TimeSlider::tick() const {
    return m_slider->value();
}

void TimeSlider::setRunLength(int ticks) {
    const int rate = m_model.game().traits.ticksPerSecond;
    const bool inTurns = m_model.game().traits.clock == TimeMode::Turns;
    m_slider->setPageStep(inTurns ? 10 : rate);
    m_slider->setSingleStep(inTurns ? 1 : std::max(1, rate / 20));
    m_slider->setMaximum(inTurns ? std::min(ticks, mostScrubTurns)
                                 : std::clamp(ticks, shortestScrubSeconds * rate, longestScrubSeconds * rate));
    m_slider->setEnabled(m_slider->maximum() > 0);
    const QString widest = inTurns ? tr("Turn %1").arg(8888) : tr("%1 s").arg("120.00");
    m_clock->setMinimumWidth(fontMetrics().horizontalAdvance(widest));
    showClock();
    followPreview();
}

void TimeSlider::showClock() {
    const Game& game = m_model.game();
    m_clock->setText(game.traits.clock == TimeMode::Turns
                         ? tr("Turn %1").arg(tick())
                         : tr("%1 s").arg(QLocale().toString(1.0 * tick() / game.traits.ticksPerSecond, 'f', 2)));
}

void TimeSlider::resizeEvent(QResizeEvent* /*event*/) {
    auto* button = findChild<QToolButton*>();
    const int wordy = button->minimumWidth() + fontMetrics().horizontalAdvance(m_preview->iconText() + "    ");
    const bool fits = width() >= wordy + 2 * m_slider->minimumWidth() + m_clock->width();
    button->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void TimeSlider::followPreview() {
    if (!m_preview->isChecked() || !m_canvas.isAnimating() || m_slider->maximum() == 0) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        m_sinceFrame.start();
        m_frames.start(frameMs);
    }
}

void TimeSlider::advance() {
    const Game& game = m_model.game();
    const qreal seconds = std::min(static_cast<qreal>(m_sinceFrame.restart()) / 1000, 0.25);
    m_pendingTicks += seconds * (game.traits.clock == TimeMode::Turns ? turnsASecond : game.traits.ticksPerSecond);
    const int ticks = static_cast<int>(m_pendingTicks);
    m_pendingTicks -= ticks;
    if (!m_slider->isSliderDown())
        m_slider->setValue((tick() + ticks) % (m_slider->maximum() + 1));
}

} // namespace lc
