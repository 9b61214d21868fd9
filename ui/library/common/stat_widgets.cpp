#include "ui/library/common/stat_widgets.h"

#include "ui/art/sprites.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QPainter>
#include <QVBoxLayout>

namespace lc {

StatLabel::StatLabel(const QString& caption, qreal scale, QWidget* parent)
    : QWidget(parent), m_value(headingLabel({}, scale)), m_caption(mutedLabel(caption)) {
    m_caption->setWordWrap(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_value);
    layout->addWidget(m_caption);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StatLabel::setValue(const QString& value) {
    m_value->setText(value.isEmpty() ? "–" : value);
}

void StatLabel::setCaption(const QString& caption) {
    m_caption->setText(caption);
}

ArtPanel::ArtPanel(int height, int margin, QWidget* parent) : QWidget(parent), m_margin(margin) {
    setFixedHeight(height);
}

void ArtPanel::setArt(const QImage& art) {
    m_art = art;
    update();
}

void ArtPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawRounded(painter, rect(), 8, art_colours::ink);
    drawPixelArt(painter, rect().adjusted(m_margin, m_margin, -m_margin, -m_margin), m_art);
}

QWidget* onPanel(QWidget* content) {
    auto* panel = new Panel;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->addWidget(content);
    return panel;
}

} // namespace lc
