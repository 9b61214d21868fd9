#pragma once

#include <QPushButton>

class QLabel;

namespace lc {

/// Shows the key or pad button of a control. Once clicked it is checked, and waits for another until it loses the
/// focus.
class BindingButton : public QPushButton {
protected:
    BindingButton(QString controlTitle, QString waitingText, QLabel& note);

    virtual QString boundName() const = 0;
    void showBinding();
    /// Screen readers announce it.
    void showNote(const QString& text);
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString m_controlTitle;
    QString m_waitingText;
    QLabel& m_note;
};

} // namespace lc
