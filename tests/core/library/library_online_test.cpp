#include "tests/core/library/raw_library.h"

using namespace lc;
using namespace lc::test;

class LibraryOnlineTest : public QObject {
    Q_OBJECT

    const AccountLink m_account{"https://example.com", "u1", "Ada", "ada@example.com", "login"};

    LevelLink linkTo(const QString& onlineId, LinkKind kind, int revision = 1) const {
        return {.kind = kind,
                .server = m_account.server,
                .authorId = "u2",
                .authorName = "Bob",
                .onlineId = onlineId,
                .revision = revision};
    }
    QString download(TestStore& library, const QString& onlineId, const Level& level, int revision = 1) const {
        return must(library.links().receive(linkTo(onlineId, LinkKind::Download, revision), level)).id;
    }
    Status linkAccount(LibraryStore& library) const {
        return library.accountLinks().set(must(library.profiles().current()).id, m_account);
    }

    static QString libraryOfSchema(const QTemporaryDir& folder, int schema) {
        QString path = folder.filePath("library.sqlite");
        const QByteArray dump = contentsOf(dataPath(QString("library/schema-%1.sql").arg(schema)));
        rawSql(path, QString::fromUtf8(dump).split(";\n", Qt::SkipEmptyParts));
        return path;
    }

private slots:
    void winsFromTheFirstSchemaCanGoOnline() {
        const QTemporaryDir folder;
        const QString path = libraryOfSchema(folder, 1);
        LibraryStore library;
        LC_VERIFY_OK(library.open(folder.path()));
        QVERIFY(rawSql(path, {"PRAGMA user_version"}).toInt() > 1);
        const qint64 profile = must(library.profiles().current()).id;
        QVERIFY(!must(library.accountLinks().of(profile)));
        QCOMPARE(must(library.runs().recent(profile, 1)).first().delivery, UploadStatus::None);

        LC_VERIFY_OK(linkAccount(library));
        QCOMPARE(must(library.outboxStore().countEarlier(profile)), 0);
        LevelLink link = linkTo("abc", LinkKind::Published);
        link.levelId = "kept";
        LC_VERIFY_OK(library.links().set(link, room("Kept")));
        LC_VERIFY_OK(library.outboxStore().queueEarlier(profile));
        QCOMPARE(must(library.outboxStore().waiting(m_account)).value(0).board, OnlineRevisionId({"abc", 1}));
    }

    void theSecondSchemaStillOpens() {
        const QTemporaryDir folder;
        libraryOfSchema(folder, 2);
        LibraryStore library;
        LC_VERIFY_OK(library.open(folder.path()));
        QCOMPARE(must(library.accountLinks().of(1)), m_account);
        const LevelLink link = must(library.links().index()).links.value(0);
        QVERIFY(!link.isEdited);
        QCOMPARE(must(library.levels().entry(link.levelId)).authorName, "Bob");
        QCOMPARE(must(library.outboxStore().waiting(m_account)).size(), 2);
        QCOMPARE(must(library.runs().recent(1, 2)).last().refusal, "Too slow.");
    }

    void onlyRankedPlayOnAnOnlineBoardIsQueued() {
        TestStore library;
        const QString id = download(library, "abc", room("Theirs"));
        library.play(id, "RRRR");
        LC_VERIFY_OK(linkAccount(library));
        library.play(library.add(room("Local", 1)), "RRRR");
        for (const char* moves : {"RRRR", "DD"}) {
            for (bool Attempt::*excuse : {&Attempt::isPlayTest, &Attempt::usedHint, &Attempt::usedUndo}) {
                Attempt attempt = walk(room("Theirs"), id, moves);
                attempt.*excuse = true;
                must(library.runs().record(attempt));
            }
        }
        QCOMPARE(must(library.outboxStore().waiting(m_account)), QList<OutboxEntry>());

        library.play(id, "DD");
        const qint64 run = library.play(id, "RRRR").run.value_or(RunEntry()).id;
        library.become("Untied");
        library.play(id, "RRRR");
        const QList<OutboxEntry> entries = must(library.outboxStore().waiting(m_account));
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries.first().runId, run);
        QVERIFY(!entries.last().isWin);
        QCOMPARE(must(library.outboxStore().waiting({m_account.server, "u2"})), QList<OutboxEntry>());
        QCOMPARE(must(library.outboxStore().countEarlier(1)), 1);
    }

    void aRunAndItsPlaceInTheOutboxAreOneTransaction() {
        TestStore library;
        const QString id = download(library, "abc", room("Theirs"));
        LC_VERIFY_OK(linkAccount(library));
        rawSql(library.filePath(),
               {"CREATE TRIGGER jam BEFORE INSERT ON outbox BEGIN SELECT RAISE(ABORT, 'jam'); END"});
        LC_VERIFY_REFUSED(library.runs().record(walk(room("Theirs"), id, "RRRR")), "jam");
        QCOMPARE(must(library.runs().tally(revisionHash(room("Theirs")))).attempts, 0);
        QCOMPARE(must(library.runs().ofLevel(id)), QList<RunEntry>());
    }

    void aDownloadIsRefreshedInPlaceAndEditedAsACopy() {
        TestStore library;
        const QString id = download(library, "abc", room("Theirs"));
        const LevelEntry entry = must(library.levels().entry(id));
        QCOMPARE(entry.origin, Origin::Downloaded);
        QCOMPARE(entry.validity, Validity::Valid);
        QVERIFY(must(library.levels().save(room("Mine", 1), id, entry.version)).id != id);
        LC_VERIFY_REFUSED(library.levels().rename(id, "Other"), "cannot be renamed");

        LC_VERIFY_OK(library.levels().remove({id}));
        QCOMPARE(must(library.links().index()).links, QList<LevelLink>());
        QCOMPARE(download(library, "abc", room("Revised", 2), 2), id);
        const StoredLevel revised = must(library.levels().load(id));
        QCOMPARE(revised.level, room("Revised", 2));
        QVERIFY(!revised.entry.isDeleted);
    }

    void theLevelDecidesBetweenOnlineCopiesOfABoard() {
        TestStore library;
        const Level builtIn = must(library.levels().load("builtin-03")).level;
        const QString copy = download(library, "copycat", builtIn);
        const auto boardOf = [&](const QString& levelId) {
            return must(library.links().index())
                .board(m_account.server, revisionHash(builtIn), levelId)
                .value_or(OnlineRevisionId())
                .id;
        };
        QCOMPARE(boardOf(copy), "copycat");
        QCOMPARE(boardOf("builtin-03"), "builtin-03");
        QCOMPARE(boardOf({}), "builtin-03");
        download(library, "abc", room("Theirs"));
        QVERIFY(!must(library.links().index()).board("https://other.example.com", revisionHash(room("Theirs"))));
    }

    void aDraftFromTheAccountNeverOverwritesEdits() {
        TestStore library;
        const auto receive = [&](const char* name, int version) {
            return must(library.links().receive(linkTo("d", LinkKind::Draft, version), room(name)));
        };
        const QString id = receive("First", 1).id;
        QCOMPARE(receive("Second", 2).id, id);
        QCOMPARE(ownNames(library), {"Second"});
        QVERIFY(!must(library.links().index()).board(m_account.server, revisionHash(room("Second"))));

        LC_VERIFY_OK(library.levels().rename(id, "Edited"));
        QVERIFY(receive("Second", 2).note.contains("not in your account yet"));
        const SavedLevel third = receive("Third", 3);
        QVERIFY(third.note.contains("Both versions"));
        QCOMPARE(ownNames(library), QStringList({"Edited", "Third"}));
        QCOMPARE(must(library.links().index()).links.size(), 1);
        QCOMPARE(must(library.links().find({m_account.server, "u2"}, third.id, LinkKind::Draft))
                     .value_or(LevelLink())
                     .revision,
                 3);
    }
};

LC_TEST_SUITE(LibraryOnlineTest)
#include "library_online_test.moc"
