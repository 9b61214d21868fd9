#include "app/wasm/plain_value_builder.h"
#include "app/wasm/rules_api.h"
#include "core/engine/random.h"
#include "core/engine/rules_error.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace lc::test {
namespace {

using wasm::PlainValueBuilder;

void addText(int token, std::string_view text) {
    if (char* const buffer = lc_text_buffer(static_cast<int>(text.size())))
        std::copy(text.begin(), text.end(), buffer);
    lc_add(token, 0);
}

int loadTinyPuzzle() {
    lc_add(PlainValueBuilder::BeginObject, 0);
    addText(PlainValueBuilder::Key, "difficulty");
    addText(PlainValueBuilder::Text, "custom");
    addText(PlainValueBuilder::Key, "grid");
    lc_add(PlainValueBuilder::BeginList, 0);
    lc_add(PlainValueBuilder::BeginList, 0);
    addText(PlainValueBuilder::Text, "player");
    addText(PlainValueBuilder::Text, "exit");
    for (int depth = 0; depth < 3; ++depth)
        lc_add(PlainValueBuilder::End, 0);
    return lc_load_level();
}

} // namespace

class WasmInterfaceTest : public QObject {
    Q_OBJECT

private slots:
    /// Natively, so that the sanitizers watch it. tests/wasm has the module itself.
    void anyTokensGetACodeAndLeaveItWorking() {
        Random random(6);
        for (int round = 0; round < 3000; ++round) {
            if (round % 2 == 0)
                QCOMPARE(loadTinyPuzzle(), 0);
            for (int count = random.below(12); count > 0; --count) {
                if (random.chance(30))
                    addText(random.pick(std::array{PlainValueBuilder::Text, PlainValueBuilder::Key}),
                            random.pick(std::array{"R", "V", "inputs", "grid", ""}));
                else
                    lc_add(random.between(-1, 8), random.pick(std::array{0.0, 60.0, -1e300, qQNaN()}));
            }
            const int code = random.pick(
                std::array{lc_load_level, lc_restart, lc_advance, lc_play_replay, lc_wait, lc_check_input})();
            QVERIFY(code >= 0 && code <= RulesError::ReplayTooLong);
            QCOMPARE(QJsonDocument::fromJson(lc_reply())["code"].toInt(), code);
        }
        QVERIFY(!lc_text_buffer(-1));
        QCOMPARE(lc_load_level(), RulesError::BadLevel);
        QCOMPARE(loadTinyPuzzle(), 0);
        QCOMPARE(lc_advance(), 0);
        QCOMPARE(QJsonDocument::fromJson(lc_reply())["tick"].toInt(), 1);
    }
};

LC_TEST_SUITE(WasmInterfaceTest);

} // namespace lc::test

#include "wasm_interface_test.moc"
