#include "core/editing/document.h"
#include "core/editing/live_solver.h"
#include "core/files/saving.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "core/games/puzzle/rules/board.h"
#include "core/library/library.h"
#include "tests/support/drawn_level.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace lc {

class DocumentTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_library;
    const Level m_level = test::drawnLevel({"P...", "....", "...E"});

    QString drafts() const { return m_folder->filePath("черновики ü"); }
    QStringList draftFiles() const { return QDir(drafts()).entryList({"*.draft"}); }
    static void paintWall(Document& document, QPoint cell) { document.model().place("Wall", {{cell, puzzle::Wall}}); }

private slots:
    void init() {
        m_library = std::make_unique<Library>();
        m_folder = std::make_unique<QTemporaryDir>();
        LC_VERIFY_OK(m_library->open(m_folder->path()));
    }

    void savingWritesTheLibraryAndTheFileWithItsUnknownKeys() {
        const QString path = m_folder->filePath("уровень 1.json");
        Level level = m_level;
        level.extras["mine"] = QJsonObject{{"a", 1}};
        LC_VERIFY_OK(saveBytes(path, levelJson(level)));
        Document document(*m_library, drafts());
        document.open({readFile(path)->levels.first(), Document::sourceOfFile(path)});
        paintWall(document, {3, 2});
        QVERIFY(document.isModified());
        QCOMPARE(*document.save(), "");
        QVERIFY(!document.isModified());
        QVERIFY(readFile(path)->levels.first() == document.level());
        QVERIFY(document.level().extras == level.extras);
        QVERIFY(m_library->levels().load(document.source().levelId)->level.grid == document.level().grid);
    }

    void aFileChangedMeanwhileIsKeptBesideOurs() {
        const QString path = m_folder->filePath("a.json");
        Document document(*m_library, drafts());
        document.open({m_level});
        LC_VERIFY_OK(document.saveAs(path));
        LC_VERIFY_OK(saveBytes(path, "theirs"));
        paintWall(document, {1, 1});
        QVERIFY(document.save()->contains("a (2).json"));
        QCOMPARE(test::contentsOf(path), "theirs");
        QCOMPARE(test::contentsOf(m_folder->filePath("a (2).json")), levelJson(document.level()));
    }

    void aFailedSaveLeavesTheLevelModified() {
        Document document(*m_library, drafts());
        document.open({m_level, {.filePath = m_folder->filePath("gone/a.json")}});
        paintWall(document, {1, 1});
        QVERIFY(document.save().message().startsWith("Saved to the library, but not to its file."));
        QVERIFY(document.isModified());

        Library memory;
        LC_VERIFY_OK(memory.openInMemory());
        Document homeless(memory, drafts());
        paintWall(homeless, {1, 1});
        QVERIFY(homeless.save().message().contains("Save As"));
        QVERIFY(homeless.isModified());
    }

    void unsavedWorkIsOfferedOnlyOnceItsOwnerIsGone() {
        auto document = std::make_unique<Document>(*m_library, drafts());
        document->open({m_level, {"some-id", 7}});
        paintWall(*document, {1, 1});
        const Level painted = document->level();
        QTRY_COMPARE(draftFiles().size(), 1);
        QVERIFY(Autosave::orphansIn(drafts()).isEmpty());
        document.reset();

        const QList<RecoveryFile> orphans = Autosave::orphansIn(drafts());
        QCOMPARE(orphans.size(), 1);
        QVERIFY(orphans.first().read()->level == painted);
        QVERIFY((orphans.first().read()->source == Source{"some-id", 7}));
        QVERIFY(Autosave::orphansIn(drafts()).isEmpty());
    }

    void savingOrUndoingRemovesTheAutosave() {
        Document document(*m_library, drafts());
        LC_VERIFY_OK(document.openUnsaved({m_level}));
        QCOMPARE(draftFiles().size(), 1);
        LC_VERIFY_OK(document.save());
        QCOMPARE(draftFiles().size(), 0);
        paintWall(document, {1, 1});
        QTRY_COMPARE(draftFiles().size(), 1);
        document.model().undoStack().undo();
        QCOMPARE(draftFiles().size(), 0);
    }

    void theSolverNeverTellsOfAnOlderBoard() {
        LevelModel model(m_level);
        const LiveSolver solver(model);
        QList<Verdict> told;
        connect(&solver, &LiveSolver::updated, this,
                [&] { told.append(solver.analysis().validation.solution.verdict); });
        for (int y = 0; y < 3; ++y) {
            // Long enough for the answer about the open board to be on its way.
            QThread::msleep(20);
            model.place("Wall", {{{1, y}, puzzle::Wall}});
        }
        QTRY_COMPARE(solver.analysis().stage, Analysis::Finished);
        QVERIFY(!told.contains(Verdict::Winnable));
        QCOMPARE(solver.analysis().validation.problems.first().code, "unwinnable");
        QVERIFY(solver.analysis().unreachable.cells.contains(QPoint(2, 0)));

        model.undoStack().undo();
        QTRY_VERIFY(solver.isCurrent() && solver.analysis().stage == Analysis::Finished);
        QCOMPARE(solver.analysis().insight.par.result.score, 1950);
        QVERIFY(solver.analysis().best.optimal);
    }
};

LC_TEST_SUITE(DocumentTest)

} // namespace lc

#include "document_test.moc"
