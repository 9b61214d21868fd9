#include "core/editing/document.h"
#include "core/library/library.h"

#include <QCoreApplication>

#include <iostream>

/// `editor_copy FOLDER FILE SAVES` is an editor for tests to kill. It paints the file's cells one by one, saves after
/// each, and prints how many are saved. After that many saves it paints one more, and waits.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    lc::Library library;
    library.open(arguments.at(1), &library, [](const lc::Status& /*opened*/) {});
    lc::Document document(library, arguments.at(1) + "/autosave");
    document.open({*lc::readFileVersion(arguments.at(2)).level, {.filePath = arguments.at(2)}});

    int saves = 0;
    std::function<void()> paintAndSave = [&] {
        document.model().place("Wall", {{document.level().grid.cellAt(saves), 1}});
        if (saves == arguments.at(3).toInt())
            return;
        document.save({}, [&](const lc::SaveResult& saved) {
            if (!saved.status)
                qFatal("%s", qPrintable(saved.status.message()));
            std::cout << ++saves << std::endl;
            paintAndSave();
        });
    };
    paintAndSave();
    return QCoreApplication::exec();
}
