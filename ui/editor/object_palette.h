#pragma once

#include "core/editing/edit_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListView;
class QListWidget;

namespace lc {

/// The kinds of free object that the level can be given, the snap, and the list of those that it has.
class ObjectPalette : public QWidget {
    Q_OBJECT

public:
    explicit ObjectPalette(EditSession& bench, QWidget* parent = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The keyboard is wanted on the board.
    void done();
    /// From the list, and so perhaps out of view.
    void objectChosen(int index);

private:
    void makeKinds();
    void makeList();
    void makeSnap();
    void fillKinds();
    void fitKinds();
    void showKind();

    EditSession& m_bench;
    ObjectEditor& m_objects;
    QLabel* m_title;
    QListWidget* m_kinds;
    QComboBox* m_snap;
    QListView* m_list;
    QLabel* m_empty;
};

} // namespace lc
