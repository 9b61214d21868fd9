// libFuzzer's way in. It leaves options that begin with two hyphens to us: --target=NAME picks the reader, and
// --folder=PATH is given the seeds and the dictionary before libFuzzer looks for them.

#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "tests/fuzz/target.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

namespace {

lc::fuzz::FuzzResult (*runTarget)(const QByteArray&) = nullptr;

QString option(const QString& prefix) {
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith(prefix))
            return argument.mid(prefix.size());
    }
    return {};
}

void prepare(const lc::fuzz::Target& target, const QDir& folder) {
    const auto save = [&](const QString& name, const QByteArray& bytes) {
        if (const lc::Status saved = lc::saveBytes(folder.filePath(name), bytes); !saved)
            qFatal("%s", qPrintable(saved.message()));
    };
    folder.mkpath("corpus");
    save("words.dict", lc::fuzz::dictionary());
    int number = 0;
    for (const QByteArray& seed : target.seeds() + pastFindings(target))
        save(QString("corpus/seed-%1").arg(++number), seed);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming,readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    const QString name = option("--target=");
    for (const lc::fuzz::Target& target : lc::fuzz::allTargets()) {
        if (name.isEmpty())
            std::puts(qPrintable(target.name));
        if (target.name != name)
            continue;
        runTarget = target.run;
        if (const QString folder = option("--folder="); !folder.isEmpty())
            prepare(target, folder);
        return 0;
    }
    std::exit(name.isEmpty() ? 0 : 2);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    if (const lc::fuzz::FuzzResult result = runTarget(QByteArray(data, static_cast<qsizetype>(size))); !result)
        qFatal("%s", qUtf8Printable(result.message()));
    return 0;
}
