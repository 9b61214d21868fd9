#pragma once

#include <QObject>
#include <QStringList>

#include <functional>

class QFileDialog;

namespace lc {

class SettingsFile;

/// The window's file dialogs, which start where the last one ended, and its list of recent files.
class FileChooser : public QObject {
    Q_OBJECT

public:
    struct FileType {
        QString title;
        /// Without the dot. A file is saved with the first, unless its name has another of them.
        QStringList extensions;
    };
    using PathChosen = std::function<void(const QString&)>;

    FileChooser(SettingsFile& settings, QWidget* window);

    /// That of the widget's window. A window that has none is given one, which remembers nothing.
    static FileChooser& of(const QWidget& widget);

    /// A level's name as a file name that every system takes.
    static QString fileNameFor(const QString& name, const QString& extension);

    /// For levels, packs and replays.
    void askToOpen(const QString& title, const std::function<void(const QStringList&)>& chosen);
    void askToOpenOne(const QString& title, const FileType& type, const PathChosen& chosen);
    /// `kind` names the format, and `name` is turned into the file name that is suggested.
    void askToSave(const QString& kind, const QString& name, const QString& extension, const PathChosen& chosen);
    /// The path has the type's extension, and if a file is there, the person has agreed to replace it.
    void askToSave(const QString& title, const FileType& type, const QString& name, const PathChosen& chosen);

    /// Newest first.
    QStringList recentFiles() const;
    void noteRecent(const QString& path);
    void forgetRecent(const QString& path);
    void clearRecent();

private:
    explicit FileChooser(QWidget* window);

    void askToReplace(const QString& path, const PathChosen& chosen);
    void remember(const QString& key, const QVariant& value);
    QFileDialog* makeDialog(const QString& title, const std::function<void(const QStringList&)>& chosen);

    SettingsFile* m_settings = nullptr;
    QWidget* m_window;
};

} // namespace lc
