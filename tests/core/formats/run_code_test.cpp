#include "tests/support/run_code.h"

#include "tests/core/formats/samples.h"
#include "tests/support/solved_level.h"

using namespace lc;
using namespace lc::test;

class RunCodeTest : public QObject {
    Q_OBJECT

    static Replay shortRun() { return {"puzzle", 1, {{20, "R"}, {24, "V", QPoint(3, 4)}, {300, "R"}}, 310}; }
    static QByteArray shortCode() { return runCode(shortRun(), "0123456789ab", "Ada"); }

private slots:
    void anyRunComesBackTheSame() {
        Random random(7);
        const QStringList modes{"puzzle", "platformer", "dungeon", "race-maze"};
        const QStringList actions{"", "L", "RJ", "V", "S"};
        for (int round = 0; round < 60; ++round) {
            Replay replay{.mode = random.pick(modes)};
            for (int count = random.below(200), tick = 0; count > 0; --count) {
                Input input{tick += 1 + random.below(200), random.pick(actions)};
                if (random.below(3) == 0)
                    input.target = QPoint(random.below(600) - 300, random.below(600) - 300);
                replay.inputs.append(input);
            }
            replay.endTick = replay.lastTick();
            const ReadContents reading = must(readBytes(runCode(replay, "0123456789ab", "Zoë 迷", round % 2 == 1)));
            QCOMPARE(reading.replay, replay);
            const SharedRun shared = reading.sharedRun.value_or(SharedRun());
            QCOMPARE(shared.player, "Zoë 迷");
            QCOMPARE(shared.revision, "0123456789ab");
            QCOMPARE(shared.usedUndo, round % 2 == 1);
        }
    }

    void itIsFoundInChatAndMail() {
        const QByteArray code = shortCode();
        for (const QByteArray& text : QByteArrayList{
                 "Ada won “Corner”: 1,200 🥇\r\n" + code + "\r\n", "[10:32] Ada: " + code + " beat that",
                 "[Ada] won “{grid}”\n" + code, "{Ada} won “A level”\n" + code, "```\n" + code + "\n```",
                 '"' + code + '"', "> " + code.first(30) + "\n> " + code.sliced(30) + "\n\nSent from my phone",
                 "<html> won “A”\n" + code, "Ada won “const x = 1; // #@$.#”\n" + code}) {
            const Result<ReadContents> reading = readBytes(text);
            QVERIFY2(reading && reading->replay == shortRun(), qPrintable(text + '\n' + reading.message()));
        }
        LC_VERIFY_HOLDS(must(readBytes(code + '\n' + code)).warnings.join(' '), "more than one result");
    }

    void aLinkBeforeItIsItsLevel() {
        const Level level = room("Linked");
        const QByteArray link = "https://example.org/play/#" + written(level, Format::Code);
        const Result<ReadContents> reading = readBytes("Ada won\n" + link + '\n' + runCode(shortRun(), {}, "Ada"));
        LC_VERIFY_READS(reading, level);
        QCOMPARE(reading->replay, shortRun());
    }

    void aLevelThatMentionsOneIsALevel() {
        Level level = room("Mine");
        level.description = "My best: " + shortCode();
        for (const QByteArray& text : QByteArrayList{levelJson(level), "Try this:\n" + levelJson(level)})
            LC_VERIFY_READS(readBytes(text), level);
    }

    void aMazesSavedReplayIsNoMaze() {
        const ReadContents reading = must(readBytes(R"({"format": "levelcrafter-replay", "mode": "race-maze",
            "player": "Ada", "inputs": [[1, "S", 100, 0]], "level": {"mode": "race-maze", "size": 2, "seed": 1}})"));
        QCOMPARE(reading.replay, (Replay{"race-maze", 1, {{1, "S", QPoint(100, 0)}}}));
        QCOMPARE(reading.boards.value(0).value("size"), 2);
        QCOMPARE(reading.sharedRun.value_or(SharedRun()).player, "Ada");
    }

    void aNameIsOneShortLine() {
        const ReadContents reading = must(readBytes(runCode(shortRun(), {}, " <b>A\n\a" + QString(99, 'x'))));
        QCOMPARE(reading.sharedRun.value_or(SharedRun()).player, "<b>A " + QString(19, 'x'));
    }

    void damageIsNeverAnotherRun() {
        const QByteArray code = shortCode();
        for (qsizetype at = 5; at < code.size(); ++at) {
            QByteArray changed = code;
            changed[at] = code[at] == 'A' ? 'g' : 'A';
            const Result<ReadContents> reading = readBytes(changed);
            QVERIFY(!reading || reading->replay == shortRun());
        }
        LC_VERIFY_HOLDS(readBytes(code.chopped(5)).message(), "cut short by 5");
        LC_VERIFY_HOLDS(readBytes(QByteArray(code).replace("LCR1", "LCR2")).message(), "Update LevelCrafter");
        LC_VERIFY_HOLDS(readBytes(runCode({"puzzle", 99}, {}, "A")).message(), "newer LevelCrafter");
        LC_VERIFY_HOLDS(readBytes(runCode({"puzzle", 1, {{999'999, "R"}}}, {}, "A")).message(), "limit of 2 hour");
        LC_VERIFY_HOLDS(readBytes(runCode({"puzzle", 1, {{20, QString(99'999, ',')}}}, {}, "A")).message(), "damaged");
    }
};

LC_TEST_SUITE(RunCodeTest)
#include "run_code_test.moc"
