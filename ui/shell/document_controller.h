#pragma once

#include "core/editing/document.h"
#include "ui/widgets/banner.h"

namespace lc {

class EditorPage;
class SaveController;
class SettingsFile;

/// Decides which levels are open in the editor. A tab is closed only once the SaveController finds that safe.
class DocumentController : public QObject {
    Q_OBJECT

public:
    DocumentController(Document& document, EditorPage& editor, Library& library, SettingsFile& settings,
                       SaveController& saving, Banner& banner);

    /// Opens the library's levels that were open last time, or else a starter.
    void resume();
    /// Brings back what programs left unsaved: each in a tab, and in the library if there are too many.
    void recover();

    /// Offers the game of the level in the editor first.
    void askForNewLevel();
    void askForNewLevelOf(const QString& gameId);
    void openStored(const QString& levelId) { openStoredWithNote(levelId, {}); }
    /// The note is shown once the level is open.
    void openStoredWithNote(const QString& levelId, const QString& note);
    /// `path` is empty for a level that came from no file. Only plain level JSON is saved back to its file.
    void openRead(const Level& level, const QString& path, bool isPlainLevel, const QStringList& warnings);
    void closeTab(int index);
    /// Shows each tab that has unsaved changes in turn, and goes on once the person has decided about them all.
    void whenAllSafe(const std::function<void()>& then, const QList<TabState>& decided = {});
    bool areAllSafe();

signals:
    void opened();
    /// Unsaved work is in the editor again, unasked.
    void recovered();

private:
    void followOpened();
    void openStarter();
    void reopen(const QList<StoredLevel>& levels, const QString& currentId);
    /// The first tab that passes the test, or -1.
    int tabWhere(const std::function<bool(const TabState&)>& test) const;
    bool holdsOnlyStarter() const;
    /// Goes on with a tab that is free: a new one, or past the limit the current one once that is safe.
    void inFreeTab(const std::function<void()>& then);
    void rememberTabs();
    void takeGenerated(const QString& title, const Level& level);
    void takeRecoveryFiles(const QList<RecoveryFile>& files);
    void moveToLibrary(const RecoveryFile& file);
    void addRecoveryNote(const QString& note);
    void showRecoveryNotes();
    void rememberSource(const LevelSource& source);
    void storeValidation();

    Document& m_document;
    EditorPage& m_editor;
    Library& m_library;
    SettingsFile& m_settings;
    SaveController& m_saving;
    Banner& m_banner;
    /// Something else than unsaved work that came back.
    bool m_hasOpened = false;
    /// The only tab holds the level that the program began with, which nobody asked for.
    bool m_isStarter = true;
    QStringList m_recoveryNotes;
    Banner::Tone m_recoveryTone = Banner::Note;
};

} // namespace lc
