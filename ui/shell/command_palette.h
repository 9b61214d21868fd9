#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace lc {

/// Finds any command of the menus by a few of its letters, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Offers those that are enabled now.
    CommandPalette(const QMenuBar& menus, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString title;
        /// The menus on the way to it.
        QString place;
    };

    void collect(const QList<QAction*>& actions, const QStringList& path);
    void showMatches();
    void runCurrent();

    QList<Command> m_commands;
    QLineEdit* m_search;
    QTreeWidget* m_matches;
};

} // namespace lc
