#include "tests/core/club/test_club.h"
#include "tests/core/library/raw_library.h"
#include "tests/support/foreign_lock.h"

#include <QTcpServer>

namespace lc::test {

/// What a club leaves in the library, and what it does not.
class ClubStorageTest : public QObject {
    Q_OBJECT

    using Host = club::Host;

    static bool anyFileHolds(const QString& folder, const QByteArray& bytes) {
        return std::ranges::any_of(QDir(folder).entryInfoList(QDir::Files),
                                   [&](const QFileInfo& file) { return contentsOf(file.filePath()).contains(bytes); });
    }

private slots:
    void aResumedClubIsAsItWas() {
        TestClub hosted;
        const ClubClient ada = hosted.guest("Ada");
        const ClubClient bo = hosted.guest("Bo");
        for (const int variant : {2, 3, 4})
            QCOMPARE(ada.post("levels", handInBody(room("Made", variant))).status, 200);
        for (const int place : {2, 0})
            LC_VERIFY_OK(hosted.act(&Host::acceptHandIn, hosted.now().handIns[place].id));
        for (int place = 0; place < 4; ++place) {
            ada.play(hosted.levelId(place), "RRRR", 3 + place);
            bo.play(hosted.levelId(place), place == 1 ? "DD" : "RRRR");
        }
        LC_VERIFY_OK(hosted.act(&Host::renameGuest, ada.id(), "Ada L."));
        LC_VERIFY_OK(hosted.act(&Host::startRound, hosted.levelId(3), 600));
        LC_VERIFY_OK(hosted.act(&Host::setLocked, true));
        club::Snapshot before = hosted.now();
        QCOMPARE(before.board.size(), 2);
        for (club::Guest& guest : before.guests) {
            guest.isPresent = false;
            guest.secondsThere = 0;
        }
        LC_VERIFY_OK(hosted.restart());
        QVERIFY(hosted.now() == before);
        QCOMPARE(ada.state()["won"].toArray().size(), 4);
    }

    void whatCannotBeStoredIsNotConfirmed() {
        TestClub hosted({.waitingRequestsPerGuest = 1});
        const ClubClient ada = hosted.guest("Ada");
        const QJsonObject run = runBody(hosted.levelId(0), "RRRR");
        {
            const ForeignLock lock(hosted.library.filePath());
            const QByteArray request = ada.request("runs", QJsonDocument(run).toJson());
            const auto first = sendBytes(hosted.url(), request);
            const auto second = sendBytes(hosted.url(), request);
            QCOMPARE(ada.state().status, 200);
            const QList<HttpAnswer> answers{readAnswer(*first), readAnswer(*second)};
            QCOMPARE(QSet<QString>({answers[0].verdict(), answers[1].verdict()}),
                     QSet<QString>({"429 too-frequent", "503 not-stored"}));
            QVERIFY(!(answers[0].body + answers[1].body).contains("sqlite"));
            LC_VERIFY_HOLDS(hosted.now().storageProblem, "locked");
            QVERIFY(hosted.now().board.isEmpty());
        }
        QCOMPARE(ada.post("runs", run)["rank"], 1);
        QCOMPARE(hosted.now().storageProblem, QString());
        QCOMPARE(hosted.runs().size(), 1);
    }

    void aDeletedGuestLeavesNothingInTheFiles() {
        TestClub hosted;
        TestStore& library = hosted.library;
        const ClubClient gone = hosted.guest("Secret name");
        const ClubClient bo = hosted.guest("Bo");
        Level made = room("Secret level", 2);
        made.description = "Secret words";
        QCOMPARE(gone.post("levels", withField(handInBody(made), "id", "Secret-request")).status, 200);
        QCOMPARE(gone.post("levels", handInBody(room("Secret other", 3))).status, 200);
        QCOMPARE(bo.post("levels", handInBody(room("Bo's", 4))).status, 200);
        const club::HandIn handIn = hosted.now().handIns[0];
        QCOMPARE(must(library.levels().entry(handIn.libraryId)).authorName, "Secret name");
        LC_VERIFY_OK(hosted.act(&Host::acceptHandIn, handIn.id));
        LC_VERIFY_OK(hosted.act(&Host::renameGuest, gone.id(), "Secret again"));
        LC_VERIFY_OK(hosted.act(&Host::startRound, hosted.levelId(2), 600));
        for (int count = 0; count < 30; ++count) {
            const QJsonObject run = runBody(hosted.levelId(count % 3), "RRRR");
            QCOMPARE(gone.post("runs", withField(run, "id", QString("Secret-%1").arg(count))).status, 200);
            QCOMPARE(bo.post("runs", run).status, 200);
        }
        // The host tries it too.
        library.play(handIn.libraryId, "RRRR");
        const QByteArray board = revisionHash(made).toLatin1();
        QVERIFY(anyFileHolds(library.folder(), "Secret") && anyFileHolds(library.folder(), board));

        LC_VERIFY_OK(hosted.act(&Host::deleteGuest, gone.id()));
        QVERIFY(!anyFileHolds(library.folder(), "Secret"));
        QVERIFY(!anyFileHolds(library.folder(), board.left(12)));
        QCOMPARE(gone.state().verdict(), "401 unknown-guest");
        QVERIFY(!bo.ask("pack").body.contains("Secret") && !bo.state().body.contains("Secret"));
        QCOMPARE(ownNames(library), {"Bo's"});
        QVERIFY(rawSql(library.filePath(), {"PRAGMA foreign_key_check"}).isNull());
        const club::Snapshot after = hosted.now();
        QCOMPARE(after.guests.value(0).runs, 20);
        QVERIFY(!after.round);
        LC_VERIFY_OK(hosted.restart());
        QVERIFY(hosted.now().levels == after.levels);
        QCOMPARE(hosted.runs().size(), 20);
    }

    void aClubIsDeletedOrRestoredOnlyWhileItIsNotHosted() {
        TestClub hosted;
        const qint64 clubId = hosted.now().clubId;
        const ClubClient guest = hosted.guest("Secret name");
        guest.play(hosted.levelId(0), "RRRR");
        guest.post("levels", handInBody(room("Kept", 2)));
        const QTemporaryDir elsewhere;
        LC_VERIFY_OK(hosted.library.backUp(elsewhere.filePath("backup")));
        LC_VERIFY_REFUSED(hosted.library.restore(elsewhere.filePath("backup")), "End the club");
        LC_VERIFY_REFUSED(hosted.act(&Host::deleteClub, clubId), "being hosted");
        QCOMPARE(must(hosted.await<Result<qint64>>(&Host::findClub, twoRooms())), 0);

        LC_VERIFY_OK(hosted.act(&Host::stop));
        QCOMPARE(guest.state().status, 0);
        QCOMPARE(must(hosted.await<Result<qint64>>(&Host::findClub, twoRooms())), clubId);
        LC_VERIFY_OK(hosted.act(&Host::deleteClub, clubId));
        QVERIFY(!anyFileHolds(hosted.library.folder(), "Secret"));
        QCOMPARE(ownNames(hosted.library), {"Kept"});
        LC_VERIFY_REFUSED(hosted.act(&Host::resume, clubId, TestClub::freePort()), "no longer");

        LC_VERIFY_OK(hosted.library.restore(elsewhere.filePath("backup")));
        LC_VERIFY_OK(hosted.act(&Host::resume, clubId, TestClub::freePort()));
        QCOMPARE(fieldOfEach(guest.state()["board"], "nickname"), "Secret name");
    }

    void aClubThatResumesOnAnotherPortSaysSo() {
        TestClub hosted;
        const qint64 clubId = hosted.now().clubId;
        const auto port = static_cast<quint16>(hosted.url().port());
        hosted.guest("Ada");
        LC_VERIFY_OK(hosted.act(&Host::stop));
        LC_VERIFY_OK(hosted.act(&Host::resume, clubId, TestClub::freePort()));
        QCOMPARE(hosted.now().portWarning, QString());

        LC_VERIFY_OK(hosted.act(&Host::stop));
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost, port));
        LC_VERIFY_OK(hosted.act(&Host::resume, clubId, TestClub::freePort()));
        LC_VERIFY_HOLDS(hosted.now().portWarning, QString("from port %1 to %2").arg(port).arg(hosted.url().port()));
    }

    void aClubThatCannotStartLeavesNoTrace() {
        TestClub hosted({.levels = 2});
        LC_VERIFY_OK(hosted.act(&Host::stop));
        const auto start = [&](const QList<Level>& levels, quint16 port = 0) {
            return hosted.act(&Host::start, Pack{.name = "Other", .levels = levels}, club::ListenAddress{.port = port});
        };
        LC_VERIFY_REFUSED(start({}), "at least one");
        LC_VERIFY_REFUSED(start({room("A"), room("B", 1), room("C", 2)}), "at most 2");
        LC_VERIFY_REFUSED(start({room("A"), drawnLevel({"P#E"})}), "Level 2");
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        LC_VERIFY_REFUSED(start({room("A")}, taken.serverPort()), "Cannot listen");
        QCOMPARE(must(hosted.await<Result<QList<ClubEntry>>>(&Host::listClubs)).size(), 1);
    }
};

LC_TEST_SUITE(ClubStorageTest)

} // namespace lc::test

#include "club_storage_test.moc"
