#include "core/editing/document.h"

#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "core/library/library.h"

#include <QCryptographicHash>
#include <QDir>

namespace lc {
namespace {

/// Counted from the first change, not the last, so that steady painting cannot put it off.
constexpr int autosaveDelayMs = 700;

QString freePathBeside(const QString& path) {
    const QFileInfo file(path);
    for (int number = 2;; ++number) {
        QString other =
            file.dir().filePath(QString("%1 (%2).json").arg(file.completeBaseName(), QString::number(number)));
        if (!QFileInfo::exists(other))
            return other;
    }
}

class SwapSource final : public QUndoCommand {
public:
    explicit SwapSource(Source& source) : m_source(source) {}

    void redo() override { std::swap(m_source, m_other); }
    void undo() override { redo(); }

private:
    Source& m_source;
    Source m_other;
};

} // namespace

Document::Document(Library& library, const QString& autosaveFolder, QObject* parent)
    : QObject(parent), m_library(library),
      m_model(defaultGame().blankLevel(Difficulty::Medium, defaultGame().schema->usualSize(Difficulty::Medium))),
      m_autosave(autosaveFolder) {
    m_autosaveDelay.setSingleShot(true);
    m_autosaveDelay.setInterval(autosaveDelayMs);
    connect(&m_autosaveDelay, &QTimer::timeout, this, [this] {
        if (isModified())
            m_autosave.keep({level(), m_source});
    });
    connect(&m_model.undoStack(), &QUndoStack::indexChanged, &m_autosaveDelay, [this] { followChanges(); });
    connect(&m_model.undoStack(), &QUndoStack::cleanChanged, &m_autosaveDelay, [this] { followChanges(); });
    connect(&m_autosave, &Autosave::failed, this, &Document::autosaveFailed);
}

Source Document::sourceOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool read = file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {.filePath = QFileInfo(path).absoluteFilePath(),
            .fileHash = read ? QString::fromLatin1(hash.result().toHex()) : QString()};
}

void Document::followChanges() {
    if (!isModified())
        m_autosave.discard();
    else if (!m_autosaveDelay.isActive())
        m_autosaveDelay.start();
    emit stateChanged();
}

void Document::open(const Draft& draft) {
    m_source = draft.source;
    m_model.load(draft.level);
    followChanges();
}

Status Document::openUnsaved(const Draft& draft) {
    open(draft);
    m_model.undoStack().resetClean();
    return m_autosave.keepNow(draft);
}

void Document::branchOff(const QString& title, const Level& level) {
    QUndoStack& history = m_model.undoStack();
    history.beginMacro(title);
    history.push(new SwapSource(m_source));
    m_model.replace(title, level);
    history.endMacro();
}

bool Document::isFreshBranch() const {
    const QUndoStack& history = m_model.undoStack();
    const QUndoCommand* last = history.command(history.index() - 1);
    return last != nullptr && dynamic_cast<const SwapSource*>(last->child(0)) != nullptr;
}

void Document::followRename(const QString& name, qint64 version) {
    m_source.version = version;
    Level renamed = level();
    renamed.name = name;
    m_model.replace(tr("Change the name"), renamed);
}

Result<QString> Document::saveToFile() {
    QString note;
    QString path = m_source.filePath;
    if (const QString now = sourceOfFile(path).fileHash; !now.isEmpty() && now != m_source.fileHash) {
        path = freePathBeside(path);
        note = tr("“%1” was changed by another program, so it is left as it is. Yours is saved as “%2”.")
                   .arg(QFileInfo(m_source.filePath).fileName(), QFileInfo(path).fileName());
    }
    if (const Status written = saveBytes(path, levelJson(level())); !written)
        return written.error();
    m_source.filePath = path;
    m_source.fileHash = sourceOfFile(path).fileHash;
    return note;
}

Result<QString> Document::save() {
    // Each place is tried whatever becomes of the other.
    const Result<SavedLevel> stored = m_library.levels().save(level(), m_source.levelId, m_source.version);
    if (stored) {
        m_source.levelId = stored->id;
        m_source.version = stored->version;
    }
    const bool hasFile = !m_source.filePath.isEmpty();
    // A file that says the same already keeps its own layout.
    const bool isUpToDate = hasFile && !isModified() && sourceOfFile(m_source.filePath).fileHash == m_source.fileHash;
    const Result<QString> filed = hasFile && !isUpToDate ? saveToFile() : QString();
    emit stateChanged();
    if (!stored)
        return Error{hasFile && filed ? tr("Saved to its file, but not to the library. %1").arg(stored.message())
                                      : stored.message()};
    if (m_library.isInMemory() && !(hasFile && filed))
        return Error{
            tr("The library could not be opened, so it keeps nothing. Use Save As to keep the level in a file.")};
    if (!filed)
        return Error{tr("Saved to the library, but not to its file. %1").arg(filed.message())};
    m_model.undoStack().setClean();
    return (stored->note + ' ' + *filed).trimmed();
}

Result<QString> Document::saveAs(const QString& path) {
    if (const Status written = saveBytes(path, levelJson(level())); !written)
        return written.error();
    const Source file = sourceOfFile(path);
    m_source.filePath = file.filePath;
    m_source.fileHash = file.fileHash;
    return save();
}

void Document::discardChanges() {
    m_model.undoStack().setClean();
}

Status Document::keepForNextStart() {
    if (Status kept = m_autosave.keepNow({level(), m_source}); !kept)
        return kept;
    m_autosave.abandon();
    discardChanges();
    return {};
}

} // namespace lc
