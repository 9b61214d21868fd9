#include "ui/play/frame/game_frame.h"

#include "ui/play/cards/modal_overlay.h"
#include "ui/play/frame/game_title_bar.h"
#include "ui/play/frame/hud.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lc {

GameFrame::GameFrame(Preferences& preferences, QWidget* board, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_bar(new GameTitleBar(preferences)), m_body(new QHBoxLayout),
      m_board(board), m_prompt(new ElidedLabel) {
    setFocusPolicy(Qt::StrongFocus);
    // The key or the double click that opened the screen must not act on it too.
    StaleInputFilter::protect(*this);
    QPalette colours;
    colours.setColor(QPalette::Window, art_colours::ink);
    m_prompt->setPalette(colours);
    m_prompt->setObjectName("prompt");
    m_prompt->setAutoFillBackground(true);
    m_prompt->setAlignment(Qt::AlignCenter);
    m_prompt->setFont(scaledFont(font(), 1.15));
    m_prompt->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_prompt->setFixedHeight(m_prompt->fontMetrics().height() + 14);

    auto* middle = new QVBoxLayout;
    middle->addWidget(board, 1);
    middle->addWidget(m_prompt);
    m_body->addLayout(middle, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addLayout(m_body, 1);
    connect(m_bar, &GameTitleBar::backRequested, this, &GameFrame::goBack);
}

QWidget* GameFrame::padMenuRoot() {
    for (QObject* child : children()) {
        if (auto* overlay = dynamic_cast<ModalOverlay*>(child); overlay != nullptr && overlay->isVisible())
            return overlay;
    }
    return this;
}

void GameFrame::setTitle(const QString& title, const QString& subtitle) {
    m_bar->setTitle(title, subtitle);
    setAccessibleName(title);
}

void GameFrame::setSubtitle(const QString& subtitle) {
    m_bar->setSubtitle(subtitle);
}

void GameFrame::setHudItems(const QList<HudItem>& hudItems) {
    m_bar->hud().setItems(hudItems);
}

void GameFrame::setPrompt(const QString& text, const QColor& colour) {
    QPalette colours = m_prompt->palette();
    colours.setColor(QPalette::WindowText, colour);
    m_prompt->setPalette(colours);
    m_prompt->setText(text);
}

QToolButton* GameFrame::addButton(const QString& iconName, const QString& text,
                                  const std::function<void()>& onClicked) {
    return m_bar->addButton(iconName, text, onClicked);
}

void GameFrame::addSidePanel(QWidget* panel) {
    panel->setFixedWidth(std::max(290, fontMetrics().height() * 18));
    m_body->addWidget(panel);
}

} // namespace lc
