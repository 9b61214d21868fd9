#include "core/formats/reading.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"
#include "ui/games/platformer/platformer_scene.h"

#include <QDir>

namespace lc::test {

class PlatformerCampaignPlayTest : public QObject {
    Q_OBJECT

private slots:
    /// So no level needs what a replay can hold and a player's hands cannot.
    void eachLevelOfPiecesIsWonWithTheControls() {
        const QList<std::pair<QChar, Control>> controls{
            {'L', Control::Left}, {'R', Control::Right}, {'J', Control::Use}, {'U', Control::Up}, {'D', Control::Down}};
        const QFileInfoList files = QDir(":/levels/gadgets").entryInfoList(QDir::Files, QDir::Name);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const Replay win =
                must(readFile(LC_SOURCE_DIR "/tests/data/platformer/" + file.fileName())).replay.value_or(Replay());
            platformer::PlatformerScene scene(must(readFile(file.filePath())).levels.first(), {});
            QString held;
            for (int tick = win.inputs.first().tick; tick <= win.lastTick(); ++tick) {
                const auto input = std::ranges::find(win.inputs, tick, &Input::tick);
                const QString wanted = input == win.inputs.end() ? held : input->action;
                for (const auto& [letter, control] : controls) {
                    if (wanted.contains(letter) && !held.contains(letter))
                        scene.pressOnPad(control);
                    else if (held.contains(letter) && !wanted.contains(letter))
                        scene.release(control);
                }
                held = wanted;
                scene.tick();
            }
            QVERIFY2(scene.result().won(), qPrintable(file.fileName()));
        }
    }
};

LC_TEST_SUITE(PlatformerCampaignPlayTest)

} // namespace lc::test

#include "platformer_campaign_play_test.moc"
