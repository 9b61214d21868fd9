#pragma once

#include "core/level/result.h"

#include <QByteArrayList>

namespace lc::fuzz {

/// Whether the reader took the input. An error is a finding: an invariant that does not hold.
using FuzzResult = Result<bool>;

/// One reader, as the fuzzer sees it.
struct Target {
    QString name;
    /// Inputs that the reader takes, to start from.
    QByteArrayList (*seeds)() = nullptr;
    FuzzResult (*run)(const QByteArray& input) = nullptr;
};

QList<Target> allTargets();
QList<Target> fileTargets();
Target raceTarget();
Target clubTarget();

/// Inputs on which the target once failed: the files in tests/data/fuzz/NAME.
QByteArrayList pastFindings(const Target& target);
/// The names that readers look for, in libFuzzer's dictionary format. Readers compare them inside Qt, where the
/// fuzzer cannot watch and learn them.
QByteArray dictionary();

/// The contents of the files that match a pattern, in a folder of the source tree and below it.
QByteArrayList sourceFiles(const QString& folder, const QString& pattern = "*");

} // namespace lc::fuzz
