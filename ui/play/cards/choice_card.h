#pragma once

#include "ui/widgets/controls.h"

#include <functional>

class QLabel;

namespace lc {

class ScrollingLabel;

class PixelLabel;

/// A heading, a few words, and a column of things to do next. The first of them has the focus.
class ChoiceCard : public Panel {
    Q_OBJECT

public:
    /// `spriteName` may be empty.
    ChoiceCard(const QString& title, const QString& spriteName, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    void setSprite(const QString& spriteName);
    void setText(const QString& text);
    void addChoice(QPushButton* button, const std::function<void()>& onClicked);

private:
    PixelLabel* m_picture;
    QLabel* m_title;
    ScrollingLabel* m_text;
};

} // namespace lc
