#pragma once

#include "core/editing/document.h"

#include <functional>

class QMessageBox;

namespace lc {

class Banner;
class EditorPage;
class FileChooser;
class SettingsFile;

/// Decides which level lies in the editor, and sees that the one before it is never lost.
class DocumentController : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;

    DocumentController(Document& document, EditorPage& editor, Library& library, SettingsFile& memory,
                       FileChooser& files, Banner& banner);

    /// Opens the level that was open last time, or else a starter.
    void resume();
    /// Brings back what programs left unsaved in the folder: the newest to the editor, the others to the library.
    void recover(const QString& autosaveFolder);

    /// Offers the game of the level in the editor first.
    void askForNewLevel();
    void askForNewLevelOf(const QString& gameId);
    void openStored(const QString& levelId);
    /// `path` is empty for a level that came from no file. Only plain level JSON is saved back to its file.
    void openRead(const Level& level, const QString& path, bool isPlainLevel, const QStringList& warnings);

    /// Whether the library lacks the level as it is now.
    bool needsSaving() const { return m_document.isModified() || m_document.source().levelId.isEmpty(); }
    bool save();
    void askToSaveAs(const Step& then = {});
    /// Goes on at once if the open level is kept or can be without asking, and else when the person has decided.
    void whenSafe(const Step& then);

signals:
    void opened();

private:
    void take(const Draft& draft, bool isKept);
    void takeGenerated(const QString& title, const Level& level);
    Result<QString> store(const QString& path = {});
    bool report(const Result<QString>& saved);
    /// With Cancel, and Discard, which goes on to `then`.
    QMessageBox* makeQuestion(const Step& then, const QString& question, const QString& detail);
    void askAboutChanges(const Step& then);
    void askAboutFailure(const QString& message, const Step& then);
    void followLibrary();
    void keepStanding();

    Document& m_document;
    EditorPage& m_editor;
    Library& m_library;
    SettingsFile& m_memory;
    FileChooser& m_files;
    Banner& m_banner;
    /// The level as it was last opened or saved.
    Level m_kept;
};

} // namespace lc
