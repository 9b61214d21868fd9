#include "ui/widgets/file_chooser.h"

#include "core/files/settings_file.h"
#include "core/formats/format.h"
#include "core/level/level.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace lc {
namespace {

constexpr int recentCount = 10;
/// At four bytes each, these still fit the 255 bytes that file systems allow.
constexpr int longestName = 56;
constexpr auto folderKey = "files/folder";
constexpr auto recentKey = "files/recent";

QString nameFilter(const FileChooser::FileType& type) {
    return type.title + " (*." + type.extensions.join(" *.") + ')';
}

} // namespace

FileChooser::FileChooser(QWidget* window) : QObject(window), m_window(window) {}

FileChooser::FileChooser(SettingsFile& settings, QWidget* window)
    : QObject(window), m_settings(&settings), m_window(window) {}

FileChooser& FileChooser::of(const QWidget& widget) {
    auto* chooser = widget.window()->findChild<FileChooser*>({}, Qt::FindDirectChildrenOnly);
    return chooser ? *chooser : *new FileChooser(widget.window());
}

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
    const QString last = m_settings ? m_settings->value(folderKey, usual).toString() : usual;
    auto* dialog = new QFileDialog(m_window, title, QFileInfo::exists(last) ? last : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, chosen] {
        const QStringList paths = dialog->selectedFiles();
        if (paths.isEmpty())
            return;
        remember(folderKey, QFileInfo(paths.first()).absolutePath());
        chosen(paths);
    });
    return dialog;
}

void FileChooser::askToOpen(const QString& title, const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = makeDialog(title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilters(
        {nameFilter({tr("Levels, packs and replays"), readableExtensions()}), tr("All files") + " (*)"});
    dialog->open();
}

void FileChooser::askToOpenOne(const QString& title, const FileType& type, const PathChosen& chosen) {
    QFileDialog* dialog = makeDialog(title, [chosen](const QStringList& paths) { chosen(paths.first()); });
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({nameFilter(type), tr("All files") + " (*)"});
    dialog->open();
}

void FileChooser::askToSave(const QString& kind, const QString& name, const QString& extension,
                            const PathChosen& chosen) {
    askToSave(kind, FileType{kind, {extension}}, name, chosen);
}

void FileChooser::askToSave(const QString& title, const FileType& type, const QString& name, const PathChosen& chosen) {
    const QString extension = type.extensions.first();
    // Qt's default suffix is of no use: it takes the end of “Lesson 1.2” for one, and after a system's own dialog it is
    // added when that has already asked about replacing another name.
    QFileDialog* dialog = makeDialog(title, [this, type, extension, chosen](const QStringList& paths) {
        const auto isEnding = [&](const QString& one) {
            return paths.first().endsWith('.' + one, Qt::CaseInsensitive);
        };
        const QString full = paths.first() + '.' + extension;
        if (std::ranges::any_of(type.extensions, isEnding))
            chosen(paths.first());
        else if (QFileInfo::exists(full))
            askToReplace(full, chosen);
        else
            chosen(full);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(nameFilter(type));
    dialog->selectFile(fileNameFor(name, extension));
    dialog->open();
}

void FileChooser::askToReplace(const QString& path, const PathChosen& chosen) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(),
                                tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()),
                                QMessageBox::Cancel, m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->addButton(tr("&Replace"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [path, chosen] { chosen(path); });
    box->open();
}

void FileChooser::remember(const QString& key, const QVariant& value) {
    if (m_settings)
        m_settings->setValue(key, value);
}

QStringList FileChooser::recentFiles() const {
    return m_settings ? m_settings->value(recentKey).toStringList() : QStringList();
}

void FileChooser::noteRecent(const QString& path) {
    QStringList paths = recentFiles();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    remember(recentKey, paths.mid(0, recentCount));
}

void FileChooser::forgetRecent(const QString& path) {
    QStringList paths = recentFiles();
    if (paths.removeAll(QFileInfo(path).absoluteFilePath()) > 0)
        remember(recentKey, paths.isEmpty() ? QVariant() : paths);
}

void FileChooser::clearRecent() {
    remember(recentKey, {});
}

} // namespace lc
