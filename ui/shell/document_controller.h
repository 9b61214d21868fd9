#pragma once

#include "core/editing/document.h"
#include "ui/widgets/banner.h"

namespace lc {

class EditorPage;
class SaveController;
class SettingsFile;

/// Decides which level is in the editor. The one before it is replaced only once the SaveController finds that safe.
class DocumentController : public QObject {
    Q_OBJECT

public:
    DocumentController(Document& document, EditorPage& editor, Library& library, SettingsFile& settings,
                       SaveController& saving, Banner& banner);

    /// Opens the level that was open last time, or else a starter, unless another is opened before the library answers.
    void resume();
    /// Brings back what programs left unsaved: the newest to the editor, the others to the library.
    void recover();

    /// Offers the game of the level in the editor first.
    void askForNewLevel();
    void askForNewLevelOf(const QString& gameId);
    void openStored(const QString& levelId) { openStoredWithNote(levelId, {}); }
    /// The note is shown once the level is open.
    void openStoredWithNote(const QString& levelId, const QString& note);
    /// `path` is empty for a level that came from no file. Only plain level JSON is saved back to its file.
    void openRead(const Level& level, const QString& path, bool isPlainLevel, const QStringList& warnings);

signals:
    void opened();
    /// Unsaved work is in the editor again, unasked.
    void recovered();

private:
    void followOpened();
    void openStarter();
    void takeGenerated(const QString& title, const Level& level);
    void takeRecoveryFiles(const QList<RecoveryFile>& files);
    void moveToLibrary(const RecoveryFile& file);
    void addRecoveryNote(const QString& note);
    void rememberSource(const LevelSource& source);
    void storeValidation();

    Document& m_document;
    EditorPage& m_editor;
    Library& m_library;
    SettingsFile& m_settings;
    SaveController& m_saving;
    Banner& m_banner;
    bool m_hasOpened = false;
    QStringList m_recoveryNotes;
    Banner::Tone m_recoveryTone = Banner::Note;
};

} // namespace lc
