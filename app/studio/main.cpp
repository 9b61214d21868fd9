#include "core/level/language.h"
#include "core/library/data_folder.h"
#include "ui/gamepad/gamepads.h"
#include "ui/shell/import_controller.h"
#include "ui/shell/studio_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    QApplication::setApplicationName("LevelCrafter");
    QApplication::setApplicationVersion(LC_VERSION);
    QApplication::setDesktopFileName("levelcrafter");
    lc::installLanguage();
    lc::useLanguage(lc::Preferences(lc::dataFolder())->language);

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

    using Opening = lc::StudioWindow::Opening;
    const bool opensFile = parser.isSet(play) || !parser.positionalArguments().isEmpty();
    lc::StudioWindow window(lc::dataFolder(), nullptr, {}, opensFile ? Opening::Hidden : Opening::AtOnce);
    window.show();
    application.installEventFilter(&window.importController());
    if (parser.isSet(play))
        window.importController().play(parser.value(play));
    else if (opensFile)
        window.importController().open(parser.positionalArguments());
    // Once the first frames are painted: loading SDL holds up every other thread that loads a library.
    QTimer::singleShot(std::chrono::milliseconds(300), &window.gamepads(), &lc::Gamepads::start);
    const int status = QApplication::exec();
    // This runs once the window is gone, and has let go of its files.
    if (window.isRestartWanted())
        qAddPostRoutine([] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {}); });
    return status;
}
