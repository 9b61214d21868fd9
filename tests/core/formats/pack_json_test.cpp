#include "core/level/limits.h"
#include "core/level/theme.h"
#include "tests/core/formats/samples.h"
#include "tests/support/solved_level.h"

#include <QJsonDocument>

using namespace lc;
using namespace lc::test;

/// A pack's author, texts, ending and theme, and the themes of levels.
class PackJsonTest : public QObject {
    Q_OBJECT

    static QJsonObject themeWith(int pictures, int bytesEach) {
        QJsonObject sprites;
        for (int number = 0; number < pictures; ++number)
            sprites.insert(QString::number(number), QString(bytesEach, 'A'));
        return {{"name", "frost"}, {"sprites", sprites}};
    }

private slots:
    void detailsComeBackTheSame() {
        Random random(19);
        for (int round = 0; round < 40; ++round) {
            // Readers trim a text, so each has a letter at both ends.
            const auto text = [&]() -> QString { return 'a' + awkwardText(random, 5) + 'z'; };
            Pack pack{.name = text(), .details = {.author = text(), .ending = text(), .theme = themeWith(round, 8)}};
            for (int place = 0; place <= round % 4; ++place) {
                pack.levels.append(randomLevel(random));
                if (random.below(2) == 0)
                    pack.details.texts.insert(place, text());
            }
            const Result<ReadContents> reading = readBytes(packJson(pack));
            LC_VERIFY_OK(reading);
            QCOMPARE(packJson(reading->pack()), packJson(pack));
            QCOMPARE(reading->packDetails, pack.details);
        }
    }

    void whatTheReleaseWroteIsWrittenTheSame() {
        const QString folder = dataPath("releases/four-games/");
        const ReadContents pack = must(readFile(folder + "all.pack"));
        QCOMPARE(pack.warnings, {});
        QCOMPARE(must(writePackBytes(pack.pack(), Format::Pack)), contentsOf(folder + "all.pack"));
        for (const Level& level : pack.levels) {
            QCOMPARE(levelJson(level), contentsOf(folder + level.mode + ".json"));
            QCOMPARE(written(level, Format::Code), contentsOf(folder + level.mode + ".code"));
        }
    }

    void valuesOfAnotherKindAreLeftOutOrKeptAsBefore() {
        Level level = cornerLevel();
        level.extras["theme"] = "cave";
        const ReadContents reading =
            must(readBytes("{format: 'levelcrafter-pack', author: {name: 'Ann'}, theme: 'dark', levels: [{text: 5, "
                           "level: " +
                           levelJson(level) + "}]}"));
        QCOMPARE(reading.levels, {level});
        QCOMPARE(reading.packDetails, PackDetails());
        LC_VERIFY_HOLDS(reading.warnings.join(' '), "author, theme");
    }

    void limitsAreNamed() {
        const Level level = cornerLevel();
        const auto refusal = [&](const PackDetails& details) {
            return readBytes(packJson({"P", {level}, details})).message();
        };
        for (const QJsonObject& theme : {themeWith(maxThemeSprites, 4), themeWith(1, maxThemeBytes)}) {
            QCOMPARE(refusal({.theme = theme}), "");
            LC_VERIFY_READS(readBytes(levelJson(withTheme(level, theme))), withTheme(level, theme));
        }
        for (const auto& [theme, limit] : {std::pair{themeWith(maxThemeSprites + 1, 4), "256 pictures"},
                                           std::pair{themeWith(1, maxThemeBytes + 1), "200 kB"}}) {
            LC_VERIFY_HOLDS(refusal({.theme = theme}), limit);
            for (const Format format : {Format::Json, Format::Code, Format::Tmj, Format::Tmx})
                LC_VERIFY_HOLDS(readBytes(written(withTheme(level, theme), format)).message(), limit);
        }
        const QString tooLong(limits::maxDescriptionLength + 1, 'a');
        LC_VERIFY_HOLDS(refusal({.author = tooLong}), "author");
        LC_VERIFY_HOLDS(refusal({.ending = tooLong}), "ending");
        LC_VERIFY_HOLDS(refusal({.texts = {{0, tooLong}}}), "text");
    }

    void aThemeChangesNoPlayScoreOrRevision() {
        for (const Level& plain : {oneCrate("A"), badgeWalk("B"), smallDungeon(5)}) {
            const Replay win = winningRun(plain);
            const Level themed = withTheme(plain, themeWith(3, 8));
            for (const Format format : {Format::Json, Format::Code, Format::Tmx, Format::Pack}) {
                const ReadContents reading = must(readBytes(written(themed, format)));
                const Level& level = reading.levels.first();
                QCOMPARE(reading.warnings, {});
                QCOMPARE(themeOf(level), themeOf(themed));
                QCOMPARE(revisionHash(level), revisionHash(plain));
                QCOMPARE(must(gameOf(level).rules->play(level, win)), must(gameOf(plain).rules->play(plain, win)));
            }
        }
    }
};

LC_TEST_SUITE(PackJsonTest)
#include "pack_json_test.moc"
