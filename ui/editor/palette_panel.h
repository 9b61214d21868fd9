#pragma once

#include "core/editing/edit_session.h"
#include "ui/editor/palette_view.h"

class QLabel;
class QLineEdit;

namespace lc {

class ObjectList;

/// All that can be put on the board, tiles and free objects alike, with a search. Under it are the level's objects.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(EditSession& session, QWidget* parent = nullptr);

    void focusSearch();
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The keyboard is wanted on the board.
    void done();
    /// From the list of objects, and so perhaps out of view.
    void objectChosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followLevel();
    void showMatches();
    void showChoice();
    /// Null for the chosen one.
    void describe(const PaletteEntry* entry);
    void choose(const PaletteEntry& entry);
    bool isChosen(const PaletteEntry& entry) const;
    bool handleSearchKey(int key);
    void shareHeight();

    EditSession& m_session;
    QList<PaletteEntry> m_entries;
    const Game* m_game = nullptr;
    QLineEdit* m_search;
    /// These name and explain what a grid shows only as a picture.
    QLabel* m_caption;
    QLabel* m_help;
    QLabel* m_noMatch;
    PaletteView* m_view;
    ObjectList* m_objects;
};

} // namespace lc
