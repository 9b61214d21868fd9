#include "tests/fuzz/target.h"

#include "core/games/games.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <set>

namespace lc::fuzz {

QList<Target> allTargets() {
    return fileTargets() << raceTarget() << clubTarget();
}

QByteArrayList pastFindings(const Target& target) {
    return sourceFiles("tests/data/fuzz/" + target.name);
}

QByteArray dictionary() {
    std::set<QString> words;
    for (const Game* game : levelGames()) {
        words.insert(game->id);
        for (const TileKind& kind : game->schema->tiles())
            words.insert(kind.id);
    }
    // Every key and name that a reader knows stands in its source as a literal.
    static const QRegularExpression literal(R"re("([A-Za-z][A-Za-z-]{1,30})")re");
    for (const char* folder : {"core/club", "core/formats", "core/games", "core/race"}) {
        for (const QByteArray& source : sourceFiles(folder, "*.cpp")) {
            for (auto matches = literal.globalMatch(QString::fromUtf8(source)); matches.hasNext();)
                words.insert(matches.next().captured(1));
        }
    }
    QByteArray lines = sourceFiles("tests/fuzz", "syntax.dict").value(0);
    for (const QString& word : words)
        lines += '"' + word.toUtf8() + "\"\n";
    return lines;
}

QByteArrayList sourceFiles(const QString& folder, const QString& pattern) {
    std::set<QString> paths;
    QDirIterator files(QString::fromUtf8(LC_SOURCE_DIR) + '/' + folder, {pattern}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext())
        paths.insert(files.next());
    QByteArrayList contents;
    for (const QString& path : paths) {
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            contents.append(file.readAll());
    }
    return contents;
}

} // namespace lc::fuzz
