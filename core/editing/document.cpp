#include "core/editing/document.h"

#include "core/games/games.h"
#include "core/library/library.h"

/// Opening and autosaving. The rest of the class is in the other document_*.cpp.
namespace lc {
namespace {

/// Counted from the first change, not the last, so that steady painting cannot put it off.
constexpr int autosaveDelayMs = 700;
constexpr int autosaveRetryMs = 3000;

} // namespace

class Document::SwapCopies final : public QUndoCommand {
public:
    explicit SwapCopies(Document& document) : m_document(document) {}

    void redo() override { std::swap(m_document.m_copies, m_other); }
    void undo() override { redo(); }

private:
    Document& m_document;
    std::shared_ptr<StoredCopies> m_other = std::make_shared<StoredCopies>();
};

Document::Document(Library& library, const QString& autosaveFolder, QObject* parent)
    : QObject(parent), m_library(library),
      m_model(defaultGame().blankLevel(Difficulty::Medium, defaultGame().schema->usualSize(Difficulty::Medium))),
      m_autosaveFolder(autosaveFolder),
      m_autosave(std::make_shared<Autosave>(autosaveFolder)), m_tabs{{&m_model.undoStack(), m_autosave}} {
    m_copies->original = level();
    m_autosaveDelay.setSingleShot(true);
    connect(&m_autosaveDelay, &QTimer::timeout, this, &Document::writeAutosave);
    connect(&m_model.histories(), &QUndoGroup::indexChanged, this, &Document::followChanges);
    connect(&m_watcher, &FileWatcher::mayHaveChanged, this, &Document::checkFile);
    connect(&library, &Library::changed, this, &Document::checkLibrary);
}

Document::~Document() {
    // The stack signals as it is destroyed.
    m_model.histories().disconnect(this);
}

void Document::followChanges() {
    if (m_checkedCopies != m_copies.get())
        checkCopies();
    m_state = m_copies->stateOf(level());
    if (!isModified())
        discardAutosave();
    else if (!m_autosaveDelay.isActive())
        m_autosaveDelay.start(autosaveDelayMs);
    emit stateChanged();
}

void Document::writeAutosave() {
    // On a slow disk, writes of old states would otherwise pile up ahead of the newest.
    if (std::exchange(m_isAutosaving, true)) {
        m_autosaveDelay.start(autosaveDelayMs);
        return;
    }
    m_autosave->keep({level(), source()}, [this](const Status& kept) {
        m_isAutosaving = false;
        if (!kept && isModified() && !m_autosaveDelay.isActive())
            m_autosaveDelay.start(autosaveRetryMs);
        if (std::exchange(m_hasAutosaveFailed, !kept) == !kept)
            return;
        if (kept)
            emit autosaveResumed();
        else
            emit autosaveFailed(kept.message());
    });
}

void Document::discardAutosave() {
    m_autosaveDelay.stop();
    m_autosave->discard();
    // The notice of a failure has gone with the changes, so the next failure must be told too.
    m_hasAutosaveFailed = false;
}

void Document::endAutosaveCall() {
    --m_autosaveCalls;
    if (!isBusy())
        emit idle();
}

void Document::keepForNextStart(const std::function<void(const Status&)>& done) {
    ++m_autosaveCalls;
    m_autosaveDelay.stop();
    m_autosave->keep({level(), source()}, [this, done, kept = level()](const Status& written) {
        if (written && kept != level()) {
            keepForNextStart(done);
        } else {
            if (written)
                m_autosave->abandon();
            else
                m_autosaveDelay.start(autosaveRetryMs);
            done(written);
        }
        endAutosaveCall();
    });
}

void Document::findRecoveryFiles(const std::function<void(const QList<RecoveryFile>&)>& done) {
    ++m_autosaveCalls;
    m_autosave->findRecoveryFiles([this, done](const QList<RecoveryFile>& files) {
        done(files);
        endAutosaveCall();
    });
}

void Document::load(const Level& level, StoredCopies copies) {
    m_copies = std::make_shared<StoredCopies>(std::move(copies));
    m_checkedCopies = nullptr;
    m_model.load(level);
    followChanges();
}

void Document::open(const DocumentSnapshot& draft) {
    StoredCopies copies{.source = draft.source};
    if (!draft.source.levelId.isEmpty()) {
        copies.inLibrary = draft.level;
        copies.isLibraryOnDisk = !m_library.isInMemory();
    }
    if (!draft.source.filePath.isEmpty())
        copies.inFile = draft.level;
    else if (!copies.isLibraryOnDisk)
        copies.original = draft.level;
    load(draft.level, copies);
}

void Document::openUnsaved(const DocumentSnapshot& draft) {
    load(draft.level, {.source = draft.source});
    m_autosaveDelay.stop();
    writeAutosave();
}

void Document::recover(const RecoveryFile& file) {
    load(file.draft->level, {.source = file.draft->source});
    m_autosaveDelay.stop();
    m_autosave->adopt(file);
}

void Document::branchOff(const QString& title, const Level& level) {
    QUndoStack& history = m_model.undoStack();
    history.beginMacro(title);
    history.push(new SwapCopies(*this));
    m_model.replace(title, level);
    history.endMacro();
}

bool Document::isFreshBranch() const {
    const QUndoStack& history = m_model.undoStack();
    const QUndoCommand* last = history.command(history.index() - 1);
    return last != nullptr && dynamic_cast<const SwapCopies*>(last->child(0)) != nullptr;
}

} // namespace lc
