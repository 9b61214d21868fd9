#include "ui/games/maze/maze_screen.h"

#include "core/games/maze/rules_adapter.h"
#include "ui/games/maze/maze_view.h"
#include "ui/play/cards/choice_card.h"
#include "ui/play/cards/modal_overlay.h"
#include "ui/play/frame/clock_text.h"
#include "ui/settings/preferences.h"

#include <QKeyEvent>

namespace lc::race {

MazeScreen::MazeScreen(Preferences& preferences) : GameFrame(preferences, new MazeView) {
    ticker().setRate(maze::ticksPerSecond);
}

MazeView& MazeScreen::view() const {
    return *static_cast<MazeView*>(board());
}

void MazeScreen::showCard(ChoiceCard* card, qreal dimming) {
    const QPointer<QWidget> old = std::exchange(m_overlay, new ModalOverlay(board(), card, dimming));
    m_overlay->setGeometry(board()->geometry());
    m_overlay->show();
    card->setFocus();
    if (old) {
        old->hide();
        old->deleteLater();
    }
}

void MazeScreen::hideCard() {
    if (const QPointer<QWidget> old = std::exchange(m_overlay, nullptr)) {
        setFocus();
        old->hide();
        old->deleteLater();
    }
}

void MazeScreen::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape)
        goBack();
    else if (button != nullptr && preferences()->keys.controlOf(*event) == Control::Use)
        button->click();
    else
        event->ignore();
}

QString clockText(int milliseconds) {
    return minutesAndSeconds(std::max(0, milliseconds) / 1000);
}

QString timeText(int milliseconds) {
    return MazeScreen::tr("%L1 s").arg(milliseconds / 1000.0, 0, 'f', 2);
}

} // namespace lc::race
