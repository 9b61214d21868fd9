#pragma once

#include "ui/widgets/async_task.h"

#include <QObject>

class QAction;
class QMenu;

namespace lc {

class StudioWindow;

/// The window's commands, and their places in its menus, on its rail and on the editor's toolbar.
class Menus : public QObject {
    Q_OBJECT

public:
    /// Makes only what is in view: the menus' titles and the rail's buttons.
    explicit Menus(StudioWindow& window);

    /// Once the window has all its pages.
    void fill();

private:
    void makeRailCommands();
    void makeCommands();
    void fillFile(QMenu* menu);
    void fillRecent(QMenu* menu);
    void openRecent(const QString& path);
    void fillEdit(QMenu* menu);
    void fillLevel(QMenu* menu);
    void fillView(QMenu* menu);
    void fillHelp(QMenu* menu);
    void followPage();

    StudioWindow& m_window;
    QList<QMenu*> m_menus;
    QAction* m_new = nullptr;
    QAction* m_open = nullptr;
    QAction* m_save = nullptr;
    QAction* m_share = nullptr;
    QAction* m_test = nullptr;
    QAction* m_play = nullptr;
    QAction* m_leaderboards = nullptr;
    QAction* m_settings = nullptr;
    QAction* m_howToPlay = nullptr;
    /// Those that are about the level in the editor.
    QList<QAction*> m_editing;
    AsyncTask m_findingRecent;
};

} // namespace lc
