#pragma once

#include "ui/home/playable_levels.h"

#include <QWidget>

class QButtonGroup;
class QPushButton;
class QStackedWidget;

namespace lc {

class CardGrid;

/// One game's levels on the first screen: a tab for each course, and the cards of the one that is chosen.
class LevelSetTabs : public QWidget {
    Q_OBJECT

public:
    LevelSetTabs(LevelListModel& levels, const QString& mode, QWidget* parent = nullptr);

    /// After the levels were read again.
    void refresh();

signals:
    /// The chosen level and those after it. `campaign` is a title, or empty.
    void playRequested(const QStringList& levelIds, const QString& campaign);
    void newLevelRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCourse();
    void fitCards();
    void playFrom(const QModelIndex& card);

    QList<LevelSet> m_courses;
    PlayableLevels* m_playable;
    QButtonGroup* m_tabs;
    QPushButton* m_continue;
    QStackedWidget* m_pages;
    CardGrid* m_cards;
};

} // namespace lc
