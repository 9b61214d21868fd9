#include "core/games/games.h"
#include "core/level/theme.h"
#include "tests/support/stocked_library.h"
#include "tests/support/suite.h"
#include "tests/ui/studio.h"
#include "ui/art/built_in_themes.h"
#include "ui/pictures/level_painter.h"
#include "ui/themes/pixel_canvas.h"
#include "ui/themes/theme_editor.h"
#include "ui/themes/theme_picker.h"

#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace lc::test {

class ThemesTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Level& level) { return thumbnail(level, {320, 240}, true); }

    static QImage square(const QColor& colour) {
        QImage picture(16, 16, QImage::Format_ARGB32_Premultiplied);
        picture.fill(colour);
        return picture;
    }

private slots:
    void eachOfOursLooksDifferentInEveryGame() {
        const Studio studio;
        QCOMPARE(builtInThemes().size(), 4);
        for (const char* id : {"builtin-03", "builtin-classic-01", "builtin-dungeons-01"}) {
            const Level level = must(studio.library().levels().load(id)).level;
            QList<QImage> seen{pictureOf(level)};
            for (const BuiltInTheme& theme : builtInThemes()) {
                const QImage picture = pictureOf(withTheme(level, {{"name", theme.name}}));
                QVERIFY2(!seen.contains(picture), id);
                seen.append(picture);
            }
            QCOMPARE(pictureOf(withTheme(level, {{"name", "unheard of"}})), seen.first());
            QCOMPARE(pictureOf(level), seen.first());
        }
    }

    void aChoiceAndAStrokeAreStepsOfTheHistory() {
        const Studio studio;
        studio.edit(must(studio.library().levels().load("builtin-03")).level);
        auto* picker = studio.find<EditorPage>().findChild<ThemePicker*>();
        QTest::keyClick(picker->findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(themeOf(studio.level()), QJsonObject({{"name", "forest"}}));

        picker->findChild<QAbstractButton*>()->click();
        auto& canvas = studio.find<PixelCanvas>();
        QVERIFY(QTest::qWaitForWindowExposed(canvas.window()));
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.boxOf({0, 0}).center());
        const QPoint beside = canvas.boxOf({-1, 8}).center();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, beside);
        QTest::mouseMove(&canvas, beside + QPoint(1, 1));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, beside);
        studio.click("Done");
        QCOMPARE(pictureIn(themeOf(studio.level()), "hero-down").pixel(0, 1), pictureIn({}, "hero-down").pixel(0, 1));
        QCOMPARE(pictureIn(themeOf(studio.level()), "hero-down").pixelColor(0, 0), art_colours::gold);

        studio.regainFocus();
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(themeOf(studio.level()), QJsonObject({{"name", "forest"}}));
    }

    void aSheetChangesOnlyTheCellsThatWerePainted() {
        for (const Game* game : levelGames()) {
            const QList<PaintableSprite> sprites = paintableSprites({game});
            QImage sheet = sheetOf({}, sprites);
            QCOMPARE(must(withSheet({}, sprites, sheet)), QJsonObject());
            sheet.setPixelColor(16 * 4 + 3, 5, Qt::magenta);
            const QJsonObject theme = must(withSheet({}, sprites, sheet));
            QVERIFY(!theme.isEmpty());
            QCOMPARE(sheetOf(theme, sprites), sheet);
        }
    }

    void aStrokeKeepsWhatTheOtherFramesShow() {
        for (const PaintableSprite& one : paintableSprites(levelGames())) {
            QList<QImage> expected = framesIn({}, one.name);
            QVERIFY2(one.name.startsWith("hero-") || expected.size() >= std::min(frameCount(one.name), maxThemeFrames),
                     qPrintable(one.name));
            for (QImage& frame : expected)
                frame.setPixelColor(3, 5, Qt::magenta);
            QCOMPARE(framesIn(must(withStrokes({}, one.name, expected.first())), one.name), expected);
        }
    }

    void badSheetsAreRefusedWithTheCause() {
        const Studio studio;
        const QList<PaintableSprite> sprites = paintableSprites(levelGames());
        QVERIFY(withSheet({}, sprites, square(Qt::red).copy(0, 0, 15, 16)).message().contains("15×16"));
        QVERIFY(readSheet(studio.write("words.png", "no picture")).message().contains("not a PNG"));
        QVERIFY(QImage(4112, 16, QImage::Format_Mono).save(studio.pathOf("wide.png")));
        QVERIFY(readSheet(studio.pathOf("wide.png")).message().contains("4096"));
    }

    void aPictureThatDoesNotFitIsPassedOver() {
        const QJsonObject fitting = must(withPicture({}, "wall", {square(Qt::red)}));
        QCOMPARE(pictureIn(fitting, "wall"), square(Qt::red));
        const QJsonObject small = must(withPicture({}, "wall", {square(Qt::red).copy(0, 0, 7, 7)}));
        const QJsonObject garbled{{"sprites", QJsonObject{{"wall", "<b>"}}}};
        for (const QJsonObject& theme : {small, garbled})
            QCOMPARE(pictureIn(theme, "wall"), pictureIn({}, "wall"));
    }

    void aPackIsPlayedWithItsTextsAndItsTheme() {
        const Studio studio;
        const Level level = drawnLevel({"#####", "#P.E#", "#####"});
        const auto play = [&](const PackDetails& details) {
            studio.window().play({.levels = {{.level = level}}, .packName = "Tale", .details = details});
            Studio::settle();
        };
        const QString story = QString("Long ago.\n").repeated(150) + "Once <b>upon</b> a time";
        play({.texts = {{0, story}}, .ending = "The <i>end</i>", .theme = {{"name", "frost"}}});
        QVERIFY(studio.says(story));
        const auto* again = studio.find<PlayPage>().findChild<QPushButton*>("startAgain");
        const QScrollBar* bar = again->parentWidget()->findChild<QScrollArea*>()->verticalScrollBar();
        Studio::press(Qt::Key_PageDown);
        QCOMPARE(bar->value(), bar->pageStep());
        QVERIFY(!again->isVisible());
        studio.click("Play");
        Studio::press(Qt::Key_Escape);
        QVERIFY(again->isVisible());
        studio.click("Resume");
        QCOMPARE(themeOf(studio.find<PlayPage>().level()), QJsonObject({{"name", "frost"}}));
        studio.walk("RR");
        studio.tick(100);
        QTRY_VERIFY(studio.says("The <i>end</i>"));
    }
};

LC_TEST_SUITE(ThemesTest)

} // namespace lc::test

#include "themes_test.moc"
