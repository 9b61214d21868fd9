#include "tests/support/solved_level.h"
#include "tests/support/suite.h"
#include "tests/ui/gamepad/virtual_pad.h"
#include "ui/gamepad/stick.h"
#include "ui/games/game_ui_list.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QtMath>

#include <csignal>

namespace lc::test {

/// Bindings, prompts, and what a stick's position means.
class GamepadSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void aButtonIsReboundByThePadAndKept() {
        PadStudio studio;
        {
            VirtualPad pad(studio);
            QVERIFY(pad.choose("Settings"));
            for (int tab = 0; tab < 3; ++tab)
                pad.tap(padRightShoulder);
            QVERIFY(studio.says("Plugged in: "));
            QVERIFY(pad.choose("Undo a move: LB"));
            QCOMPARE(PadStudio::focusText(), "Press a button");
            pad.tap(padB);
            QCOMPARE(PadStudio::focusText(), "B");
            QVERIFY(pad.choose("Pause: Menu"));
            pad.tap(padY);
            QVERIFY(studio.says("Y was the button for “Hint”, which now has Menu."));
            QVERIFY(pad.choose("Retry: View"));
            pad.pullRightTrigger(true);
            pad.pullRightTrigger(false);
            pad.tap(padA);
            pad.move("U");
            QVERIFY(pad.reach("Retry: RT"));
        }
        QVERIFY(studio.says("No gamepad is plugged in"));

        studio.start();
        studio.readPads();
        VirtualPad pad(studio);
        studio.play(drawnLevel({"P...E", ".....", "....."}));
        pad.move("RR");
        studio.pass(8);
        pad.tap(padB);
        QCOMPARE(studio.run().figures["moves"].toInt(), 1);
        pad.pullRightTrigger(true);
        QCOMPARE(studio.run().figures["moves"].toInt(), 0);
        pad.tap(padY);
        QCOMPARE(studio.playPage().phase(), PlayPage::Phase::Paused);
    }

    void oldAndOddSettingsOpenWhole() {
        const Studio studio;
        const auto read = [&](const QByteArray& text) {
            return *Preferences(QFileInfo(studio.write("settings.ini", text)).path()).operator->();
        };
        const PreferenceValues old = read("[keys]\nretry=K\n[sound]\nmusic=15\n");
        QCOMPARE(old.keys.key(Control::Retry), Qt::Key_K);
        QCOMPARE(old.musicPercent, 15);
        QVERIFY(old.pad == PadMap());

        const PadMap odd = read("[pad]\nuse=X\nhint=paddle\nundo=\nredo=start\npause=start\n").pad;
        QCOMPARE(odd.button(Control::Use), PadButton::X);
        QCOMPARE(odd.button(Control::Hint), PadButton::Y);
        for (const Control control : padControls)
            QCOMPARE(odd.controlOf(odd.button(control)), control);
    }

    void promptsFollowTheDeviceLastUsed() {
        const PadStudio studio;
        VirtualPad xbox(studio);
        VirtualPad playStation(studio, VirtualPad::playStation);
        VirtualPad nintendo(studio, VirtualPad::nintendo);
        studio.play(drawnLevel({"P$.x.", ".....", "....."}));
        studio.press(Qt::Key_Space);
        studio.pass(1);
        const auto hasTip = [&](const QString& text) {
            return std::ranges::any_of(studio.playPage().findChildren<QAbstractButton*>(),
                                       [&](const QWidget* button) { return button->toolTip().contains(text); });
        };
        LC_VERIFY_HOLDS(studio.text("prompt"), "W A S D. Z takes");
        xbox.tap(padX);
        LC_VERIFY_HOLDS(studio.text("prompt"), "left stick. LB takes");
        QVERIFY(hasTip("Pause (Menu)"));
        nintendo.tap(padX);
        LC_VERIFY_HOLDS(studio.text("prompt"), "left stick. L takes");
        QVERIFY(hasTip("Pause (+)"));
        playStation.tap(padStart);
        QCOMPARE(studio.text("prompt"), "✕ chooses, and ○ goes back.");

        QVERIFY(playStation.choose("How to play"));
        QVERIFY(studio.says("Share starts again, and Options pauses."));
        QVERIFY(studio.says("△ gives a hint"));
        Studio::press(Qt::Key_Shift);
        QVERIFY(studio.says("R starts again, and P or Esc pauses."));
        QVERIFY(studio.says("H gives a hint"));
        QVERIFY(hasTip("Pause (P)"));
    }

    void noHelpForAPadSpeaksOfKeysOrClicks() {
        const KeyMap keys = KeyMap().withPadNames(PadMap().names(PadFamily::Xbox));
        const QRegularExpression keyboardWords(
            R"([Cc]lick|drag |the (\w+ )*arrows? or|Space|Tab\b|Esc|Point at|the key\b)");
        for (const GameUi& ui : allGameUis()) {
            for (const HelpEntry& entry : ui.help(keys))
                QVERIFY2(!entry.text.contains(keyboardWords), qPrintable(entry.text));
        }
    }

    void sdlTakesNoSignalsVideoOrAudio() {
        const auto interrupt = std::signal(SIGINT, SIG_DFL);
        const PadStudio studio;
        QVERIFY(std::signal(SIGINT, interrupt) == SIG_DFL);
        QCOMPARE(LC_SDL(SDL_WasInit)(SDL_INIT_VIDEO | SDL_INIT_AUDIO), 0U);
    }

    void aTremblingStickNeverFlutters() {
        QRandomGenerator random(17);
        const auto between = [&](qreal low, qreal high) { return low + random.bounded(high - low); };
        for (int trial = 0; trial < 2000; ++trial) {
            const qreal angle = between(0, 2 * M_PI);
            const qreal length = between(0, 1);
            const QPointF rest(length * std::cos(angle), length * std::sin(angle));
            for (const auto directionOf : {fourWayDirection, eightWayDirection}) {
                QPoint direction;
                QList<QPoint> seen;
                for (int sample = 0; sample < 50; ++sample) {
                    const QPointF stick = rest + QPointF(between(-0.02, 0.02), between(-0.02, 0.02));
                    direction = directionOf(stick, direction);
                    if (seen.isEmpty() || seen.last() != direction) {
                        QVERIFY(!seen.contains(direction));
                        seen.append(direction);
                    }
                    QVERIFY(direction.isNull() ? length < 0.55 : QPointF::dotProduct(stick, direction) > 0.1);
                }
            }
            const QPointF live = withoutDeadZone(rest);
            QCOMPARE(live.isNull(), length <= 0.25);
            QVERIFY(std::abs(live.x() * rest.y() - live.y() * rest.x()) < 1e-9);
        }
    }
};

LC_TEST_SUITE(GamepadSettingsTest)

} // namespace lc::test

#include "gamepad_settings_test.moc"
