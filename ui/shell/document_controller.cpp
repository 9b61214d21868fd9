#include "ui/shell/document_controller.h"

#include "core/files/settings_file.h"
#include "core/games/games.h"
#include "core/library/library.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/editor_page.h"
#include "ui/editor/new_level_dialog.h"
#include "ui/library/common/captions.h"
#include "ui/shell/file_chooser.h"
#include "ui/widgets/banner.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace lc {
namespace {

constexpr auto lastLevelKey = "editor/level";

/// Where the settings note which of the library's levels a file was saved as.
QString linkKey(const QString& path) {
    return "links/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// The id of the player's own level with that name and board, if there is one.
QString ownLevelLike(Library& library, const Level& level) {
    const QString hash = revisionHash(level);
    const qint64 player = library.profiles().current().valueOr({}).id;
    for (const LevelEntry& entry : library.levels().list().valueOr({})) {
        if (entry.origin == Origin::Own && entry.authorId == player && entry.revision == hash &&
            entry.name == level.name)
            return entry.id;
    }
    return {};
}

QPushButton* addAnswer(QMessageBox* box, const QString& text, QMessageBox::ButtonRole role,
                       const DocumentController::Step& act) {
    QPushButton* button = box->addButton(text, role);
    QObject::connect(box, &QDialog::finished, box, [box, button, act] {
        if (box->clickedButton() == button)
            act();
    });
    return button;
}

} // namespace

DocumentController::DocumentController(Document& document, EditorPage& editor, Library& library, SettingsFile& memory,
                                       FileChooser& files, Banner& banner)
    : m_document(document), m_editor(editor), m_library(library), m_memory(memory), m_files(files), m_banner(banner) {
    // Queued, since a save of our own changes the library before the document knows the new version.
    connect(&library, &Library::changed, this, &DocumentController::followLibrary, Qt::QueuedConnection);
    connect(&editor.solver(), &LiveSolver::updated, this, &DocumentController::keepStanding);
    connect(&editor.commands(), &EditorActions::generated, this, &DocumentController::takeGenerated);
    connect(&document.model(), &LevelModel::playChanged, this, [this] {
        // Advice is about the board as it was.
        if (m_banner.tone() == Banner::Note || m_banner.tone() == Banner::Warning)
            m_banner.dismiss();
    });
    connect(&document, &Document::autosaveFailed, this,
            [this](const QString& message) { m_banner.say(Banner::Bad, tr("Autosave failed. %1").arg(message)); });
    connect(&document.model(), &LevelModel::refused, this,
            [this](const QString& message) { m_banner.say(Banner::Warning, message); });
}

void DocumentController::take(const Draft& draft, bool isKept) {
    m_kept = draft.level;
    if (isKept)
        m_document.open(draft);
    else if (const Status kept = m_document.openUnsaved(draft); !kept)
        emit m_document.autosaveFailed(kept.message());
    if (const auto proof = m_library.revisions().find(revisionHash(draft.level)).valueOr({}).proof)
        m_editor.solver().setProof(proof);
    if (!draft.source.levelId.isEmpty())
        m_memory.setValue(lastLevelKey, draft.source.levelId);
}

void DocumentController::takeGenerated(const QString& title, const Level& level) {
    const Step branch = [this, title, level] { m_document.branchOff(title, level); };
    // A board that is rolled again at once was not wanted.
    if (m_document.isFreshBranch())
        branch();
    else
        whenSafe(branch);
}

void DocumentController::resume() {
    const Result<StoredLevel> last = m_library.levels().load(m_memory.value(lastLevelKey).toString());
    if (last && !last->entry.isDeleted) {
        take({last->level, {last->entry.id, last->entry.version}}, true);
    } else if (Result<Level> starter = defaultGame().generator->generate({.kind = "starter", .seed = 1})) {
        starter->name = tr("My Level");
        take({*starter}, true);
    }
}

void DocumentController::recover(const QString& autosaveFolder) {
    QStringList news;
    for (const RecoveryFile& orphan : Autosave::orphansIn(autosaveFolder)) {
        const Result<Draft> draft = orphan.read();
        if (!draft) {
            news.append(tr("An autosave could not be read, and is kept as “%1”. %2")
                            .arg(QDir::toNativeSeparators(orphan.setAside()), draft.message()));
        } else if (!m_document.isModified()) {
            if (m_document.openUnsaved(*draft))
                orphan.remove();
            news.prepend(tr("Your unsaved work on “%1” is back.").arg(captions::levelName(draft->level.name)));
            emit opened();
        } else if (!m_library.isInMemory() && m_library.levels().save(draft->level)) {
            orphan.remove();
            news.append(tr("Unsaved work on “%1” is now in your library.").arg(captions::levelName(draft->level.name)));
        }
    }
    if (!news.isEmpty())
        m_banner.say(Banner::Note, news.join(' '));
}

void DocumentController::askForNewLevel() {
    askForNewLevelOf(m_document.level().mode);
}

void DocumentController::askForNewLevelOf(const QString& gameId) {
    const Game* game = findLevelGame(gameId);
    auto* dialog = new NewLevelDialog(game ? *game : defaultGame(), m_editor.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        whenSafe([this, level = dialog->level()] {
            take({level}, true);
            emit opened();
        });
    });
    dialog->open();
}

void DocumentController::openStored(const QString& levelId) {
    if (levelId == m_document.source().levelId) {
        emit opened();
        return;
    }
    whenSafe([this, levelId] {
        const Result<StoredLevel> stored = m_library.levels().load(levelId);
        if (!stored) {
            m_banner.say(Banner::Warning, stored.message());
            return;
        }
        take({stored->level, {levelId, stored->entry.version}}, true);
        emit opened();
    });
}

void DocumentController::openRead(const Level& level, const QString& path, bool isPlainLevel,
                                  const QStringList& warnings) {
    Source source = isPlainLevel && !path.isEmpty() ? Document::sourceOfFile(path) : Source();
    whenSafe([this, level, source, path, warnings]() mutable {
        // A file that still equals the level it was saved as is that level, not one more copy. So is its code.
        const Result<StoredLevel> twin = m_library.levels().load(
            path.isEmpty() ? ownLevelLike(m_library, level) : m_memory.value(linkKey(source.filePath)).toString());
        if (twin && !twin->entry.isDeleted && twin->level == level) {
            source.levelId = twin->entry.id;
            source.version = twin->entry.version;
        }
        take({level, source}, !path.isEmpty() || !source.levelId.isEmpty());
        emit opened();
        if (!warnings.isEmpty())
            m_banner.say(Banner::Warning, warnings.join(' '));
    });
}

Result<QString> DocumentController::store(const QString& path) {
    m_editor.bench().release();
    Result<QString> saved = path.isEmpty() ? m_document.save() : m_document.saveAs(path);
    if (saved)
        m_kept = m_document.level();
    const Source& source = m_document.source();
    if (!source.levelId.isEmpty() && !m_library.isInMemory()) {
        m_memory.setValue(lastLevelKey, source.levelId);
        if (!source.filePath.isEmpty())
            m_memory.setValue(linkKey(source.filePath), source.levelId);
    }
    keepStanding();
    return saved;
}

bool DocumentController::report(const Result<QString>& saved) {
    if (!saved) {
        m_banner.say(Banner::Bad, saved.message());
        m_banner.offer(tr("Save As…"), [this] { askToSaveAs(); });
    } else if (!saved->isEmpty()) {
        m_banner.say(Banner::Note, *saved);
    } else if (m_banner.tone() == Banner::Bad && !m_library.isInMemory()) {
        m_banner.dismiss();
    }
    return static_cast<bool>(saved);
}

bool DocumentController::save() {
    return report(store());
}

void DocumentController::askToSaveAs(const Step& then) {
    m_files.askToSave(tr("Level JSON"), m_document.level().name, "json", [this, then](const QString& path) {
        if (!report(store(path)))
            return;
        m_files.noteRecent(path);
        if (then)
            then();
    });
}

void DocumentController::whenSafe(const Step& then) {
    m_editor.bench().release();
    if (!m_document.isModified()) {
        then();
    } else if (m_document.source() != Source()) {
        askAboutChanges(then);
    } else if (const Result<QString> saved = store(); !saved) {
        askAboutFailure(saved.message(), then);
    } else {
        // A level that was never saved overwrites nothing, so there is nothing to ask.
        const QString name = captions::levelName(m_document.level().name);
        then();
        if (m_banner.text().isEmpty())
            m_banner.say(Banner::Good, tr("“%1”, which was open before, is kept in your library.").arg(name));
    }
}

QMessageBox* DocumentController::makeQuestion(const Step& then, const QString& question, const QString& detail) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, QCoreApplication::applicationName(), question + "\n\n" + detail,
                                QMessageBox::Cancel, m_editor.window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    addAnswer(box, tr("&Discard Changes"), QMessageBox::DestructiveRole, [this, then] {
        m_document.discardChanges();
        then();
    });
    return box;
}

void DocumentController::askAboutChanges(const Step& then) {
    QMessageBox* box =
        makeQuestion(then, tr("Save your changes to “%1”?").arg(captions::levelName(m_document.level().name)),
                     tr("Without saving, the level stays as it was last saved."));
    QPushButton* yes = addAnswer(box, tr("&Save"), QMessageBox::AcceptRole, [this, then] {
        const Result<QString> saved = store();
        if (!saved) {
            askAboutFailure(saved.message(), then);
            return;
        }
        then();
        report(saved);
    });
    yes->setProperty("primary", true);
    box->setDefaultButton(yes);
    box->open();
}

void DocumentController::askAboutFailure(const QString& message, const Step& then) {
    QMessageBox* box =
        makeQuestion(then, tr("“%1” could not be saved.").arg(captions::levelName(m_document.level().name)), message);
    addAnswer(box, tr("&Keep for the Next Start"), QMessageBox::ActionRole, [this, then] {
        if (const Status kept = m_document.keepForNextStart(); !kept)
            report(kept.error());
        else
            then();
    });
    box->setDefaultButton(
        addAnswer(box, tr("Save &As…"), QMessageBox::AcceptRole, [this, then] { askToSaveAs(then); }));
    box->open();
}

void DocumentController::followLibrary() {
    Source source = m_document.source();
    if (source.levelId.isEmpty())
        return;
    const Result<LevelEntry> entry = m_library.levels().entry(source.levelId);
    if (!entry || entry->isDeleted || entry->version == source.version)
        return;
    const Result<StoredLevel> stored = m_library.levels().load(source.levelId);
    if (!stored)
        return;
    source.version = stored->entry.version;
    Level renamed = m_kept;
    renamed.name = stored->level.name;
    if (!m_document.isModified()) {
        take({stored->level, source}, true);
    } else if (stored->level == renamed && m_document.level().name == m_kept.name) {
        m_kept = renamed;
        m_document.followRename(renamed.name, source.version);
    }
}

void DocumentController::keepStanding() {
    const LiveSolver& solver = m_editor.solver();
    if (m_document.isModified() || m_document.source().levelId.isEmpty() || !solver.isCurrent() ||
        solver.analysis().stage == Analysis::Deciding)
        return;
    const Validation& validation = solver.analysis().validation;
    const QString hash = revisionHash(m_document.level());
    const Standing known = m_library.revisions().find(hash).valueOr({}).standing;
    // If this fails, the library works the standing out itself when it is needed.
    if (known == Standing::Unknown || (known == Standing::Draft && validation.isValid()))
        std::ignore = m_library.revisions().setValidation(hash, validation);
}

} // namespace lc
