#pragma once

#include "core/editing/file_watcher.h"
#include "core/editing/level_model.h"
#include "core/editing/stored_copies.h"

namespace lc {

class Library;
class LibraryStore;

struct SaveOptions {
    /// For Save As: the file that takes the place of the one that the level came from.
    QString newPath;
    /// The hash of another program's version of the file, which the person has chosen to overwrite.
    QString overwrites;
};

struct SaveResult {
    /// Good only if every place that was tried holds the level on the disk.
    Status status;
    /// For the user, when the level went to a new id in the library.
    QString note;
    /// Of the level that was saved, which may no longer be the open one.
    LevelSource source;
    bool isInFile = false;
    /// Set if the file was left alone for the sake of this.
    std::optional<FileVersion> otherVersion;
};

/// One of the levels that are open.
struct TabState {
    Level level;
    LevelSource source;
    bool isModified = false;

    bool operator==(const TabState&) const = default;
};

/// The level in the editor and the places where it is kept: the library, the file it came from, and an autosave for
/// as long as it differs from them. It follows what other programs do to them, and waits for none of them. Other
/// levels wait in tabs, each with its own history and autosave.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Library& library, const QString& autosaveFolder, QObject* parent = nullptr);
    ~Document() override;

    LevelModel& model() { return m_model; }
    const Level& level() const { return m_model.level(); }
    const LevelSource& source() const { return m_copies->source; }
    const SaveState& state() const { return m_state; }
    bool isModified() const { return m_state.isModified; }
    bool isSaving() const { return !m_saves.isEmpty(); }
    /// Whether a save, or the search for drafts, is under way. `idle` follows.
    bool isBusy() const { return isSaving() || m_autosaveCalls > 0; }

    QList<TabState> tabs() const;
    int currentTab() const { return m_currentTab; }
    /// Makes a new tab the current one, for a level that is opened next.
    void addTab();
    void showTab(int index);
    /// Drops the current tab, saved or not, unless it is the only one.
    void closeTab();

    /// Whatever was open in the current tab is dropped, saved or not. The level is as its source holds it, or can be
    /// had again.
    void open(const DocumentSnapshot& draft);
    /// The same for a level that is kept nowhere yet.
    void openUnsaved(const DocumentSnapshot& draft);
    /// `find` runs on the library's thread, and may name a level there. If that equals the one just opened, saving
    /// replaces it and makes no second copy.
    void linkToLibrary(const std::function<QString(LibraryStore&)>& find);
    /// Goes on with another level, which is saved apart from this one. Undo returns to this one and its source.
    void branchOff(const QString& title, const Level& level);
    /// Whether the level is just as `branchOff` made it.
    bool isFreshBranch() const;

    /// Stores the level as it is at this call, in the library and in its file. Where someone else has changed the
    /// library's copy, both are kept. Another program's version of the file is left alone.
    void save(const SaveOptions& options, const std::function<void(const SaveResult&)>& done);
    /// For when saving fails: the next start offers the level again.
    void keepForNextStart(const std::function<void(const Status&)>& done);
    /// For quitting without the changes, in any tab.
    void discardAutosaves();

    void findRecoveryFiles(const std::function<void(const QList<RecoveryFile>&)>& done);
    /// Opens its draft, as unsaved.
    void recover(const RecoveryFile& file);
    void removeRecoveryFile(const RecoveryFile& file) { m_autosave->remove(file); }

    /// Compares the file's bytes, which finds a change that left its size and times as they were.
    void checkFile();
    /// What another program has left in the file's place, until the person has decided about it.
    const std::optional<FileVersion>& otherFileVersion() const { return m_copies->otherFileVersion; }
    /// Takes up that version, if it can be read. Undo goes back.
    void reloadFile();

signals:
    /// The tabs, the name, the source, the state or whether it is being saved.
    void stateChanged();
    void idle();
    /// Once, until autosaving has worked again.
    void autosaveFailed(const QString& message);
    void autosaveResumed();
    /// There were no unsaved changes, so the other program's version has been taken up.
    void fileReloaded();
    /// See `otherFileVersion`.
    void fileChangedElsewhere();

private:
    struct Save;
    struct LibraryVersion;
    class SwapCopies;
    struct Tab {
        QUndoStack* history = nullptr;
        std::shared_ptr<Autosave> autosave;
        /// As they were when another tab was shown. Those of the current tab are the model's and `m_copies`.
        Level level;
        std::shared_ptr<StoredCopies> copies;
        bool needsAutosave = false;
    };

    void load(const Level& level, StoredCopies copies);
    void replaceLevel(const QString& title, const Level& level);
    void followChanges();
    void writeAutosave();
    void discardAutosave();
    void enterTab(int index);
    void autosaveOtherTabs();
    /// Only for a file that is gone, which makes its tab the last copy. A change is taken up when the tab is shown.
    void checkFilesOfOtherTabs();
    void endAutosaveCall();

    void startNextSave();
    void saveToLibrary(const std::shared_ptr<Save>& save);
    void saveToFile(const std::shared_ptr<Save>& save);
    void finishSave(Save& save);

    void checkCopies();
    void checkLibrary();
    void followLibrary(const LibraryVersion& version);
    void followFile(const FileVersion& version);

    Library& m_library;
    LevelModel m_model;
    /// Shared with the saves under way, which may end after another level has been opened.
    std::shared_ptr<StoredCopies> m_copies = std::make_shared<StoredCopies>();
    SaveState m_state;
    /// The first is under way once no link is awaited.
    QList<std::shared_ptr<Save>> m_saves;
    int m_awaitedLinks = 0;
    /// Rises whenever what was asked of the library or the file before is out of date.
    int m_generation = 0;
    /// The copies that were last checked, to notice when Undo brings others back.
    const StoredCopies* m_checkedCopies = nullptr;
    FileWatcher m_watcher;
    FileThread m_fileThread;

    QString m_autosaveFolder;
    /// That of the current tab.
    std::shared_ptr<Autosave> m_autosave;
    /// Those of closed tabs are used again, since destroying one waits for the disk.
    QList<std::shared_ptr<Autosave>> m_spareAutosaves;
    QList<Tab> m_tabs;
    int m_currentTab = 0;
    QTimer m_autosaveDelay;
    int m_autosaveCalls = 0;
    bool m_isAutosaving = false;
    bool m_hasAutosaveFailed = false;
};

} // namespace lc
