#include "core/level/limits.h"
#include "tests/core/cli/program.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

#ifndef Q_MOC_RUN
#include "tests/core/cli/limit_inputs.h"
#endif

using namespace lc;
using namespace lc::test;

/// Each limit at its number and one past it, through the real program with 1 GiB of address space.
class CliLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void holdsAtItsNumber_data() {
        QTest::addColumn<int>("most");
        QTest::newRow("board") << limits::maxBoardSide;
        QTest::newRow("file") << static_cast<int>(limits::maxFileBytes);
        // Layers of 1 MiB each.
        QTest::newRow("decompressed") << static_cast<int>(limits::maxFileBytes >> 20);
        QTest::newRow("nesting") << limits::maxNesting;
        QTest::newRow("name") << limits::maxNameLength;
        QTest::newRow("description") << limits::maxDescriptionLength;
        QTest::newRow("moving things") << limits::maxMovingThings;
        QTest::newRow("objects") << limits::maxMovingThings;
        QTest::newRow("replay") << limits::maxReplaySeconds * 20;
        // The side of a tile, on 500×500.
        QTest::newRow("picture") << 16;
    }

    void holdsAtItsNumber() {
        if (QStandardPaths::findExecutable("prlimit").isEmpty())
            QSKIP("Capping memory needs prlimit.");
        QFETCH(int, most);
        const QString limit = QTest::currentDataTag();
        const ProgramFolder place;
        if (contentsOf(cliPath()).contains("__asan_init"))
            QSKIP("The address sanitizer reserves more than the cap.");
        const auto attempt = [&](int number) {
            const QString file = place.put("input.json", sized::inputOf(limit, number));
            const QStringList command =
                limit == "replay"    ? QStringList{"replay", file}
                : limit == "picture" ? QStringList{"convert", file, "out.png", "--tile-size", QString::number(number)}
                                     : QStringList{"convert", file, "out.json"};
            return place.run("prlimit", QStringList{"--as=1073741824", cliPath()} + command);
        };
        LC_VERIFY_EXIT(attempt(most), 0);
        const ProgramRun past = attempt(most + 1);
        LC_VERIFY_EXIT(past, 2);
        QVERIFY2(past.err.contains("limit"), qPrintable(past.err));
    }
};

LC_TEST_SUITE(CliLimitsTest)

#include "cli_limits_test.moc"
