#include "ui/community/star_rating.h"

#include "ui/art/sprites.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QBoxLayout>

namespace lc {

StarRating::StarRating(QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (int stars = 1; stars <= 5; ++stars) {
        m_buttons.append(iconButton("star", tr("Give %n star(s)", nullptr, stars)));
        layout->addWidget(m_buttons.last());
        connect(m_buttons.last(), &QToolButton::clicked, this,
                [this, stars] { emit chosen(stars == m_stars ? 0 : stars); });
    }
}

void StarRating::setStars(int stars) {
    m_stars = stars;
    setAccessibleName(tr("Your rating: %n star(s)", nullptr, stars));
    for (int index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setIcon(index < stars ? icon("star-filled", art_colours::orange) : icon("star"));
}

} // namespace lc
