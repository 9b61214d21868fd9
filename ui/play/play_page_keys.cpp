#include "core/games/games.h"
#include "ui/play/cards/modal_overlay.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/play/play_page.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/keyboard_focus.h"

#include <QKeyEvent>
#include <QPushButton>

/// What the keys and a gamepad do on the play page.
namespace lc {
namespace {

/// A jump that comes just too late must not restart before the cause of death is read.
constexpr qreal secondsBeforeRetry = 0.4;
/// A longer run of a turn-based game is not ended by one key: Retry pauses it instead.
constexpr int turnsWorthAsking = 20;

} // namespace

bool PlayPage::usesHeldKeys() const {
    return gameOf(level()).traits.input == InputStyle::HeldKeys;
}

void PlayPage::pressHeld() {
    for (const Control control : usesHeldKeys() ? m_held : QList<Control>())
        scene()->press(control);
}

void PlayPage::pressEarlyKeys() {
    for (const std::unique_ptr<QKeyEvent>& event : std::exchange(m_earlyKeys, {})) {
        if (event->type() == QEvent::KeyPress)
            keyPressEvent(event.get());
        else
            keyReleaseEvent(event.get());
    }
}

void PlayPage::stepThroughHistory(Control control) {
    if ((m_phase != Phase::Running && m_phase != Phase::Died) || !scene()->hasUndo())
        return;
    if (m_phase == Phase::Died) {
        if (control == Control::Undo ? !scene()->canUndo() : !scene()->canRedo())
            return;
        m_phase = Phase::Running;
        hideCards();
        ticker().start();
    }
    scene()->press(control);
    checkForEnd();
    showFrame(0, 0);
}

void PlayPage::onControl(Control control) {
    if (m_phase == Phase::Loading)
        return;
    if (control == Control::Undo || control == Control::Redo)
        return stepThroughHistory(control);
    const Game& game = gameOf(level());
    const bool isTooSoon = usesHeldKeys() && m_ticksSinceEnd < secondsBeforeRetry * game.traits.ticksPerSecond;
    if (control == Control::Use && m_phase == Phase::Died && (isTooSoon || hasLossCard()))
        return;
    if (control == Control::Retry && m_recorder.savesRuns() && scene()->result().tick >= turnsWorthAsking &&
        (m_phase == Phase::Running || m_phase == Phase::Paused))
        setPaused(true);
    else if (control == Control::Retry || (control == Control::Use && m_phase == Phase::Died))
        retry();
    else if (control == Control::Pause || (control == Control::Use && m_phase == Phase::Paused))
        setPaused(m_phase == Phase::Running);
    else if (m_phase == Phase::Running && control == Control::Hint)
        scene()->showHint();
    else if (m_phase == Phase::Running)
        scene()->press(control);
}

bool PlayPage::focusNextPrevChild(bool next) {
    for (QWidget* overlay : std::initializer_list<QWidget*>{m_winOverlay, m_pauseOverlay, m_lossOverlay}) {
        if (overlay->isVisible())
            return tabInLayoutOrder(*overlay, next);
    }
    // Tab is a key of the game.
    return m_phase != Phase::Running && m_phase != Phase::Loading && GamePage::focusNextPrevChild(next);
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() || m_phase == Phase::Idle)
        return;
    const int key = event->key();
    if (m_phase == Phase::Loading) {
        if (key == Qt::Key_Escape)
            emit left();
        else
            m_earlyKeys.emplace_back(event->clone());
        return;
    }
    const std::optional<Control> control = preferences()->keys.controlOf(*event);
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (control)
        holdControl(*control);
    // A jump key that is still held must not restart a lost run. In a run the press counts, since its release did.
    if (m_phase != Phase::Running && StaleInputFilter::isRepeat(*event))
        return;
    if (key == Qt::Key_Escape && (isPlayTest() || m_phase == Phase::Died || m_phase == Phase::Won))
        emit left();
    else if (key == Qt::Key_Escape)
        onControl(Control::Pause);
    else if (control == Control::Use && button != nullptr)
        button->click();
    else if (control)
        onControl(*control);
    else if (m_phase == Phase::Running && key >= Qt::Key_1 && key <= Qt::Key_9)
        scene()->pressDigit(key - Qt::Key_0);
    else
        event->ignore();
}

void PlayPage::keyReleaseEvent(QKeyEvent* event) {
    const std::optional<Control> control = preferences()->keys.controlOf(*event);
    if (!control || event->isAutoRepeat())
        return;
    if (m_phase == Phase::Loading)
        m_earlyKeys.emplace_back(event->clone());
    releaseControl(*control);
}

void PlayPage::holdControl(Control control) {
    if ((control == Control::Left || control == Control::Right) && !m_held.contains(control))
        m_held.append(control);
}

void PlayPage::releaseControl(Control control) {
    m_held.removeAll(control);
    if (m_phase == Phase::Running || m_phase == Phase::Died)
        scene()->release(control);
}

bool PlayPage::showsCard() const {
    return m_winOverlay->isVisible() || m_pauseOverlay->isVisible() || m_lossOverlay->isVisible();
}

PadMode PlayPage::padMode() const {
    if (showsCard())
        return PadMode::Menu;
    return scene() != nullptr && usesHeldKeys() ? PadMode::EightWays : PadMode::FourWays;
}

void PlayPage::pressPad(Control control) {
    if (m_phase == Phase::Idle)
        return;
    holdControl(control);
    if (m_phase == Phase::Running && control <= Control::Right)
        scene()->pressOnPad(control);
    else
        onControl(control);
}

void PlayPage::releasePad(Control control) {
    releaseControl(control);
}

void PlayPage::losePad() {
    setPaused(true);
}

void PlayPage::focusOutEvent(QFocusEvent* /*event*/) {
    m_held.clear();
    m_earlyKeys.clear();
    m_lostFocusWhileLoading = true;
    setPaused(true);
}

} // namespace lc
