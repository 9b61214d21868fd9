#pragma once

#include "core/club/host.h"
#include "ui/widgets/async_task.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QStandardItemModel;

namespace lc {

class ArtPanel;
class Banner;
class CardGrid;

/// For the host alone: the levels that guests have handed in, to try, accept or decline.
class HandInsTab : public QWidget {
    Q_OBJECT

public:
    HandInsTab(club::Host& host, Banner& banner, QWidget* parent = nullptr);

signals:
    void tryRequested(const lc::Level& level);
    void watchRequested(const lc::club::HandIn& handIn);

private:
    QWidget* makeDetails();
    void refresh();
    void drawMissingPictures();
    void showSelected();
    std::optional<club::HandIn> selected() const;

    club::Host& m_host;
    Banner& m_banner;
    QStackedWidget* m_pages;
    QStandardItemModel* m_items;
    CardGrid* m_cards;
    ArtPanel* m_picture;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_description;
    QPushButton* m_try;
    QPushButton* m_watch;
    QPushButton* m_accept;
    QPushButton* m_decline;
    /// The one in the side panel.
    qint64 m_shownId = -1;
    AsyncTask m_drawing;
};

} // namespace lc
