#pragma once

#include <QScrollArea>

class QLabel;

namespace lc {

/// Wrapped text on a card. It is as high as its text, up to a height past which it scrolls, and hidden while empty.
class ScrollingLabel : public QScrollArea {
public:
    ScrollingLabel(QLabel* label, QSize largest);

    void setText(const QString& text);

private:
    QLabel* m_label;
    QSize m_largest;
};

} // namespace lc
