#include "tests/core/editing/document_fixture.h"
#include "tests/support/file_faults.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSignalSpy>

namespace lc::test {

/// When a level counts as saved, and what happens when others change its file.
class DocumentTest : public QObject {
    Q_OBJECT

    using Fixture = DocumentFixture;

    static void writeInPlace(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    /// Whether all that the document says of its level is so.
    static bool tellsTheTruth(const Fixture& fixture) {
        const Document& document = *fixture.document;
        const SaveState& state = document.state();
        const bool isStored = state.isInFile || state.isInLibrary || state.isDeletedFromLibrary;
        const bool hasFile = !document.source().filePath.isEmpty();
        return document.isSaving() ||
               ((!state.isInFile || Fixture::levelIn(document.source().filePath) == document.level()) &&
                (!state.isInLibrary || fixture.levelInLibrary() == document.level()) &&
                (state.isModified || (hasFile ? state.isInFile : isStored)));
    }

    static void actInTheEditor(Fixture& fixture, QRandomGenerator& random, int step) {
        Document& document = *fixture.document;
        const QString id = document.source().levelId;
        const int action = random.bounded(16);
        if (action < 3) {
            fixture.paint({random.bounded(1, 5), random.bounded(5)});
        } else if (action < 6) {
            document.model().undoStack().undo();
        } else if (action < 7) {
            document.model().undoStack().redo();
        } else if (action < 9) {
            fixture.save();
        } else if (action < 11) {
            document.save({}, [](const SaveResult& /*later*/) {});
        } else if (action < 12) {
            fixture.save({.newPath = fixture.path(QString(random.bounded(3) == 0 ? "gone/%1" : "%1").arg(step))});
        } else if (action < 13) {
            // What the window does after Discard Changes.
            document.branchOff("Generate", Fixture::withWall(Fixture::sample(), {5, random.bounded(4)}));
        } else if (action < 15) {
            fixture.settle();
            std::ignore = fixture.change([=](LibraryStore& store) {
                return action == 13 ? store.levels().rename(id, QString::number(step)) : store.levels().remove({id});
            });
        } else {
#ifdef Q_OS_UNIX
            const FullDisk full;
            fixture.save();
#endif
        }
    }

    static void actOnTheFile(Fixture& fixture, QRandomGenerator& random) {
        fixture.settle();
        Document& document = *fixture.document;
        const QString path = document.source().filePath;
        const int action = random.bounded(5);
        if (path.isEmpty())
            return;
        if (action == 0)
            QFile::remove(path);
        else if (action == 1)
            writeInPlace(path, "{");
        else if (action == 2)
            writeInPlace(path, levelJson(Fixture::withWall(Fixture::sample(), {0, random.bounded(1, 5)})));
        else if (action == 3)
            document.reloadFile();
        else
            fixture.save({.overwrites = document.otherFileVersion().value_or(FileVersion()).hash});
        document.checkFile();
    }

private slots:
    void savingWritesTheLibraryAndTheFileWithItsUnknownKeys() {
        const Fixture fixture;
        Level level = Fixture::sample();
        level.extras["mine"] = QJsonObject{{"a", 1}};
        fixture.openFile(level);
        QVERIFY(fixture.document->state().isInFile && !fixture.document->state().isInLibrary);
        fixture.paint({3, 2});
        QVERIFY(fixture.document->isModified());
        LC_VERIFY_OK(fixture.save().status);
        QVERIFY(!fixture.document->isModified() && fixture.document->state().isInLibrary);
        QVERIFY(Fixture::levelIn(fixture.path()) == Fixture::withWall(level, {3, 2}));
        QVERIFY(fixture.levelInLibrary() == Fixture::withWall(level, {3, 2}));
    }

    void aRenameInTheLibraryReachesTheFileWithTheNextSave() {
        Fixture fixture;
        fixture.openFile();
        const QString id = fixture.save().source.levelId;
        LC_VERIFY_OK(fixture.change([id](LibraryStore& store) { return store.levels().rename(id, "Renamed"); }));
        QCOMPARE(fixture.document->level().name, "Renamed");
        QVERIFY(fixture.document->isModified());
        QCOMPARE(fixture.save().source.levelId, id);
        QCOMPARE(Fixture::levelIn(fixture.path()).value_or(Level()).name, "Renamed");
    }

    void anEditDuringASaveStaysMarked() {
        const Fixture fixture;
        fixture.openFile();
        fixture.paint({1, 1});
        const Level saved = fixture.document->level();
        fixture.document->save({}, [](const SaveResult& /*later*/) {});
        fixture.paint({2, 2});
        fixture.settle();
        QVERIFY(fixture.document->isModified());
        QVERIFY(Fixture::levelIn(fixture.path()) == saved);
        fixture.document->model().undoStack().undo();
        QVERIFY(!fixture.document->isModified());
    }

    void aLibraryInMemoryIsNeverCalledSaved() {
        const Fixture fixture;
        LC_VERIFY_OK(saveBytes(LibraryStore::filePathIn(fixture.filesFolder()), QByteArray(5000, 'x')));
        Library memory;
        memory.open(fixture.filesFolder(), this, [](const Status& /*damaged*/) {});
        QTRY_VERIFY_WITH_TIMEOUT(memory.isInMemory(), Fixture::timeoutMs);
        Document document(memory, fixture.draftsFolder());
        QString message;
        document.save({}, [&](const SaveResult& result) { message = result.status.message(); });
        QTRY_VERIFY_WITH_TIMEOUT(!document.isBusy() && !memory.isBusy(), Fixture::timeoutMs);
        QVERIFY(message.contains("Save As"));
        QVERIFY(document.isModified() && !document.state().isInLibrary);
        document.open({document.level(), document.source()});
        QVERIFY(!document.state().isInLibrary);
    }

    void anUnchangedLevelFollowsItsFileHoweverThatIsWritten() {
        const Fixture fixture;
        fixture.openFile();
        LC_VERIFY_OK(fixture.save().status);
        const Document& document = *fixture.document;
        for (int way = 0; way < 4; ++way) {
            const Level theirs = Fixture::withWall(Fixture::sample(), {way + 1, 1});
            if (way == 2) {
                QVERIFY(QFile::remove(fixture.path()));
                QTRY_VERIFY_WITH_TIMEOUT(document.isModified(), Fixture::timeoutMs);
            }
            if (way == 1)
                LC_VERIFY_OK(saveBytes(fixture.path(), levelJson(theirs)));
            else
                writeInPlace(fixture.path(), levelJson(theirs));
            QTRY_VERIFY_WITH_TIMEOUT(document.level() == theirs, Fixture::timeoutMs);
            QVERIFY(!document.isModified() && document.state().isInFile && !document.state().isInLibrary);
        }
    }

#ifdef Q_OS_UNIX
    void aLinkIsFollowedWhereverItPoints() {
        const Fixture fixture;
        const Level second = Fixture::withWall(Fixture::sample(), {4, 0});
        LC_VERIFY_OK(saveBytes(fixture.path("first"), levelJson(Fixture::sample())));
        LC_VERIFY_OK(saveBytes(fixture.path("second"), levelJson(second)));
        QVERIFY(QFile::link(fixture.path("first"), fixture.path()));
        fixture.openFile();
        LC_VERIFY_OK(fixture.save().status);
        QVERIFY(QFile::remove(fixture.path()) && QFile::link(fixture.path("second"), fixture.path()));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.document->level() == second, Fixture::timeoutMs);
        fixture.paint({1, 1});
        LC_VERIFY_OK(fixture.save().status);
        QVERIFY(Fixture::levelIn(fixture.path("second")) == fixture.document->level());
        QVERIFY(Fixture::levelIn(fixture.path("first")) == Fixture::sample());
    }
#endif

    void aSaveLeavesAVersionThatNobodyHasSeen_data() {
        QTest::addColumn<QByteArray>("theirs");
        QTest::newRow("a level") << levelJson(Fixture::withWall(Fixture::sample(), {4, 0}));
        QTest::newRow("no level") << QByteArray("{\"half\": ");
        QTest::newRow("emptied") << QByteArray();
    }

    void aSaveLeavesAVersionThatNobodyHasSeen() {
        QFETCH(const QByteArray, theirs);
        const Fixture fixture;
        fixture.openFile();
        fixture.paint({1, 1});
        // With no turn of the event loop, so the watcher has not told of it.
        writeInPlace(fixture.path(), theirs);
        const SaveResult refused = fixture.save();
        QVERIFY(!refused.status && refused.otherVersion && fixture.document->isModified());
        QCOMPARE(contentsOf(fixture.path()), theirs);

        // Leave to overwrite one version is none to overwrite the next.
        writeInPlace(fixture.path(), theirs + ' ');
        const SaveResult again = fixture.save({.overwrites = refused.otherVersion.value_or(FileVersion()).hash});
        QCOMPARE(contentsOf(fixture.path()), theirs + ' ');
        LC_VERIFY_OK(fixture.save({.overwrites = again.otherVersion.value_or(FileVersion()).hash}).status);
        QVERIFY(Fixture::levelIn(fixture.path()) == fixture.document->level());
    }

    void aFileThatIsOnlyLaidOutAnewIsNoOtherVersion() {
        const Fixture fixture;
        fixture.openFile();
        fixture.paint({1, 1});
        writeInPlace(fixture.path(),
                     QJsonDocument::fromJson(contentsOf(fixture.path())).toJson(QJsonDocument::Compact));
        LC_VERIFY_OK(fixture.save().status);
    }

    void aFileThatChangedBetweenTwoStartsIsAskedAbout() {
        Fixture fixture;
        fixture.openFile();
        LC_VERIFY_OK(fixture.save().status);
        fixture.paint({1, 1});
        const Level ours = fixture.document->level();
        LC_VERIFY_OK(fixture.keepForNextStart());
        fixture.restart();
        const Level theirs = Fixture::withWall(Fixture::sample(), {4, 0});
        writeInPlace(fixture.path(), levelJson(theirs));

        QSignalSpy asked(fixture.document.get(), &Document::fileChangedElsewhere);
        fixture.document->recover(fixture.recoveryFiles().at(0));
        QVERIFY(asked.wait(Fixture::timeoutMs));
        QVERIFY(!fixture.save().status);
        QVERIFY(fixture.document->level() == ours && Fixture::levelIn(fixture.path()) == theirs);
        fixture.document->reloadFile();
        QVERIFY(fixture.document->level() == theirs && !fixture.document->isModified());
        fixture.document->model().undoStack().undo();
        QVERIFY(fixture.document->level() == ours && fixture.document->isModified());
    }

    void whatIsShownAsSavedIsStored() {
        int timesSaved = 0;
        for (quint32 seed = 1; seed <= 8; ++seed) {
            QRandomGenerator random(seed);
            Fixture fixture;
            if (seed <= 6)
                fixture.openFile();
            else
                fixture.document->openUnsaved({Fixture::sample()});
            // Another program's change takes a moment to be seen. Without one, the truth is due at once.
            const bool hasOtherProgram = seed % 2 == 0;
            for (int step = 0; step < 120; ++step) {
                if (hasOtherProgram && random.bounded(5) == 0)
                    actOnTheFile(fixture, random);
                else
                    actInTheEditor(fixture, random, step);
                QVERIFY2(tellsTheTruth(fixture) ||
                             (hasOtherProgram && QTest::qWaitFor([&] { return tellsTheTruth(fixture); }, 20'000)),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                timesSaved += int{!fixture.document->isSaving() && !fixture.document->isModified()};
            }
        }
        QVERIFY2(timesSaved > 100, qPrintable(QString::number(timesSaved)));
    }
};

LC_TEST_SUITE(DocumentTest)

} // namespace lc::test

#include "document_test.moc"
