#pragma once

#include "ui/editor/advice/advice_rows.h"

#include <QAbstractButton>

namespace lc {

/// One suggestion or finding, as a card. A result of "Improve this" has a picture of its level.
class AdviceButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit AdviceButton(const AdviceRow& row, QWidget* parent = nullptr);

    const AdviceRow& row() const { return m_row; }

signals:
    /// By the mouse or by the keyboard's focus.
    void pointedAt(bool isPointedAt);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QRect& well);

    AdviceRow m_row;
    bool m_hasMouse = false;
    /// Made when it is first painted.
    QImage m_picture;
};

} // namespace lc
