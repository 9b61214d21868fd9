#include "core/games/games.h"
#include "core/level/language.h"
#include "core/online/response.h"
#include "core/online/server_messages.h"
#include "tests/support/drawn_dungeon.h"
#include "tests/support/drawn_level.h"
#include "tests/ui/studio.h"
#include "ui/home/game_button.h"
#include "ui/library/common/built_in_text.h"

#include <QApplication>
#include <QComboBox>
#include <QLibraryInfo>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMutex>
#include <QTranslator>

namespace lc::test {
namespace {

/// Installed before the catalogs, it is asked only for what they lack.
class Untranslated : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*count*/) const override {
        const QMutexLocker lock(&m_mutex);
        if (context[0] != 'Q' && qstrcmp(context, "BuiltIn") != 0)
            m_asked.append(QString::fromUtf8(context) + ": " + QString::fromUtf8(source));
        return {};
    }
    QString all() const {
        const QMutexLocker lock(&m_mutex);
        return m_asked.join('\n');
    }

private:
    mutable QMutex m_mutex;
    mutable QStringList m_asked;
};

/// The entries of a menu, and of those below it, whose letter an earlier one has taken.
QStringList clashesAmong(const QList<QAction*>& actions) {
    QStringList clashes;
    QSet<QChar> taken;
    for (const QAction* action : actions) {
        if (action->menu() != nullptr)
            clashes += clashesAmong(action->menu()->actions());
        if (const qsizetype mark = action->text().indexOf('&'); mark >= 0) {
            const QChar letter = action->text().at(mark + 1).toLower();
            if (taken.contains(letter))
                clashes.append(action->text());
            taken.insert(letter);
        }
    }
    return clashes;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // A game names its tiles once, and other suites may follow in this process.
        for (const Game* game : levelGames())
            QVERIFY(!game->schema->tiles().isEmpty());
    }

    void cleanup() {
        useLanguage("en");
        QLocale::setDefault(QLocale::system());
    }

    void theWindowSpeaksTheLanguage_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QStringList>("words");
        QTest::newRow("en") << "en" << QStringList{"First Steps", "Level cleared!", "1 move", "4 moves", "0 coins"};
        QTest::newRow("de") << "de"
                            << QStringList{"Erste Schritte", "Level geschafft!", "1 Schritt", "4 Schritte", "0 Münzen"};
        QTest::newRow("es") << "es"
                            << QStringList{"Primeros pasos", "¡Nivel superado!", "1 paso", "4 pasos", "0 monedas"};
    }

    void theWindowSpeaksTheLanguage() {
        QFETCH(QString, code);
        QFETCH(QStringList, words);
        useLanguage(code);
        QCOMPARE(languageInUse(), code);
        const Studio studio;
        const auto shows = [&studio](const QString& text) {
            return std::ranges::any_of(studio.page()->findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text() == text;
            });
        };
        studio.window().play(Playlist::ofIds({"builtin-01"}));
        Studio::settle();
        QVERIFY(shows(words[0]));
        QCOMPARE(studio.library().levels().load("builtin-01")->level.name, "First Steps");

        for (const auto& [row, moves, count] : {std::tuple{"PE...", "R", words[2]}, {"P...E", "RRRR", words[3]}}) {
            studio.window().play({.levels = {{{}, drawnLevel({row, ".....", ".....", ".....", "....c"})}}});
            Studio::press(Qt::Key_Space);
            studio.walk(moves);
            studio.tick(200);
            QTRY_VERIFY_WITH_TIMEOUT(shows(words[1]), 30'000);
            QTRY_VERIFY_WITH_TIMEOUT(shows(count), 30'000);
            QTRY_VERIFY_WITH_TIMEOUT(shows(words[4]), 30'000);
        }
    }

    void everyPageFindsItsWords_data() {
        QTest::addColumn<QString>("code");
        for (const QString& code : allLanguages().mid(1))
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyPageFindsItsWords() {
        QFETCH(QString, code);
        Untranslated untranslated;
        QCoreApplication::installTranslator(&untranslated);
        useLanguage(code);
        const Studio studio;
        StudioWindow& window = studio.window();
        for (QAction* place : window.navigator().places()) {
            place->trigger();
            QCoreApplication::processEvents();
            window.grab();
            QCOMPARE(window.size(), QSize(1280, 720));
        }
        for (const Game* game : levelGames()) {
            const Level level = *game->generator->generate({game->generator->kinds().first().id, 1, Difficulty::Easy});
            studio.edit(level);
            window.grab();
            QCOMPARE(clashesAmong(window.menuBar()->actions()).join(", "), QString());
            window.toggleTest();
            window.showHowToPlay();
            window.grab();
            delete QApplication::activeModalWidget();
        }
        window.showLeaderboard();
        window.showSettings();
        QCOMPARE(untranslated.all(), "");

        QCoreApplication::translate("lc::Menus", "Not in any catalog");
        QCOMPARE(untranslated.all(), "lc::Menus: Not in any catalog");
    }

    void numbersAndQtFollow() {
        useLanguage("de");
        QCOMPARE(QLocale().language(), QLocale::German);
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm"))
            QSKIP("Qt's own translations are not installed.");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    }

    void theServersRefusalsAreTranslatedAsItWordsThem() {
        QString sql;
        for (const QFileInfo& file : QDir(LC_SOURCE_DIR "/packaging/supabase/migrations").entryInfoList(QDir::Files))
            sql += contentsOf(file.filePath());
        for (QString refusal : online::knownRefusals())
            QVERIFY2(sql.contains(refusal.replace("'", "''").replace(QRegularExpression("%\\d"), "%s")),
                     qPrintable(refusal));

        useLanguage("de");
        const auto refusal = [](const QByteArray& words) {
            return online::parseResponse(200, "{\"refused\": \"no\", \"message\": \"" + words + "\"}").message;
        };
        QCOMPARE(refusal("That username is taken."), "Dieser Benutzername ist vergeben.");
        QCOMPARE(refusal("The board is 300×9, and a published one is at most 64 a side."),
                 "Das Spielfeld misst 300×9, ein veröffentlichtes aber höchstens 64 je Seite.");
        QCOMPARE(refusal("That username is taken. %1"), "That username is taken. %1");
    }

    void usersWordsStayAsTyped() {
        useLanguage("de");
        QCOMPARE(captions::shownName("Sawmill", "builtin-10"), "Sägewerk");
        QCOMPARE(captions::shownName("Sawmill", "mine"), "Sawmill");
        QCOMPARE(captions::builtInName("Sawmill", "By me."), "Sawmill");
        const QString odd = QString("%n coin(s)") + QChar(0) + "🙂";
        QCOMPARE(captions::builtInText(odd), odd);
    }

    void theContinueListTranslatesOnlyBuiltInNames() {
        useLanguage("de");
        const Studio studio;
        const auto keep = [&](const QString& levelId, quint32 seed) {
            Level level = drawnDungeon({"P..", "...", "..B"}, seed);
            level.name = "Three Keys";
            return studio.library().savedGames().keep(
                {.level = level, .levelId = levelId, .replay = dungeonReplay("R")}, revisionHash(level));
        };
        LC_VERIFY_OK(keep("mine", 1));
        LC_VERIFY_OK(keep("builtin-dungeon", 2));
        studio.find<GameButton>("dungeon").click();
        const auto& runs = studio.find<QListWidget>("unfinished");
        QTRY_COMPARE(runs.count(), 2);
        QCOMPARE(runs.item(0)->text().section('\n', 0, 0), "Drei Schlüssel");
        QCOMPARE(runs.item(1)->text().section('\n', 0, 0), "Three Keys");
    }

    void settingsKeepTheChoiceAndOfferARestart() {
        const Studio studio;
        studio.window().preferences().set(&PreferenceValues::language, QString("en"));
        studio.window().showSettings();
        studio.showTab("Language");
        QVERIFY(studio.says("machine-translated"));
        QVERIFY(!studio.says("next starts"));

        auto& languages = studio.find<QComboBox>("language");
        QCOMPARE(languages.currentText(), "English");
        languages.setCurrentText("Español");
        QVERIFY(studio.says("next starts"));
        QTRY_COMPARE(Preferences(studio.folder())->language, "es");
        QVERIFY(!studio.window().isRestartWanted());
        studio.click("Restart Now");
        QVERIFY(studio.window().isRestartWanted());
        QVERIFY(!studio.window().isVisible());
    }

    void aRestartAsksAboutUnsavedWork() {
        const Studio studio;
        studio.edit(drawnLevel({"P...E", ".....", ".....", ".....", "....."}));
        studio.choose("Save");
        Studio::press(Qt::Key_1);
        studio.paint({2, 2});
        studio.window().closeForRestart();
        studio.click("Cancel");
        QVERIFY(studio.window().isVisible() && !studio.window().isRestartWanted());

        studio.window().closeForRestart();
        studio.click("Save");
        QVERIFY(studio.window().isRestartWanted());
        QVERIFY(!studio.window().document().isModified());
    }
};

LC_TEST_SUITE(LanguageTest)

} // namespace lc::test

#include "language_test.moc"
