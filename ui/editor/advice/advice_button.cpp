#include "ui/editor/advice/advice_button.h"

#include "ui/art/sprites.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace lc {
namespace {

/// Above and below the card. It is part of the button, so that the pointer is never between two.
constexpr int cardMargin = 2;
constexpr int wellHeight = 92;

bool hasPicture(const AdviceRow& row) {
    return row.section == AdviceRow::Results;
}

QFont applyFont(const QFont& font) {
    return scaledFont(font, 0.9, true);
}

} // namespace

AdviceButton::AdviceButton(const AdviceRow& row, QWidget* parent) : QAbstractButton(parent), m_row(row) {
    const bool isEdit = row.kind == AdviceRow::Edit;
    setAccessibleName(isEdit ? tr("Apply: %1").arg(row.title) : row.title);
    setAccessibleDescription(row.detail);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMouseTracking(true);

    const int applyWidth = QFontMetrics(applyFont(font())).horizontalAdvance(tr("Apply")) + 24;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(isEdit ? 9 : 32, cardMargin + 5 + (hasPicture(row) ? wellHeight + 4 : 0),
                               isEdit ? applyWidth : 6, cardMargin + 5);
    layout->setSpacing(1);
    for (QLabel* label : {plainLabel(row.title, this), mutedLabel(row.detail, this)}) {
        label->setWordWrap(true);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setHidden(label->text().isEmpty());
        layout->addWidget(label);
    }
}

bool AdviceButton::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // By moves and not by Enter, so that a card which appears under a resting pointer leaves the board alone.
    const bool arrives = (type == QEvent::MouseMove && !std::exchange(m_hasMouse, true)) || type == QEvent::FocusIn;
    const bool isGone = type == QEvent::Leave || type == QEvent::Hide;
    if (isGone)
        m_hasMouse = false;
    if (arrives || isGone || type == QEvent::FocusOut) {
        update();
        emit pointedAt(arrives);
    }
    return QAbstractButton::event(event);
}

void AdviceButton::paintEvent(QPaintEvent* /*event*/) {
    const bool isLit = hasFocus() || m_hasMouse;
    QPainter painter(this);
    QRect card = rect().adjusted(0, cardMargin, 0, -cardMargin);
    drawRounded(painter, card, 6, mixed(theme().card, theme().accent, isLit ? 0.1 : 0),
                isLit ? theme().accent : theme().border, hasFocus() ? 2 : 1);
    if (m_row.kind != AdviceRow::Edit) {
        const bool warns = m_row.kind == AdviceRow::Warning;
        const char* name = warns ? "warning" : m_row.kind == AdviceRow::Finding ? "eye" : "search";
        lc::icon(name, warns ? theme().warning : theme().muted).paint(&painter, {8, card.top() + 4, 17, 17});
        return;
    }
    if (hasPicture(m_row)) {
        paintPicture(painter, {5, card.top() + 5, width() - 10, wellHeight});
        card.setTop(card.top() + wellHeight + 4);
    }
    painter.setFont(applyFont(font()));
    QRect pill(QPoint(), painter.fontMetrics().size(0, tr("Apply")) + QSize(14, 8));
    pill.moveCenter(card.center());
    pill.moveRight(card.right() - 6);
    drawRounded(painter, pill, 5, isLit ? theme().accent : theme().button, isLit ? theme().accent : theme().border);
    painter.setPen(isLit ? theme().onAccent : theme().text);
    painter.drawText(pill, Qt::AlignCenter, tr("Apply"));
}

void AdviceButton::paintPicture(QPainter& painter, const QRect& well) {
    if (!m_row.preview || !m_row.preview->level)
        return;
    const Level& level = *m_row.preview->level;
    if (m_picture.isNull())
        m_picture = overview(level, well.size() * 2 * devicePixelRatio(), true);
    drawRounded(painter, well, 4, art_colours::ink);
    QRectF shown(QPointF(), QSizeF(level.grid.size()).scaled(well.size() - QSize(6, 6), Qt::KeepAspectRatio));
    shown.moveCenter(QRectF(well).center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(shown, m_picture);
    const qreal side = shown.width() / level.grid.width();
    for (const QRectF& mark : std::as_const(m_row.preview->marks)) {
        const QRectF box(shown.topLeft() + mark.topLeft() * side, mark.size() * side);
        drawRounded(painter, box.marginsAdded(QMarginsF() + 1), 1, Qt::transparent, art_colours::gold);
    }
}

} // namespace lc
