#pragma once

#include <QWidget>

namespace lc::race {

class MenuCard;
class EndlessRecords;

/// The four ways into the maze race, as illustrated cards.
class RaceMenu : public QWidget {
    Q_OBJECT

public:
    enum Choice { Endless, Carve, Host, Join };

    explicit RaceMenu(EndlessRecords& records);

    void refresh();

signals:
    void chosen(lc::race::RaceMenu::Choice choice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    EndlessRecords& m_records;
    QList<MenuCard*> m_posters;
};

} // namespace lc::race
