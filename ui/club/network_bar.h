#pragma once

#include "core/club/host.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace lc {

class Banner;

/// Says who can reach the club, and opens it to a network or closes it again.
class NetworkBar : public QWidget {
    Q_OBJECT

public:
    NetworkBar(club::Host& host, Banner& banner, QWidget* parent = nullptr);

    /// Those that this computer is on. They are looked up every few seconds while the bar is shown.
    void setNetworks(const QList<club::Network>& networks);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void lookForNetworks();
    void listenOn(const QHostAddress& address);
    void refresh();

    club::Host& m_host;
    Banner& m_banner;
    QLabel* m_title;
    QLabel* m_detail;
    QComboBox* m_choice;
    QStackedWidget* m_buttons;
    QPushButton* m_open;
    QPushButton* m_close;
    /// Nothing until they have been looked up.
    std::optional<QList<club::Network>> m_networks;
    bool m_isReachable = false;
    bool m_isMoving = false;
    QTimer m_looking;
};

} // namespace lc
