#pragma once

#include <QObject>

#include <functional>

class QFileDialog;

namespace lc {

class SettingsFile;

/// The window's file dialogs, which start where the last one ended, and its list of recent files.
class FileChooser : public QObject {
    Q_OBJECT

public:
    FileChooser(SettingsFile& memory, QWidget* window);

    /// A level's name as a file name that every system takes.
    static QString fileNameFor(const QString& name, const QString& extension);

    void askToOpen(const QString& title, const std::function<void(const QStringList&)>& chosen);
    /// `kind` names the format, and `name` is turned into the file name that is suggested.
    void askToSave(const QString& kind, const QString& name, const QString& extension,
                   const std::function<void(const QString&)>& chosen);

    /// Newest first.
    QStringList recentFiles() const;
    void noteRecent(const QString& path);
    void clearRecent();

private:
    void askToSaveAs(const QString& kind, const QString& fileName, const QString& extension,
                     const std::function<void(const QString&)>& chosen);
    QFileDialog* makeDialog(const QString& title, const std::function<void(const QStringList&)>& chosen);

    SettingsFile& m_memory;
    QWidget* m_window;
};

} // namespace lc
