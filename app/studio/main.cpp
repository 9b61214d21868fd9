#include "core/level/language.h"
#include "core/library/data_folder.h"
#include "ui/shell/intake.h"
#include "ui/shell/studio_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    QApplication::setApplicationName("LevelCrafter");
    QApplication::setApplicationVersion(LC_VERSION);
    QApplication::setDesktopFileName("levelcrafter");
    lc::installLanguage();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Paint a level, see it proved winnable, and play it."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption play("play", QApplication::translate("main", "Plays the file at once."), "FILE");
    parser.addOption(play);
    parser.addPositionalArgument(
        "FILE",
        QApplication::translate("main", "A level, pack, replay, levelcrafter:// link or race invitation to open."),
        "[FILE]");
    parser.process(application);

    lc::StudioWindow window(lc::dataFolder());
    window.show();
    application.installEventFilter(&window.intake());
    if (parser.isSet(play))
        window.intake().play(parser.value(play));
    else if (!parser.positionalArguments().isEmpty())
        window.intake().open(parser.positionalArguments());
    return QApplication::exec();
}
