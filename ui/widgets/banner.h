#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace lc {

/// An inline notice, used where a message box would interrupt. Hidden while it has no text. The main window
/// has one, which all its pages share. Only a dialog, or a form that says what is wrong with its fields, has its own.
class Banner : public QWidget {
    Q_OBJECT

public:
    /// A `Good` message goes away by itself unless it has a button; the rest stays until it is closed or replaced.
    enum Tone { Good, Note, Warning, Bad };

    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the message, which is plain text, and removes the buttons.
    void say(Tone tone, const QString& text);
    /// For what happens in the background, which must not hide a `Bad` message or one that waits for an answer.
    void sayInBackground(Tone tone, const QString& text);
    /// Adds a button to this message. It closes the banner and then acts.
    void offer(const QString& text, const std::function<void()>& action);
    void dismiss();
    /// Empty when hidden.
    QString text() const;
    Tone tone() const { return m_tone; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Note;
    QLabel* m_label;
    QHBoxLayout* m_buttons;
    QTimer m_fade;
};

} // namespace lc
