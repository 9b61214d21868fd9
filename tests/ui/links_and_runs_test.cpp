#include "core/formats/share_code/code_frame.h"
#include "core/formats/writing.h"
#include "tests/support/solved_level.h"
#include "tests/ui/studio.h"
#include "ui/play/replay_page.h"
#include "ui/sharing/gif_writer.h"
#include "ui/sharing/qr_code.h"
#include "ui/sharing/replay_animation.h"
#include "ui/shell/import_controller.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QLineEdit>
#include <QRandomGenerator>

namespace lc::test {

/// What passes between an author and players who have no studio: links, results and animations.
class LinksAndRunsTest : public QObject {
    Q_OBJECT

    static void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        Studio::press(Qt::Key_V, Qt::ControlModifier);
    }
    /// As a page gives it for "RRRR".
    static QString resultOn(const Level& level, const QString& player) {
        const auto text = [](const QString& words) { return formats::varint(words.toUtf8().size()) + words.toUtf8(); };
        QByteArray body = text(level.mode) + formats::varint(1) + text(revisionHash(level).left(12)) + text(player) +
                          formats::varint(0) + formats::varint(40) + text("R");
        for (const int wait : {20, 4, 4, 4})
            body += formats::varint(wait) + formats::varint(0);
        return "I won! LCR1-" + QString::fromLatin1(formats::framedCode(body)) + " Beat that.";
    }
    /// By Qt's decoder, which has nothing in common with the encoder.
    static QList<QImage> framesOf(QByteArray gif) {
        QBuffer buffer(&gif);
        QImageReader reader(&buffer, "gif");
        QList<QImage> frames;
        for (QImage frame; reader.read(&frame);)
            frames.append(frame.convertToFormat(QImage::Format_RGB32));
        return frames;
    }

private slots:
    void aPastedResultIsReplayedUnderItsPlayersName() {
        const Studio studio;
        const QString id = must(studio.library().levels().save(room("Mine"))).id;
        const int score =
            must(gameOf(room("Mine")).rules->play(room("Mine"), walk(room("Mine"), id, "RRRR").replay)).score;
        for (int time = 0; time < 2; ++time) {
            paste(resultOn(room("Mine"), "<b>Zoë</b> %2"));
            QTRY_VERIFY2(studio.banner().startsWith("<b>Zoë</b> %2 scored"), qPrintable(studio.banner()));
            QCOMPARE(studio.page(), &studio.find<ReplayPage>());
            LC_VERIFY_HOLDS(studio.banner(), "is number 1");
        }
        const QList<RunEntry> runs = must(studio.library().runs().ofLevel(id));
        QCOMPARE(runs.size(), 1);
        QCOMPARE(runs.first().username, "<b>Zoë</b> %2");
        QCOMPARE(runs.first().result.score, score);
        QCOMPARE(must(studio.library().profiles().list()).size(), 1);
        studio.click("Remove the Run");
        QVERIFY(must(studio.library().runs().ofLevel(id)).isEmpty());
    }

    void aResultFindsItsLevelInAnyTabAndNeedsNoName() {
        const Studio studio;
        studio.edit(room("Unsaved", 7));
        studio.window().document().addTab();
        studio.edit(room("Other"));
        paste(resultOn(room("Unsaved", 7), ""));
        QTRY_VERIFY2(studio.banner().startsWith("Guest scored"), qPrintable(studio.banner()));
        QCOMPARE(studio.find<ReplayPage>().level().name, "Unsaved");
    }

    void aResultOnAnUnknownLevelSaysWhatToDo() {
        const Studio studio;
        paste(resultOn(room("Theirs", 9), "Ann"));
        QTRY_VERIFY2(studio.banner().contains("not in your library"), qPrintable(studio.banner()));
        QVERIFY(studio.page() != &studio.find<ReplayPage>());
    }

    void theLinkAndItsQrCodeNeedTheAddressOnce() {
        Studio studio;
        studio.edit(room("Größe"));
        studio.choose("Copy Link");
        studio.type("siteAddress", "ftp://example.org");
        QVERIFY(studio.says("This is not a web address"));
        studio.type("siteAddress", " example.org/play/ ");
        studio.click("Copy Link");
        const QString link = QApplication::clipboard()->text();
        QVERIFY2(link.startsWith("https://example.org/play/#LC"), qPrintable(link));
        QCOMPARE(must(readBytes(link.toUtf8())).levels, QList{room("Größe")});
        studio.click("Copy QR Code");
        const QImage code = qrCodeOf(link);
        const QImage copied = QApplication::clipboard()->image().convertToFormat(code.format());
        QCOMPARE(copied.width() % code.width(), 0);
        QCOMPARE(copied.scaled(code.size()), code);
        Studio::press(Qt::Key_Escape);

        studio.start();
        studio.edit(room("Größe"));
        QApplication::clipboard()->clear();
        studio.choose("Copy Link");
        QCOMPARE(QApplication::clipboard()->text(), link);
    }

    void aQrCodeHoldsItsLimitAndNoMore() {
        QCOMPARE(qrCodeOf(QString(maxQrCodeBytes, 'a')).size(), QSize(177 + 8, 177 + 8));
        QVERIFY(qrCodeOf(QString(maxQrCodeBytes + 1, 'a')).isNull());
    }

    void framesOfFewColoursComeBackExactly() {
        QRandomGenerator random(4);
        QImage frame(37, 21, QImage::Format_RGB32);
        frame.fill(Qt::darkBlue);
        GifWriter writer(frame.size());
        QList<QImage> frames;
        for (int index = 0; index < 30; ++index) {
            // Every fifth frame is the same as the one before it.
            for (int pixel = 0; pixel < index % 5 * 3; ++pixel)
                frame.setPixel(random.bounded(37), random.bounded(21), random.generate() | 0xff000000U);
            writer.add(frame, 5);
            frames.append(frame);
        }
        QCOMPARE(framesOf(must(writer.finish())), frames);
    }

    void aReplayOfEachGameBecomesAGif() {
        const Studio studio;
        for (const Level& level : {room("Puzzle"), badgeWalk("Platformer"), smallDungeon(1)}) {
            const Replay win = winningRun(level);
            const QByteArray replay = replayJson(level.mode == "dungeon" ? firstTurns(win, 8) : win, level);
            studio.window().importController().open({studio.write("run.json", replay)});
            QTRY_VERIFY(studio.page() == &studio.find<ReplayPage>() && studio.find<ReplayPage>().level() == level);
            studio.click("Save as animated GIF…");
            studio.chooseFile(level.mode);
            QTRY_VERIFY2_WITH_TIMEOUT(studio.banner().startsWith("Saved"), qPrintable(studio.banner()), 120'000);
            const QList<QImage> frames = framesOf(contentsOf(studio.pathOf(level.mode + ".gif")));
            QVERIFY(frames.size() > 8);
            QCOMPARE(frames.first().size(), AnimatedRun::frameSize);
            QVERIFY(frames.first() != frames.last());
        }
    }

    void aMazesRunIsAGhostAndBecomesAGif() {
        const Studio studio;
        paste(
            R"({"mode": "race-maze", "player": "Ann", "level": {"mode": "race-maze", "size": 5, "seed": 1}, "endTick": 40,
                  "inputs": [[1, "S", 100, 0], [20, "S", 0, 100]]})");
        QTRY_VERIFY2(studio.says("Ann did not reach the flag"), qPrintable(studio.banner()));
        studio.click("Save as animated GIF…");
        studio.chooseFile("maze");
        QTRY_VERIFY2_WITH_TIMEOUT(studio.banner().startsWith("Saved"), qPrintable(studio.banner()), 120'000);
        const QList<QImage> frames = framesOf(contentsOf(studio.pathOf("maze.gif")));
        QVERIFY(frames.size() > 8);
        QVERIFY(frames.first() != frames.last());
    }

    void aCancelledGifLeavesNoFile() {
        const Studio studio;
        // Its hundreds of frames take far more turns of the event loop than come before the click on Cancel.
        const Replay slow = walk(room("A"), {}, "RRRR", 200).replay;
        studio.window().importController().open({studio.write("run.json", replayJson(slow, room("A")))});
        QTRY_COMPARE(studio.page(), &studio.find<ReplayPage>());
        studio.click("Save as animated GIF…");
        studio.chooseFile("run.gif");
        studio.click("Cancel");
        QVERIFY(studio.window().findChild<ReplayAnimation*>() == nullptr);
        QVERIFY(!QFileInfo::exists(studio.pathOf("run.gif")));
    }
};

LC_TEST_SUITE(LinksAndRunsTest)

} // namespace lc::test

#include "links_and_runs_test.moc"
