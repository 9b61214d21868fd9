#pragma once

#include "core/library/library.h"

#include <QWidget>

namespace lc::race {

class MenuCard;

/// The maze race's panel on the first screen: a card for each of its four modes.
class RaceMenu : public QWidget {
    Q_OBJECT

public:
    enum Choice { Endless, Carve, Host, Join };

    explicit RaceMenu(Library& library);

    void refresh();

signals:
    void chosen(lc::race::RaceMenu::Choice choice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Library& m_library;
    QList<MenuCard*> m_cards;
};

} // namespace lc::race
