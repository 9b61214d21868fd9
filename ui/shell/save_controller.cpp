#include "ui/shell/save_controller.h"

#include "ui/editor/editor_page.h"
#include "ui/library/common/captions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace lc {
namespace {

QPushButton* addAnswer(QMessageBox* box, const QString& text, QMessageBox::ButtonRole role,
                       const SaveController::Step& act) {
    QPushButton* button = box->addButton(text, role);
    QObject::connect(box, &QDialog::finished, box, [box, button, act] {
        if (box->clickedButton() == button)
            act();
    });
    return button;
}

} // namespace

SaveController::SaveController(Document& document, EditorPage& editor, FileChooser& files, Banner& banner)
    : m_document(document), m_editor(editor), m_files(files), m_banner(banner) {
    connect(&document, &Document::idle, this, &SaveController::goOnIfIdle);
    connect(&document, &Document::stateChanged, this, [this] {
        const bool isFileBack = m_problemKind == ProblemKind::OtherVersion && !m_document.otherFileVersion();
        if (!m_document.isModified() || isFileBack)
            dismissProblem();
    });
    // The buttons of a notice act on the open level.
    connect(&document.model(), &LevelModel::loaded, this, &SaveController::dismissProblem);
    connect(&document, &Document::autosaveFailed, this, [this](const QString& message) {
        // A question or a failed save that is on show matters more, and leads to the same remedy.
        if (m_problem.isEmpty() || m_banner.text() != m_problem) {
            sayProblem(ProblemKind::Autosave, tr("Autosave failed. %1").arg(message));
            m_banner.offer(tr("Save As…"), [this] { askToSaveAs(); });
        }
    });
    connect(&document, &Document::autosaveResumed, this, [this] {
        if (m_problemKind == ProblemKind::Autosave)
            dismissProblem();
    });
    connect(&document, &Document::fileChangedElsewhere, this, &SaveController::askAboutOtherVersion);
    connect(&document, &Document::fileReloaded, this, [this] {
        m_banner.sayInBackground(Banner::Good,
                                 tr("“%1” was changed by another program, and has been reloaded.").arg(fileName()));
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_document.checkFile();
    });
}

QString SaveController::levelName() const {
    return captions::levelName(m_document.level().name);
}

QString SaveController::fileName() const {
    return QFileInfo(m_document.source().filePath).fileName();
}

void SaveController::sayProblem(ProblemKind kind, const QString& text) {
    m_problemKind = kind;
    m_banner.say(Banner::Bad, m_problem = text);
}

void SaveController::dismissProblem() {
    if (!m_problem.isEmpty() && m_banner.text() == std::exchange(m_problem, {}))
        m_banner.dismiss();
}

bool SaveController::needsSaving() const {
    return m_document.isModified() || !m_document.state().isInLibrary;
}

void SaveController::store(const SaveOptions& options, const OnSaved& done) {
    m_editor.session().release();
    m_document.save(options, [this, options, done](const SaveResult& result) {
        if (!options.newPath.isEmpty() && result.isInFile)
            m_files.noteRecent(options.newPath);
        emit saved(result.source);
        done(result);
    });
}

void SaveController::report(const SaveResult& result) {
    if (result.otherVersion && m_document.otherFileVersion()) {
        askAboutOtherVersion();
    } else if (!result.status) {
        sayProblem(ProblemKind::Save, result.status.message());
        m_banner.offer(tr("Save As…"), [this] { askToSaveAs(); });
    } else if (!result.note.isEmpty()) {
        m_banner.say(Banner::Note, result.note);
    } else {
        dismissProblem();
    }
}

void SaveController::save(const OnSaved& then) {
    store({}, [this, then](const SaveResult& result) {
        if (then)
            then(result);
        // The person has gone on, perhaps into a game, so a mere note must go away by itself.
        if (then && result.status && !result.note.isEmpty())
            m_banner.say(Banner::Good, result.note);
        else
            report(result);
    });
}

void SaveController::askToSaveAs(const Step& then) {
    m_files.askToSave(tr("Level JSON"), m_document.level().name, "json", [this, then](const QString& path) {
        if (then)
            saveAndLeave({.newPath = path}, then);
        else
            store({.newPath = path}, std::bind_front(&SaveController::report, this));
    });
}

void SaveController::askAboutOtherVersion() {
    const FileVersion other = m_document.otherFileVersion().value_or(FileVersion());
    const auto overwrite = [this, hash = other.hash] {
        store({.overwrites = hash}, std::bind_front(&SaveController::report, this));
    };
    if (!other.exists()) {
        sayProblem(ProblemKind::OtherVersion,
                   tr("“%1” has been deleted or moved. The level is still here.").arg(fileName()));
        m_banner.offer(tr("Save It Again"), overwrite);
    } else if (!other.level) {
        sayProblem(
            ProblemKind::OtherVersion,
            tr("“%1” was changed by another program, and cannot be read. %2").arg(fileName(), other.level.message()));
        m_banner.offer(tr("Overwrite"), overwrite);
    } else {
        sayProblem(ProblemKind::OtherVersion,
                   tr("“%1” was changed by another program, and you have unsaved changes. Reload it, or overwrite it "
                      "with yours?")
                       .arg(fileName()));
        m_banner.offer(tr("Reload"), [this] {
            m_editor.session().release();
            m_document.reloadFile();
        });
        m_banner.offer(tr("Overwrite"), overwrite);
    }
    m_banner.offer(tr("Save As…"), [this] { askToSaveAs(); });
}

bool SaveController::isSafeToLeave() {
    m_editor.session().release();
    return !m_document.isBusy() && !m_document.isModified();
}

void SaveController::whenSafe(const Step& then) {
    m_waiting = {};
    if (isSafeToLeave()) {
        then();
    } else if (m_document.isBusy()) {
        m_waiting = [this, then] { whenSafe(then); };
    } else if (m_document.source() != LevelSource()) {
        askAboutChanges(then);
    } else {
        // A level that was never saved overwrites nothing, so there is nothing to ask.
        saveAndLeave({}, [this, then, name = levelName()] {
            const bool isKept = m_document.state().isInLibrary;
            then();
            if (isKept && m_banner.text().isEmpty())
                m_banner.say(Banner::Good, tr("“%1”, which was open before, is kept in your library.").arg(name));
        });
    }
}

void SaveController::goOnIfIdle() {
    if (const Step step = std::exchange(m_waiting, {}))
        step();
}

void SaveController::saveAndLeave(const SaveOptions& options, const Step& then) {
    const auto result = std::make_shared<SaveResult>();
    store(options, [this, result](const SaveResult& answer) { report(*result = answer); });
    m_waiting = [this, then, result, isSaveAs = !options.newPath.isEmpty(), level = m_document.level()] {
        m_editor.session().release();
        if (m_document.level() != level) {
            whenSafe(then);
        } else if (result->status || (isSaveAs && result->isInFile)) {
            // A file is the way out when the library fails, so it is enough.
            then();
            report(*result);
        } else {
            dismissProblem();
            askAboutFailure(*result, then);
        }
    };
}

QMessageBox* SaveController::makeQuestion(const Step& then, const QString& question, const QString& detail) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), question + "\n\n" + detail,
                                QMessageBox::Cancel, m_editor.window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    addAnswer(box, tr("&Discard Changes"), QMessageBox::DestructiveRole, [this, then] {
        dismissProblem();
        then();
    });
    return box;
}

void SaveController::askAboutChanges(const Step& then) {
    QMessageBox* box =
        makeQuestion(then, tr("Save your changes to “%1”?").arg(levelName()),
                     m_document.state().hasStoredVersion ? tr("Without saving, the level stays as it was last saved.")
                                                         : tr("Without saving, this work is lost."));
    QPushButton* yes = addAnswer(box, tr("&Save"), QMessageBox::AcceptRole, [this, then] { saveAndLeave({}, then); });
    yes->setProperty("primary", true);
    box->setDefaultButton(yes);
    box->open();
}

void SaveController::askAboutFailure(const SaveResult& result, const Step& then) {
    QMessageBox* box = makeQuestion(then, tr("“%1” could not be saved.").arg(levelName()), result.status.message());
    if (result.otherVersion) {
        addAnswer(box, tr("&Overwrite"), QMessageBox::DestructiveRole,
                  [this, then, hash = result.otherVersion->hash] { saveAndLeave({.overwrites = hash}, then); });
    } else {
        addAnswer(box, tr("&Try Again"), QMessageBox::ActionRole, [this, then] { saveAndLeave({}, then); });
    }
    addAnswer(box, tr("&Keep for the Next Start"), QMessageBox::ActionRole, [this, then] {
        m_document.keepForNextStart([this, then](const Status& kept) {
            if (kept)
                then();
            else
                askAboutFailure({.status = kept}, then);
        });
    });
    box->setDefaultButton(
        addAnswer(box, tr("Save &As…"), QMessageBox::AcceptRole, [this, then] { askToSaveAs(then); }));
    box->open();
}

} // namespace lc
