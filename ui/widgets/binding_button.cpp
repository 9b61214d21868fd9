#include "ui/widgets/binding_button.h"

#include <QAccessible>
#include <QLabel>

namespace lc {

BindingButton::BindingButton(QString controlTitle, QString waitingText, QLabel& note)
    : m_controlTitle(std::move(controlTitle)), m_waitingText(std::move(waitingText)), m_note(note) {
    setCheckable(true);
    setAutoDefault(false);
    setMinimumWidth(fontMetrics().horizontalAdvance(m_waitingText) + 32);
    connect(this, &QPushButton::toggled, this, &BindingButton::showBinding);
}

void BindingButton::showBinding() {
    setText(isChecked() ? m_waitingText : boundName());
    setAccessibleName(m_controlTitle + ": " + text());
}

void BindingButton::showNote(const QString& text) {
    m_note.setText(text);
    if (text.isEmpty())
        return;
    QAccessibleEvent alert(&m_note, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void BindingButton::focusOutEvent(QFocusEvent* event) {
    setChecked(false);
    QPushButton::focusOutEvent(event);
}

} // namespace lc
