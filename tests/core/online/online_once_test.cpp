#include "tests/core/library/raw_library.h"
#include "tests/support/backend.h"
#include "tests/support/backend_proxy.h"

using namespace lc;
using namespace lc::online;
using namespace lc::test;

/// Calls that create a row on the server do so once, however their answers are lost.
class OnlineOnceTest : public QObject {
    Q_OBJECT

    Backend m_backend;
    Computer m_host{m_backend.server(), "Host"};
    int m_authors = 0;

    QString nextName() { return "Author" + QString::number(++m_authors); }
    qint64 rowsOf(const Computer& computer, const QString& table, const QString& column) {
        return m_backend.number(QString("select count(*) from %1 where %2::text = $1").arg(table, column),
                                {computer.account().userId()});
    }
    static QString addWon(Computer& computer, const Level& level, const QString& id = {}) {
        const qint64 version = id.isEmpty() ? 0 : must(computer.library.levels().entry(id)).version;
        const QString saved = must(computer.library.levels().save(level, id, version)).id;
        Attempt playTest = walk(level, saved, "RRRR");
        playTest.isPlayTest = true;
        must(computer.library.runs().record(playTest));
        return saved;
    }
    static Result<OnlineRevisionId> publish(const Computer& computer, const QString& id) {
        return await(computer.sharing(), &LevelTransfers::publish, id, Visibility::Public);
    }
    static void addLosses() {
        QTest::addColumn<Fault>("fault");
        QTest::newRow("dropped before the commit") << Fault{Fault::DropBefore};
        QTest::newRow("dropped after the commit") << Fault{Fault::DropAfter};
        QTest::newRow("cut short") << Fault{Fault::CutShort};
    }

private slots:
    void aLevelIsPublishedOnceAcrossRestartsAndEdits_data() { addLosses(); }
    void aLevelIsPublishedOnceAcrossRestartsAndEdits() {
        QFETCH(Fault, fault);
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), nextName());
        const QString id = addWon(computer, room("First try"));
        proxy.set("publish_level", fault);
        QVERIFY(!publish(computer, id));
        QVERIFY(!publish(computer, id));
        QCOMPARE(rowsOf(computer, "levels", "author_id"), fault.kind == Fault::DropBefore ? 0 : 1);

        computer.restart();
        LC_VERIFY_OK(computer.library.open(computer.library.folder()));
        proxy.set("publish_level", {});
        addWon(computer, room("Edited", 1), id);
        const OnlineRevisionId board = must(publish(computer, id));
        QCOMPARE(rowsOf(computer, "levels", "author_id"), 1);
        QCOMPARE(must(await(m_host.community(), &Community::level, board.id)).level, room("Edited", 1));

        // A copy is another level, although it has the same contents.
        QVERIFY(must(publish(computer, addWon(computer, room("Edited", 1)))).id != board.id);
    }

    void aDraftIsSavedOnceAndIsNoConflictWithItself_data() { addLosses(); }
    void aDraftIsSavedOnceAndIsNoConflictWithItself() {
        QFETCH(Fault, fault);
        Proxy proxy(m_backend.server());
        Computer computer(proxy.server(), nextName());
        const QString id = addWon(computer, room("Draft"));
        // First for a new draft, and then for one that the account has.
        for (int round = 1; round <= 2; ++round) {
            addWon(computer, room("Lost", round), id);
            proxy.set("save_draft", fault);
            QVERIFY(!await(computer.sharing(), &LevelTransfers::saveToAccount, id));
            proxy.set("save_draft", {});
            computer.restart();
            addWon(computer, room("Edited", round), id);
            QCOMPARE(must(await(computer.sharing(), &LevelTransfers::saveToAccount, id)).note, QString());
            const QList<DraftCard> drafts = must(await(computer.community(), &Community::myDrafts, Paging())).rows;
            QCOMPARE(drafts.size(), 1);
            QCOMPARE(drafts.first().preview, room("Edited", round));
        }
        QCOMPARE(rowsOf(computer, "private.requests", "user_id"), 1);
    }

    void aCommentOrAReportIsPostedOnce_data() { addLosses(); }
    void aCommentOrAReportIsPostedOnce() {
        QFETCH(Fault, fault);
        const QString level = m_host.publish(room("Discussed", m_authors)).second;
        Proxy proxy(m_backend.server());
        const Computer computer(proxy.server(), nextName());
        const auto comment = [&] { return await(computer.community(), &Community::addComment, level, "Once"); };
        const auto report = [&] { return await(computer.community(), &Community::reportLevel, level, "Rude"); };
        proxy.set("rpc/", fault);
        QVERIFY(!comment());
        QVERIFY(!comment());
        QVERIFY(!report());
        proxy.set("rpc/", {});
        QCOMPARE(must(comment()).body, "Once");
        LC_VERIFY_OK(report());
        QCOMPARE(rowsOf(computer, "comments", "user_id"), 1);
        QCOMPARE(rowsOf(computer, "private.reports", "reporter_id"), 1);

        // Saying it again after an answer is meant.
        LC_VERIFY_OK(comment());
        QCOMPARE(rowsOf(computer, "comments", "user_id"), 2);
    }

    void aRetryDoesNotBringBackADeletedComment() {
        const QString level = m_host.publish(room("Tidy", 100)).second;
        Proxy proxy(m_backend.server());
        const Computer computer(proxy.server(), nextName());
        proxy.set("add_comment", {Fault::DropAfter});
        QVERIFY(!await(computer.community(), &Community::addComment, level, "Spam"));
        proxy.set("add_comment", {});
        const Comment posted = must(await(m_host.community(), &Community::comments, level, Paging())).rows.value(0);
        LC_VERIFY_OK(await(m_host.community(), &Community::deleteComment, posted.id));
        LC_VERIFY_REFUSED(await(computer.community(), &Community::addComment, level, "Spam"), "since been deleted");
        QCOMPARE(rowsOf(computer, "comments", "user_id"), 0);
    }

    void aServerWithoutTheMigrationStillWorks() {
        m_backend.sql("drop function publish_level_once, save_draft_once, add_comment_once");
        m_backend.start();
        Computer computer(m_backend.server(), nextName());
        const auto [id, onlineId] = computer.publish(room("Old server"));
        LC_VERIFY_OK(await(computer.sharing(), &LevelTransfers::saveToAccount, id));
        LC_VERIFY_OK(await(computer.community(), &Community::addComment, onlineId, "Hello"));
        QCOMPARE(rowsOf(computer, "levels", "author_id"), 2);
        QCOMPARE(rowsOf(computer, "comments", "user_id"), 1);
    }
};

LC_TEST_SUITE(OnlineOnceTest)
#include "online_once_test.moc"
