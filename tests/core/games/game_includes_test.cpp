#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lc::test {

class GameIncludesTest : public QObject {
    Q_OBJECT

private slots:
    /// The lists of core/games and ui/games, and that of the art, which the command line links without widgets.
    void atMostThreeFilesOutsideTheGamesIncludeAGamesHeader() {
        static const QRegularExpression exempt("^((core|ui)/games/[^/]+|app/wasm|core/race)/");
        static const QRegularExpression include("#\\s*include\\s*.(core|ui)/games/\\w+/");
        const QDir root(LC_SOURCE_DIR);
        QStringList includers;
        for (const char* folder : {"app", "core", "ui"}) {
            QDirIterator files(root.filePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString path = root.relativeFilePath(files.next());
                if (!path.contains(exempt) && QString::fromUtf8(contentsOf(files.filePath())).contains(include))
                    includers.append(path);
            }
        }
        QVERIFY(includers.contains("core/games/games.cpp"));
        QVERIFY2(includers.size() <= 3, qPrintable(includers.join(", ")));
    }
};

LC_TEST_SUITE(GameIncludesTest)

} // namespace lc::test

#include "game_includes_test.moc"
