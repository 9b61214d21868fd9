#include "ui/shell/file_chooser.h"

#include "core/files/settings_file.h"
#include "core/level/level.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace lc {
namespace {

constexpr int recentCount = 10;
/// At four bytes each, these still fit the 255 bytes that file systems allow.
constexpr int longestName = 56;
constexpr auto folderKey = "files/folder";
constexpr auto recentKey = "files/recent";

} // namespace

FileChooser::FileChooser(SettingsFile& memory, QWidget* window) : QObject(window), m_memory(memory), m_window(window) {}

QString FileChooser::fileNameFor(const QString& name, const QString& extension) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1f])");
    static const QRegularExpression ends(R"(^[.~ ]+|[. ]+$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString stem = leftCharacters(QString(name).replace(forbidden, " ").simplified(), longestName).remove(ends);
    if (stem.isEmpty() || stem.contains(device))
        stem = (tr("Level") + ' ' + stem).trimmed();
    return stem + '.' + extension;
}

QFileDialog* FileChooser::makeDialog(const QString& title, const std::function<void(const QStringList&)>& chosen) {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString last = m_memory.value(folderKey, usual).toString();
    auto* dialog = new QFileDialog(m_window, title, QFileInfo::exists(last) ? last : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, chosen] {
        const QStringList paths = dialog->selectedFiles();
        if (paths.isEmpty())
            return;
        m_memory.setValue(folderKey, QFileInfo(paths.first()).absolutePath());
        chosen(paths);
    });
    return dialog;
}

void FileChooser::askToOpen(const QString& title, const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = makeDialog(title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters({tr("Levels, packs and replays") +
                                " (*.json *.code *.webcode *.html *.htm *.tmj *.pack *.txt *.md *.js *.ts *.plan)",
                            tr("All files") + " (*)"});
    dialog->open();
}

void FileChooser::askToSave(const QString& kind, const QString& name, const QString& extension,
                            const std::function<void(const QString&)>& chosen) {
    askToSaveAs(kind, fileNameFor(name, extension), extension, chosen);
}

void FileChooser::askToSaveAs(const QString& kind, const QString& fileName, const QString& extension,
                              const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeDialog(kind, [this, kind, extension, chosen](const QStringList& paths) {
        // The dialog takes the end of “Lesson 1.2” for an extension, and has not asked about replacing the full name.
        const QString full = paths.first() + '.' + extension;
        if (paths.first().endsWith('.' + extension, Qt::CaseInsensitive))
            chosen(paths.first());
        else if (QFileInfo::exists(full))
            askToSaveAs(kind, full, extension, chosen);
        else
            chosen(full);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QString("%1 (*.%2)").arg(kind, extension));
    dialog->setDefaultSuffix(extension);
    dialog->selectFile(fileName);
    dialog->open();
}

QStringList FileChooser::recentFiles() const {
    return m_memory.value(recentKey).toStringList();
}

void FileChooser::noteRecent(const QString& path) {
    QStringList paths = recentFiles();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    m_memory.setValue(recentKey, paths.mid(0, recentCount));
}

void FileChooser::clearRecent() {
    m_memory.remove(recentKey);
}

} // namespace lc
