// What a frame of the platformer costs at 1920×1080, by the size of the board. The argument is the number of frames.

#include "core/formats/reading.h"
#include "tests/bench/stopwatch.h"
#include "ui/games/game_ui_list.h"
#include "ui/play/scene/game_scene.h"

#include <QApplication>
#include <QPainter>
#include <QTextStream>

namespace {

/// Floors five rows apart, with coins, lava of every kind and a monster now and then. The top floor is safe.
QByteArray towerPlan(int side) {
    QByteArray plan;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int place = x + y * 7;
            const bool isSafe = y < 5;
            plan += y % 5 == 4                                 ? (!isSafe && place % 9 < 2 ? '+' : '#')
                    : x == 1 && y == 3                         ? '@'
                    : y % 5 == 1 && place % 3 == 0             ? 'o'
                    : !isSafe && y % 5 == 3 && place % 12 == 0 ? QByteArray("=|vM").at(place / 12 % 4)
                                                               : '.';
        }
        plan += '\n';
    }
    return plan;
}

/// Over mountains at night, with that many platforms of each kind and things to collect.
QByteArray objectLevel(int count) {
    QByteArray still;
    QByteArray moving;
    QByteArray things;
    for (int index = 0; index < count; ++index) {
        const auto at = [index](int y) {
            return QString("{x: %1, y: %2, ").arg(200 + index * 50).arg(y + index % 5 * 50).toUtf8();
        };
        still += at(330) + "width: 120, height: 20},";
        moving += at(120) + "width: 90, height: 20, movement: {type: 'circular', distance: 60, speed: 90}},";
        things += at(300) + "type: 'protein', value: 1},";
    }
    return "{playerStart: {x: 100, y: 676}, ground: {width: " + QByteArray::number(count * 50 + 300) +
           ", height: 68, y: 734}, platforms: [" + still + "], movingPlatforms: [" + moving + "], collectibles: [" +
           things +
           "], completionTrigger: {requireAllCollectibles: true}, background: {color: 0x182050, scenery: 'mountains'}}";
}

bool measure(const QString& title, const QByteArray& text, int frames) {
    QTextStream out(stdout);
    const lc::Result<lc::ReadContents> reading = lc::readBytes(text);
    if (!reading) {
        out << title << ": " << reading.message() << '\n';
        return false;
    }
    const std::unique_ptr<lc::GameScene> scene =
        lc::allGameUis().of(reading->levels.first()).makeScene(reading->levels.first(), {});
    QImage screen(1920, 1080, QImage::Format_RGB32);
    scene->setViewSize(screen.size(), 1);
    scene->press(lc::Control::Right);
    lc::bench::Stopwatch watch;
    for (int frame = 0; frame < frames; ++frame) {
        watch.time([&] {
            scene->tick();
            scene->frame(0.5, 1.0 / 60);
            QPainter painter(&screen);
            scene->render(&painter, screen.rect(), screen.rect());
            return scene->hudItems();
        });
    }
    out << QString("%1 median %2 ms, 99th percentile %3 ms of CPU\n")
               .arg(title, -26)
               .arg(watch.cpu(50), 0, 'f', 2)
               .arg(watch.cpu(99), 0, 'f', 2);
    return true;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int frames = std::max(1, QApplication::arguments().value(1, "600").toInt());
    return measure("Plan, 40 x 40", towerPlan(40), frames) && measure("Plan, 512 x 512", towerPlan(512), frames) &&
                   measure("60 objects", objectLevel(20), frames) && measure("900 objects", objectLevel(300), frames)
               ? 0
               : 1;
}
