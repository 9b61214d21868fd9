#include "tests/core/platformer/test_levels.h"

#include <QDir>

namespace lc::test {

Level levelOfText(const QByteArray& text) {
    const Result<ReadContents> reading = readBytes(text);
    if (!reading || reading->levels.size() != 1)
        qFatal("Not one level: %s", qPrintable(reading.message()));
    return reading->levels.first();
}

QStringList builtInPlatformers() {
    QStringList paths;
    for (const char* folder : {"athletic", "classic"}) {
        const QDir levels(QString(LC_SOURCE_DIR "/resources/levels/") + folder);
        for (const QFileInfo& file : levels.entryInfoList(QDir::Files, QDir::Name))
            paths.append(file.filePath());
    }
    return paths;
}

} // namespace lc::test
