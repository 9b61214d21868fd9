#include "ui/home/game_button.h"

#include "ui/art/emblems.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace lc {
namespace {

constexpr int sightSide = 48;
constexpr int glimpseHeight = 58;
constexpr int doorRadius = 10;

} // namespace

QList<GameButtonArt> gameSigns() {
    return {{"puzzle",
             GameButton::tr("Puzzle"),
             GameButton::tr("Remember, dodge, escape"),
             arcade::floor.darker(120),
             {"coin", "hazard", "enemyVertical", "vent", "exit"}},
            {"platformer",
             GameButton::tr("Platformer"),
             GameButton::tr("Run, jump, jump again"),
             mixed(arcade::floor, arcade::blue, 0.75),
             {"platformer-tree", "platformer-protein", "platformer-dumbbell", "platformer-monster",
              "platformer-flag-open"}},
            {"dungeon",
             GameButton::tr("Dungeon"),
             GameButton::tr("Grow strong, find the boss"),
             mixed(arcade::ink, arcade::orange, 0.2),
             {"dungeon-monster1", "dungeon-health", "dungeon-weapon", "dungeon-monster2", "dungeon-boss"}},
            {"race-maze",
             GameButton::tr("Maze race"),
             GameButton::tr("Alone, or with up to 50"),
             mixed(arcade::ink, arcade::green, 0.28),
             {"hero-robot-right", "hero-cat-right", "hero-ninja-right", "race-crown", "race-flag"}}};
}

GameButton::GameButton(GameButtonArt sign, QWidget* parent) : QAbstractButton(parent), m_sign(std::move(sign)) {
    setText(m_sign.title);
    setAccessibleDescription(m_sign.blurb);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void GameButton::setAvatar(const QString& avatar) {
    m_avatar = avatar;
    update();
}

void GameButton::setCompact(bool compact) {
    if (std::exchange(m_isCompact, compact) != compact)
        updateGeometry();
}

QSize GameButton::sizeHint() const {
    return {200, fontMetrics().height() * 2 + 20 + (m_isCompact ? 0 : glimpseHeight)};
}

QImage GameButton::glimpse(QSize pixels) const {
    const int side = pixels.height() * sightSide / glimpseHeight;
    const int cells = pixels.width() / side;
    const int left = (pixels.width() - cells * side) / 2;
    QImage strip(pixels, QImage::Format_RGB32);
    const int foot = pixels.height() - side / 16;
    strip.fill(m_sign.ground);
    QPainter painter(&strip);
    const auto put = [&](int cell, const QString& name, int frame) {
        const QImage art = sprite(name, frame);
        if (art.isNull())
            return;
        const QImage scaled = scaledCrisply(art, art.size().scaled(side, side, Qt::KeepAspectRatio));
        painter.drawImage(left + cell * side + (side - scaled.width()) / 2, foot - scaled.height(), scaled);
    };
    // The last sight is the goal, so a narrow door drops the first ones.
    const QStringList sights = m_sign.sights.last(std::clamp<qsizetype>(cells - 1, 0, m_sign.sights.size()));
    for (int index = 0; index < sights.size(); ++index)
        put(cells - static_cast<int>(sights.size()) + index, sights[index], 0);
    if (isChecked())
        put(0, avatarSprite(m_avatar, "right"), 0);
    else
        painter.fillRect(strip.rect(), withAlpha(arcade::ink, underMouse() ? 0.1 : 0.35));
    painter.end();
    return strip;
}

void GameButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const qreal tint = isChecked() ? 0.4 : underMouse() ? 0.16 : 0;
    drawRounded(painter, rect(), doorRadius, mixed(arcade::floor, theme().accent, tint));
    const int top = m_isCompact ? 0 : glimpseHeight;
    if (!m_isCompact) {
        const qreal ratio = devicePixelRatioF();
        QBrush tiles(glimpse({qCeil(width() * ratio), qRound(glimpseHeight * ratio)}));
        tiles.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
        QPainterPath outline;
        outline.addRoundedRect(rect(), doorRadius, doorRadius);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(0, 0, width(), top);
        painter.fillPath(outline, tiles);
        painter.setClipping(false);
    }
    if (isChecked() || hasFocus())
        drawRounded(painter, rect(), doorRadius, Qt::transparent, hasFocus() ? arcade::white : theme().accent, 2);

    const QRect words = rect().adjusted(14, top + 7, -10, -8);
    painter.setPen(isChecked() ? arcade::white : arcade::pale);
    painter.setFont(scaledFont(font(), 0.92));
    painter.drawText(words, Qt::AlignLeft | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(m_sign.blurb, Qt::ElideRight, words.width()));
    painter.setPen(arcade::white);
    painter.setFont(scaledFont(font(), 1.3, true));
    painter.drawText(words, Qt::AlignLeft | Qt::AlignTop, text());
}

} // namespace lc
