#include "core/engine/random.h"
#include "core/formats/reading.h"
#include "core/formats/writing.h"
#include "core/library/library_store.h"
#include "tests/bench/stopwatch.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTextStream>

namespace lc::bench {
namespace {

constexpr int boardCount = 1000;

/// Rooms of 20 × 17, the size of a large classic level, each with a title and an author. None need be winnable.
QByteArray collectionText() {
    constexpr int width = 20;
    constexpr int height = 17;
    constexpr int crates = 12;
    Random random(1);
    QByteArray text;
    for (int number = 1; number <= boardCount; ++number) {
        QByteArray inside = '@' + QByteArray(crates, '$') + QByteArray(crates, '.') + QByteArray(60, '#');
        inside = inside.leftJustified(qsizetype{width - 2} * (height - 2));
        for (qsizetype at = inside.size() - 1; at > 0; --at)
            std::swap(inside[at], inside[random.below(at + 1)]);
        text += QByteArray(width, '#') + '\n';
        for (qsizetype at = 0; at < inside.size(); at += width - 2)
            text += '#' + inside.mid(at, width - 2) + "#\n";
        text += QByteArray(width, '#') + "\nTitle: Room " + QByteArray::number(number) + "\nAuthor: Benchmark\n\n";
    }
    return text;
}

/// Whether all of it was read and stored in a new library within two seconds.
bool timeOpening(QTextStream& out, Format format, const QList<Level>& levels) {
    const QByteArray bytes = writePackBytes({"Rooms", levels}, format).valueOr({});
    const QTemporaryDir folder;
    LibraryStore library;
    if (!library.open(folder.path()))
        return false;
    Stopwatch reading;
    Stopwatch storing;
    const ReadContents contents = reading.time([&] { return readBytes(bytes).valueOr({}); });
    const qsizetype stored = storing.time([&] {
        return library.levels().import({contents.packName, contents.levels}).valueOr({}).size();
    });
    const double total = reading.wall() + storing.wall();
    out << QString::asprintf("%-6s %8d %8d %8.0f %8.0f %8.0f", qPrintable(formatKind(format).id),
                             static_cast<int>(stored), static_cast<int>(bytes.size() >> 10), reading.cpu(),
                             storing.cpu(), total)
        << Qt::endl;
    return stored == boardCount && total <= 2000;
}

} // namespace
} // namespace lc::bench

/// Times opening a collection of 1,000 Sokoban boards into a library.
int main(int argc, char** argv) {
    using namespace lc;
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    out << "Format   Boards      KiB  Read ms Store ms  Wall ms" << Qt::endl;
    const QList<Level> levels = readBytes(bench::collectionText()).valueOr({}).levels;
    bool isMet = true;
    for (const Format format : {Format::Xsb, Format::Slc, Format::Pack})
        isMet = bench::timeOpening(out, format, levels) && isMet;
    return isMet ? 0 : 1;
}
