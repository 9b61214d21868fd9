#pragma once

#include <QWidget>

namespace lc {

/// Covers another widget and holds one card in its middle, which takes no input that began before it showed. Hidden at
/// first.
class ModalOverlay : public QWidget {
public:
    ModalOverlay(QWidget* covered, QWidget* card, qreal opacity);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// The arrows go round inside the card.
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_opacity;
};

} // namespace lc
