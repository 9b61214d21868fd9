#pragma once

#include "core/editing/document.h"

class QMessageBox;

namespace lc {

class Banner;
class EditorPage;
class FileChooser;

/// Saves the level in the editor and reports on it. Asks what only the person can decide: what becomes of unsaved
/// changes, of a failed save, and of a file that another program has changed.
class SaveController : public QObject {
    Q_OBJECT

public:
    using Step = std::function<void()>;
    using OnSaved = std::function<void(const SaveResult&)>;

    SaveController(Document& document, EditorPage& editor, FileChooser& files, Banner& banner);

    /// Whether the library or the file lacks the level as it is now.
    bool needsSaving() const;
    /// `then` comes before the notice, so that the notice is on whichever page it leads to.
    void save(const OnSaved& then = {});
    void askToSaveAs(const Step& then = {});

    /// Ends a stroke that is under way, and says whether `whenSafe` would go on at once.
    bool isSafeToLeave();
    /// Goes on when the open level is stored, or the person has decided to do without. A later call takes the place of
    /// one that still waits.
    void whenSafe(const Step& then);

signals:
    /// Also after a save that failed in part.
    void saved(const lc::LevelSource& source);

private:
    enum class ProblemKind { Save, Autosave, OtherVersion };

    void store(const SaveOptions& options, const OnSaved& done);
    void report(const SaveResult& result);
    void goOnIfIdle();
    /// Saves, then goes on unless the level has been edited meanwhile or the save fails.
    void saveAndLeave(const SaveOptions& options, const Step& then);
    /// With Cancel, and Discard, which goes on to `then`.
    QMessageBox* makeQuestion(const Step& then, const QString& question, const QString& detail);
    void askAboutChanges(const Step& then);
    void askAboutFailure(const SaveResult& result, const Step& then);
    void askAboutOtherVersion();
    void sayProblem(ProblemKind kind, const QString& text);
    void dismissProblem();
    QString levelName() const;
    QString fileName() const;

    Document& m_document;
    EditorPage& m_editor;
    FileChooser& m_files;
    Banner& m_banner;
    /// What waits for a save to end.
    Step m_waiting;
    /// Our last notice of a problem, which goes when the problem does.
    QString m_problem;
    ProblemKind m_problemKind = ProblemKind::Save;
};

} // namespace lc
