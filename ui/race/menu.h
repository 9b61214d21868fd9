#pragma once

#include <QWidget>

namespace lc::race {

class Poster;
class Records;

/// The four ways into the maze race, as illustrated cards.
class Menu : public QWidget {
    Q_OBJECT

public:
    enum Choice { Endless, Carve, Host, Join };

    explicit Menu(Records& records);

    void refresh();

signals:
    void chosen(lc::race::Menu::Choice choice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Records& m_records;
    QList<Poster*> m_posters;
};

} // namespace lc::race
