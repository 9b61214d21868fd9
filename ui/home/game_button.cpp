#include "ui/home/game_button.h"

#include "ui/art/avatars.h"
#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace lc {
namespace {

constexpr int spriteHeight = 48;
constexpr int pictureHeight = 58;
constexpr int buttonRadius = 10;

} // namespace

GameButton::GameButton(const GameUi& ui, QWidget* parent) : QAbstractButton(parent), m_art(ui.button) {
    setObjectName(ui.game->id);
    setText(ui.game->title());
    setAccessibleDescription(m_art.tagline());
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
    return {200, fontMetrics().height() * 2 + 20 + (m_isCompact ? 0 : pictureHeight)};
}

QImage GameButton::picture(QSize pixels) const {
    const int side = pixels.height() * spriteHeight / pictureHeight;
    const int cells = pixels.width() / side;
    const int left = (pixels.width() - cells * side) / 2;
    QImage strip(pixels, QImage::Format_RGB32);
    const int foot = pixels.height() - side / 16;
    strip.fill(m_art.background);
    QPainter painter(&strip);
    const auto put = [&](int cell, const QString& name, int frame) {
        const QImage art = sprite(name, frame);
        if (art.isNull())
            return;
        const QImage scaled = scaledCrisply(art, art.size().scaled(side, side, Qt::KeepAspectRatio));
        painter.drawImage(left + cell * side + (side - scaled.width()) / 2, foot - scaled.height(), scaled);
    };
    // The last sprite is the goal, so a narrow button drops the first ones.
    const QStringList sprites = m_art.sprites.last(std::clamp<qsizetype>(cells - 1, 0, m_art.sprites.size()));
    for (int index = 0; index < sprites.size(); ++index)
        put(cells - static_cast<int>(sprites.size()) + index, sprites[index], 0);
    if (isChecked())
        put(0, avatarSprite(m_avatar, "right"), 0);
    else
        painter.fillRect(strip.rect(), withAlpha(art_colours::ink, underMouse() ? 0.1 : 0.35));
    painter.end();
    return strip;
}

void GameButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const qreal tint = isChecked() ? 0.4 : underMouse() ? 0.16 : 0;
    drawRounded(painter, rect(), buttonRadius, mixed(art_colours::floor, theme().accent, tint));
    const int top = m_isCompact ? 0 : pictureHeight;
    if (!m_isCompact) {
        const qreal ratio = devicePixelRatioF();
        QBrush tiles(picture({qCeil(width() * ratio), qRound(pictureHeight * ratio)}));
        tiles.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
        QPainterPath outline;
        outline.addRoundedRect(rect(), buttonRadius, buttonRadius);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(0, 0, width(), top);
        painter.fillPath(outline, tiles);
        painter.setClipping(false);
    }
    if (isChecked() || hasFocus())
        drawRounded(painter, rect(), buttonRadius, Qt::transparent, hasFocus() ? art_colours::white : theme().accent,
                    2);

    const QRect words = rect().adjusted(14, top + 7, -10, -8);
    painter.setPen(isChecked() ? art_colours::white : art_colours::pale);
    painter.setFont(scaledFont(font(), 0.92));
    painter.drawText(words, Qt::AlignLeft | Qt::AlignBottom,
                     painter.fontMetrics().elidedText(m_art.tagline(), Qt::ElideRight, words.width()));
    painter.setPen(art_colours::white);
    painter.setFont(scaledFont(font(), 1.3, true));
    painter.drawText(words, Qt::AlignLeft | Qt::AlignTop, text());
}

} // namespace lc
