#include "core/level/language.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // There the offscreen platform knows only the fonts of one folder.
    if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    // No test may touch the library or the settings of whoever runs it.
    const QTemporaryDir data;
    qputenv("LEVELCRAFTER_DATA_DIR", QFile::encodeName(data.path()));
    const QApplication application(argc, argv);
    lc::installLanguage();
    return lc::test::runSuites(QApplication::arguments());
}
