#include "tests/fuzz/target.h"
#include "tests/support/suite.h"

using namespace lc::fuzz;

class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Target& target : allTargets())
            QTest::newRow(qPrintable(target.name)) << index++;
    }

    // A seed that is refused leaves the fuzzer outside the reader, finding nothing.
    void seedsAreTaken() {
        QFETCH_GLOBAL(int, index);
        const Target target = allTargets().at(index);
        const QByteArrayList seeds = target.seeds();
        QVERIFY(!seeds.isEmpty());
        for (const QByteArray& seed : seeds) {
            const FuzzResult result = target.run(seed);
            LC_VERIFY_OK(result);
            QVERIFY2(*result, seed.left(200).toPercentEncoding(" \"{}[]:,").constData());
        }
    }

    void pastFindingsStayMended() {
        QFETCH_GLOBAL(int, index);
        const Target target = allTargets().at(index);
        for (const QByteArray& input : pastFindings(target))
            LC_VERIFY_OK(target.run(input));
    }
};

LC_TEST_SUITE(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
