#pragma once

#include "core/formats/parsing/format_id.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace lc {

/// A way to write levels down, as menus and the command line offer it.
struct FormatKind {
    Format format = Format::Json;
    /// The name after `--to`.
    QString id;
    QString title;
    /// Without the dot.
    QString extension;
    /// A picture of the tiles is written beside the file.
    bool hasTileset = false;
    /// One file can hold several levels.
    bool holdsPacks = false;
    /// It can hold a board, such as a maze, in place of the level that the board opens as.
    bool playsBoards = false;
    bool isBinary = false;
};

QList<FormatKind> allFormats();
FormatKind formatKind(Format format);
/// Whether the format can hold that game's levels.
bool formatSuits(Format format, const QString& mode);
std::optional<Format> formatFromId(const QString& id);
std::optional<Format> formatFromFileName(const QString& fileName);
/// What files of levels are usually called, without the dot. Reading goes by content alone.
QStringList readableExtensions();

} // namespace lc
