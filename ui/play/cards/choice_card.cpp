#include "ui/play/cards/choice_card.h"

#include "ui/art/sprites.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scrolling_label.h"

#include <QVBoxLayout>

namespace lc {
namespace {

QLabel* centredLabel() {
    QLabel* label = mutedLabel();
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

ChoiceCard::ChoiceCard(const QString& title, const QString& spriteName, QWidget* parent)
    : Panel(parent), m_picture(new PixelLabel({}, 4)), m_title(headingLabel({}, 1.9)),
      m_text(new ScrollingLabel(centredLabel(), {282, 220})) {
    setTitle(title);
    setFixedWidth(340);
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
    setAccessibleDescription(text);
}

void ChoiceCard::addChoice(QPushButton* button, const std::function<void()>& onClicked) {
    connect(button, &QPushButton::clicked, this, onClicked);
    layout()->addWidget(button);
    if (focusProxy() == nullptr)
        setFocusProxy(button);
}

} // namespace lc
