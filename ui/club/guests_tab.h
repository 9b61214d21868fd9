#pragma once

#include "core/club/host.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace lc {

class Banner;
class ClubRunList;
class LiveTable;
class PixelLabel;

/// For the host alone: where each guest is and who is stuck, a guest's runs, and what can be done about a guest.
class GuestsTab : public QWidget {
    Q_OBJECT

public:
    GuestsTab(club::Host& host, Banner& banner, QWidget* parent = nullptr);

signals:
    void watchRequested(qint64 runId);

private:
    QWidget* makeDetails();
    void refresh();
    void showSelected();
    const club::Guest* selected() const;
    void askToRename();
    void askToMerge();
    void askToRemove();
    void askToDelete();

    club::Host& m_host;
    Banner& m_banner;
    QLabel* m_summary;
    LiveTable* m_table;
    PixelLabel* m_hero;
    QLabel* m_name;
    QPushButton* m_rename;
    QPushButton* m_merge;
    QPushButton* m_remove;
    QPushButton* m_delete;
    QComboBox* m_level;
    ClubRunList* m_runs;
};

} // namespace lc
