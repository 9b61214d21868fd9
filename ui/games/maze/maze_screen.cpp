#include "ui/games/maze/maze_screen.h"

#include "core/games/maze/rules/runner.h"
#include "ui/art/sprites.h"
#include "ui/games/maze/maze_view.h"
#include "ui/play/choice_card.h"
#include "ui/play/clock_text.h"
#include "ui/play/hud.h"
#include "ui/play/modal_overlay.h"
#include "ui/play/title_bar.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace lc::race {

MazeScreen::MazeScreen(Preferences& preferences)
    : m_preferences(preferences), m_bar(new TitleBar(preferences)), m_body(new QHBoxLayout), m_view(new MazeView),
      m_prompt(new ElidedLabel) {
    setFocusPolicy(Qt::StrongFocus);
    m_ticker.setRate(maze::ticksPerSecond);
    QPalette colours;
    colours.setColor(QPalette::Window, arcade::ink);
    colours.setColor(QPalette::WindowText, arcade::pale);
    m_prompt->setPalette(colours);
    m_prompt->setObjectName("racePrompt");
    m_prompt->setAutoFillBackground(true);
    m_prompt->setAlignment(Qt::AlignCenter);
    m_prompt->setFont(scaledFont(font(), 1.15));
    m_prompt->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_prompt->setFixedHeight(m_prompt->fontMetrics().height() + 12);

    auto* middle = new QVBoxLayout;
    middle->addWidget(m_view, 1);
    middle->addWidget(m_prompt);
    m_body->addLayout(middle, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addLayout(m_body, 1);
    connect(m_bar, &TitleBar::backRequested, this, &MazeScreen::goBack);
}

void MazeScreen::setTitle(const QString& title, const QString& subtitle) {
    m_bar->setTitle(title, subtitle);
    setAccessibleName(title);
}

void MazeScreen::setPrompt(const QString& text) {
    m_prompt->setText(text);
}

void MazeScreen::setGauges(const QList<HudItem>& gauges) {
    m_bar->hud().setGauges(gauges);
}

QToolButton* MazeScreen::addButton(const QString& iconName, const QString& text, const std::function<void()>& act) {
    return m_bar->addButton(iconName, text, act);
}

void MazeScreen::addSide(QWidget* side) {
    side->setFixedWidth(std::max(290, fontMetrics().height() * 18));
    m_body->addWidget(side);
}

void MazeScreen::showCard(ChoiceCard* card, qreal dimming) {
    const QPointer<QWidget> old = std::exchange(m_overlay, new ModalOverlay(m_view, card, dimming));
    for (QPushButton* button : card->findChildren<QPushButton*>())
        button->installEventFilter(this);
    m_overlay->setGeometry(m_view->geometry());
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

bool MazeScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    // An arrow that is still held from running must not wander through a card's buttons.
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->isAutoRepeat();
}

void MazeScreen::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Escape)
        goBack();
    else if (button != nullptr && m_preferences->keys.controlOf(*event) == Control::Use)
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
