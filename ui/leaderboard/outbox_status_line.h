#pragma once

#include "core/online/online.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lc {

/// Says how many runs wait for the server, and why. Hidden while none does.
class OutboxStatusLine : public QWidget {
    Q_OBJECT

public:
    explicit OutboxStatusLine(Online& online, QWidget* parent = nullptr);

private:
    void refresh();

    Online& m_online;
    QLabel* m_text;
    QPushButton* m_send;
};

} // namespace lc
