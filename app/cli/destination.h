#pragma once

#include "app/cli/command.h"
#include "core/formats/writing.h"

namespace lc::cli {

/// Where and how `convert` and `library export` write.
struct Destination {
    QString path;
    Format format = Format::Json;
    WriteOptions options;

    static QList<QCommandLineOption> commandOptions();
    /// From the last operand and those options.
    static Result<Destination> from(const Arguments& arguments);

    Exit write(const Level& level) const;
    /// For a format that holds packs.
    Exit write(const Pack& pack, const QMap<qsizetype, Replay>& proofs = {}) const;
    Exit write(const Result<QByteArray>& bytes) const;
};

} // namespace lc::cli
