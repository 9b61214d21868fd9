#include "ui/play/cards/choice_card.h"

#include "ui/art/sprites.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lc {

ChoiceCard::ChoiceCard(const QString& title, const QString& spriteName, QWidget* parent)
    : Panel(parent), m_picture(new PixelLabel({}, 4)), m_title(headingLabel({}, 1.9)), m_text(mutedLabel()) {
    setTitle(title);
    setFixedWidth(340);
    m_text->setAlignment(Qt::AlignCenter);
    m_text->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(28, 22, 28, 26);
    column->setSpacing(10);
    column->addWidget(m_picture, 0, Qt::AlignHCenter);
    column->addWidget(m_title, 0, Qt::AlignHCenter);
    column->addWidget(m_text);
    column->addSpacing(6);
    setSprite(spriteName);
}

void ChoiceCard::setTitle(const QString& title) {
    m_title->setText(title);
    setAccessibleName(title);
}

void ChoiceCard::setSprite(const QString& spriteName) {
    m_picture->setArt(sprite(spriteName));
    m_picture->setVisible(!spriteName.isEmpty());
}

void ChoiceCard::setText(const QString& text) {
    m_text->setText(text);
    m_text->setVisible(!text.isEmpty());
    // A card that is centred by its size hint would cut wrapped lines off.
    m_text->setFixedHeight(
        m_text->fontMetrics().boundingRect({0, 0, contentsRect().width() - 56, 0}, Qt::TextWordWrap, text).height());
    setAccessibleDescription(text);
}

void ChoiceCard::addChoice(QPushButton* button, const std::function<void()>& onClicked) {
    connect(button, &QPushButton::clicked, this, onClicked);
    layout()->addWidget(button);
    if (focusProxy() == nullptr)
        setFocusProxy(button);
}

} // namespace lc
