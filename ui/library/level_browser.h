#pragma once

#include "ui/library/common/level_filter.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace lc {

class CardGrid;
class EmptyState;

/// The cards of one collection under a search field, or advice where there are none.
class LevelBrowser : public QWidget {
    Q_OBJECT

public:
    explicit LevelBrowser(LevelListModel* levels, QWidget* parent = nullptr);

    CardGrid* grid() const { return m_grid; }
    void setCollection(const Collection& collection);
    void focusSearch();

    /// In the order shown.
    QList<LevelEntry> selected() const;
    /// Clears a search that hides the first. False if that one is not in the collection.
    bool select(const QStringList& levelIds);

signals:
    /// The selection has changed, or something about a selected level.
    void selectionChanged();
    void newLevelRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeFilterRow();
    void clearFilters();
    void updateView();
    void showEmptyState();

    LevelFilter* m_filter;
    QLineEdit* m_search;
    QComboBox* m_game;
    QComboBox* m_difficulty;
    QComboBox* m_order;
    QBoxLayout* m_filterRow = nullptr;
    QStackedWidget* m_pages;
    CardGrid* m_grid;
    EmptyState* m_empty;
    QPushButton* m_makeOne;
    QPushButton* m_showAll;
};

} // namespace lc
