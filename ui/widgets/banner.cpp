#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPainter>

namespace lc {

Banner::Banner(QWidget* parent) : QWidget(parent), m_label(plainLabel()), m_buttons(new QHBoxLayout) {
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    m_label->setMinimumWidth(1);
    QToolButton* close = iconButton("close", tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(42, 6, 8, 6);
    layout->addWidget(m_label, 1);
    layout->addLayout(m_buttons);
    layout->addWidget(close);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_fade.setSingleShot(true);
    m_fade.setInterval(5000);
    connect(&m_fade, &QTimer::timeout, this, &Banner::dismiss);
    hide();
}

void Banner::say(Tone tone, const QString& text) {
    dismiss();
    m_tone = tone;
    m_label->setText(text);
    setAccessibleName(text);
    if (tone == Good)
        m_fade.start();
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::sayInBackground(Tone tone, const QString& text) {
    if (isHidden() || (m_tone != Bad && m_buttons->isEmpty()))
        say(tone, text);
}

void Banner::offer(const QString& text, const std::function<void()>& action) {
    m_fade.stop();
    QPushButton* button = pushButton(text);
    // A click must not take the focus, which would then pass to any field when the banner closes.
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, action] {
        dismiss();
        action();
    });
    m_buttons->addWidget(button);
}

void Banner::dismiss() {
    m_fade.stop();
    hide();
    m_label->clear();
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

QString Banner::text() const {
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const std::array colours{theme().good, theme().colourOf(Difficulty::Custom), theme().warning, theme().bad};
    const std::array icons{"check", "info", "warning", "warning"};
    const QColor colour = colours.at(m_tone);
    QPainter painter(this);
    drawRounded(painter, contentsRect(), 8, mixed(theme().card, colour, 0.13), mixed(theme().card, colour, 0.6));
    icon(icons.at(m_tone), colour)
        .paint(&painter, QRect(contentsRect().left() + 12, contentsRect().center().y() - 9, 20, 20));
}

} // namespace lc
