#pragma once

#include "core/editing/object_editor.h"

#include <QWidget>

class QComboBox;
class QListView;

namespace lc {

/// The snap for free objects, and the list of those that the level has. The list takes no room while it is empty.
class ObjectList : public QWidget {
    Q_OBJECT

public:
    explicit ObjectList(ObjectEditor& objects, QWidget* parent = nullptr);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The keyboard is wanted on the board.
    void done();
    void objectChosen(int index);

private:
    void makeList();
    void makeSnap();

    ObjectEditor& m_objects;
    QComboBox* m_snap;
    QListView* m_list;
};

} // namespace lc
