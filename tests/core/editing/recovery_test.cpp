#include "core/formats/reading.h"
#include "tests/core/editing/document_fixture.h"
#include "tests/support/file_faults.h"

#include <QLockFile>
#include <QProcess>
#include <QSignalSpy>

namespace lc::test {

/// Unsaved work outlasts its program, whatever else has gone wrong.
class RecoveryTest : public QObject {
    Q_OBJECT

    using Fixture = DocumentFixture;

    /// Gives the draft's path.
    static QString leaveDraft(Fixture& fixture) {
        fixture.document->openUnsaved({Fixture::sample(), {"some-id", 7}});
        fixture.restart();
        return fixture.draftsFolder() + '/' + fixture.drafts().at(0);
    }
    static int wallsIn(const Level& level) { return static_cast<int>(std::ranges::count(level.grid.tiles(), 1)); }
    static void startEditor(QProcess& process, const Fixture& fixture, int saves) {
        Level level = Fixture::sample();
        level.grid = Grid(QSize(200, 200));
        LC_VERIFY_OK(saveBytes(fixture.path(), levelJson(level)));
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(QCoreApplication::applicationDirPath() + "/editor_copy",
                      {fixture.folder(), fixture.path(), QString::number(saves)});
    }

private slots:
    void unsavedWorkIsOfferedOnlyOnceItsOwnerIsGone() {
        Fixture fixture;
        fixture.document->open({Fixture::sample(), {"some-id", 7}});
        fixture.paint({1, 1});
        const Level painted = fixture.document->level();
        QTRY_COMPARE_WITH_TIMEOUT(fixture.drafts().size(), 1, Fixture::timeoutMs);
        QVERIFY(fixture.recoveryFiles().isEmpty());
        fixture.restart();

        const QList<RecoveryFile> files = fixture.recoveryFiles();
        QCOMPARE(files.size(), 1);
        QVERIFY(files.first().draft->level == painted);
        QVERIFY((files.first().draft->source == LevelSource{"some-id", 7}));
        QVERIFY(fixture.recoveryFiles().isEmpty());
    }

    void savingOrUndoingRemovesTheAutosave() {
        const Fixture fixture;
        fixture.document->openUnsaved({Fixture::sample()});
        QTRY_COMPARE_WITH_TIMEOUT(fixture.drafts().size(), 1, Fixture::timeoutMs);
        LC_VERIFY_OK(fixture.save().status);
        QTRY_VERIFY_WITH_TIMEOUT(QDir(fixture.draftsFolder()).isEmpty(), Fixture::timeoutMs);
        fixture.paint({1, 1});
        QTRY_COMPARE_WITH_TIMEOUT(fixture.drafts().size(), 1, Fixture::timeoutMs);
        fixture.document->model().undoStack().undo();
        QTRY_COMPARE_WITH_TIMEOUT(fixture.drafts().size(), 0, Fixture::timeoutMs);
    }

    void whatTheLockFileSaysDoesNotHideADraft() {
        Fixture fixture;
        const QString draft = leaveDraft(fixture);
        for (const char* left : {"", "\xff\xfe rubbish", "1\nlevelcrafter\nthe-old-name\nabc\ndef\n"}) {
            LC_VERIFY_OK(saveBytes(draft + ".lock", left));
            QTRY_COMPARE(fixture.recoveryFiles().size(), 1);
        }
    }

    void aDraftOfTheReleaseComesBackOnceThatHasEnded() {
        const Fixture fixture;
        const QString draft = fixture.draftsFolder() + "/released.draft";
        QVERIFY(QDir().mkpath(fixture.draftsFolder()));
        LC_VERIFY_OK(saveCopy(dataPath("drafts/released.draft"), draft));
        QLockFile running(draft + ".lock");
        QVERIFY(running.tryLock(0));
        QVERIFY(fixture.recoveryFiles().isEmpty());
        running.unlock();
        const QList<RecoveryFile> files = fixture.recoveryFiles();
        QCOMPARE(files.size(), 1);
        LC_VERIFY_OK(files.first().draft);
        QCOMPARE(files.first().draft->level.name, "My Level");
        QCOMPARE(files.first().draft->source.version, 1);
    }

    void aDamagedDraftIsSetAsideOnce() {
        Fixture fixture;
        const QString draft = leaveDraft(fixture);
        LC_VERIFY_OK(saveBytes(draft, "rubbish"));
        const QList<RecoveryFile> files = fixture.recoveryFiles();
        QVERIFY(files.size() == 1 && !files.first().draft);
        QCOMPARE(contentsOf(files.first().path), "rubbish");
        QVERIFY(fixture.drafts().isEmpty());
    }

    void aVanishedFolderFailsTheSaveAndIsMadeAgainForTheDraft() {
        Fixture fixture;
        fixture.openFile();
        fixture.paint({1, 1});
        QTRY_COMPARE_WITH_TIMEOUT(fixture.drafts().size(), 1, Fixture::timeoutMs);
        QDir(fixture.filesFolder()).removeRecursively();
        QDir(fixture.draftsFolder()).removeRecursively();
        QVERIFY(fixture.save().status.message().startsWith("Saved to the library, but not to its file."));
        QVERIFY(fixture.document->isModified());
        QTRY_COMPARE_WITH_TIMEOUT(fixture.drafts().size(), 1, Fixture::timeoutMs);
        QVERIFY(fixture.recoveryFiles().isEmpty());
    }

    void aKilledProgramsWorkComesBack() {
        const Fixture fixture;
        QProcess editor;
        startEditor(editor, fixture, 2);
        const auto draftHasTheUnsavedCell = [&] {
            const QByteArray bytes = contentsOf(fixture.draftsFolder() + '/' + fixture.drafts().value(0));
            return wallsIn(readBytes(bytes.mid(bytes.indexOf('\n'))).valueOr({}).levels.value(0)) == 3;
        };
        QTRY_VERIFY_WITH_TIMEOUT(draftHasTheUnsavedCell(), Fixture::timeoutMs);
        QVERIFY(fixture.recoveryFiles().isEmpty());
        editor.kill();
        QVERIFY(editor.waitForFinished());
        fixture.document->recover(fixture.recoveryFiles().at(0));
        QCOMPARE(wallsIn(fixture.document->level()), 3);
        const SaveResult saved = fixture.save();
        QVERIFY(saved.status && saved.note.isEmpty());
        QVERIFY(Fixture::levelIn(fixture.path()) == fixture.document->level());
    }

    void aKillAmidSavesLeavesAllThatWasCalledSaved() {
        for (const int afterMs : {0, 3, 11, 29, 47}) {
            const Fixture fixture;
            QProcess editor;
            startEditor(editor, fixture, 30'000);
            QVERIFY(editor.waitForReadyRead(Fixture::timeoutMs));
            QThread::msleep(afterMs);
            editor.kill();
            QVERIFY(editor.waitForFinished());
            const int saved = static_cast<int>(editor.readAllStandardOutput().count('\n'));
            QVERIFY(saved > 0);
            QVERIFY(wallsIn(Fixture::levelIn(fixture.path()).value_or(Level())) >= saved);
        }
    }

#ifdef Q_OS_UNIX
    void aFullDiskLosesNeitherTheFileNorTheLastDraft() {
        Fixture fixture;
        fixture.openFile();
        fixture.paint({1, 1});
        QTRY_COMPARE_WITH_TIMEOUT(fixture.drafts().size(), 1, Fixture::timeoutMs);
        const QString draft = fixture.draftsFolder() + '/' + fixture.drafts().first();
        const QByteArray before = contentsOf(draft);
        QSignalSpy autosaveFailures(fixture.document.get(), &Document::autosaveFailed);
        Status saved;
        Status kept;
        {
            const FullDisk full;
            fixture.paint({2, 2});
            autosaveFailures.wait(Fixture::timeoutMs);
            saved = fixture.save().status;
            kept = fixture.keepForNextStart();
        }
        for (const QString& message : {autosaveFailures.value(0).value(0).toString(), saved.message(), kept.message()})
            QVERIFY2(message.contains(qt_error_string(EFBIG)), qPrintable(message));
        QVERIFY(fixture.document->isModified());
        QVERIFY(Fixture::levelIn(fixture.path()) == Fixture::sample());
        QCOMPARE(contentsOf(draft), before);
        // With room again, and no further edit.
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(draft).endsWith(levelJson(fixture.document->level())), Fixture::timeoutMs);
    }

    void aDraftIsRecoveredFromAFullFolderAndStaysThere() {
        Fixture fixture;
        const QByteArray before = contentsOf(leaveDraft(fixture));
        {
            const FullDisk full;
            for (const RecoveryFile& file : fixture.recoveryFiles())
                fixture.document->recover(file);
        }
        QVERIFY(fixture.document->level() == Fixture::sample() && fixture.document->isModified());
        fixture.restart();
        QCOMPARE(contentsOf(fixture.draftsFolder() + '/' + fixture.drafts().value(0)), before);
    }

    void aReadOnlyFolderGivesUpItsDraftAndRefusesANewOne() {
        Fixture fixture;
        leaveDraft(fixture);
        QFile::setPermissions(fixture.folder(),
                              QFile::permissions(fixture.folder()) | QFile::ExeGroup | QFile::ExeOther);
        const ReadOnlyFolder readOnly(fixture.draftsFolder());
        QCOMPARE(fixture.recoveryFiles().size(), 1);
        fixture.paint({1, 1});
        QVERIFY(fixture.keepForNextStart().message().endsWith(qt_error_string(EACCES)));
        QVERIFY(fixture.document->isModified());
    }
#endif
};

LC_TEST_SUITE(RecoveryTest)

} // namespace lc::test

#include "recovery_test.moc"
