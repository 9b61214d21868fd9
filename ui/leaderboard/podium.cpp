#include "ui/leaderboard/podium.h"

#include "ui/art/avatars.h"
#include "ui/art/digits.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QPainter>

namespace lc {

Podium::Podium(QWidget* parent) : QWidget(parent) {
    setFixedHeight(150 + fontMetrics().height());
}

void Podium::setPlayers(const QList<Profile>& players) {
    m_players = players.mid(0, 3);
    update();
}

void Podium::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), 10, art_colours::ink);
    painter.setFont(scaledFont(font(), 1, true));
    for (int place = 0; place < 3; ++place)
        paintStep(painter, place);
}

void Podium::paintStep(QPainter& painter, int place) const {
    constexpr int stepWidth = 128;
    constexpr int heroSide = 64;
    constexpr std::array shifts{0, -1, 1};
    constexpr std::array heights{66, 50, 38};
    constexpr std::array colours{art_colours::gold, art_colours::pale, art_colours::orange};
    const QRect step((width() - stepWidth) / 2 + shifts.at(place) * (stepWidth + 4), height() - heights.at(place),
                     stepWidth, heights.at(place));
    painter.fillRect(step, art_colours::floor);
    painter.fillRect(step.left(), step.top(), stepWidth, 4, colours.at(place));
    drawPixelArt(painter, QRect(step.center() - QPoint(15, 8), QSize(32, 21)),
                 digitsImage(QString::number(place + 1), colours.at(place)));
    if (place >= m_players.size())
        return;

    const Profile& player = m_players[place];
    const QRect hero(step.left() + (stepWidth - heroSide) / 2, step.top() - heroSide, heroSide, heroSide);
    drawPixelArt(painter, hero, sprite(avatarSprite(player.avatar)));
    painter.setPen(art_colours::white);
    painter.drawText(QRect(step.left(), 0, stepWidth, hero.top() - 3), Qt::AlignHCenter | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(player.username, Qt::ElideRight, stepWidth));
}

} // namespace lc
