#pragma once

#include "core/formats/parsing/game_formats.h"
#include "core/formats/writing.h"

#include <span>

namespace lc::formats {

/// One row of the table of formats that can be written.
struct Writer {
    enum Trait {
        /// Only for the games whose FormatTraits name it.
        ForSomeGames = 1,
        NeedsArtwork = 2,
        /// Its file has a picture of the tiles beside it.
        HasTileset = 4,
        /// Its bytes have no line end, which a file gets.
        OneLine = 8,
        Binary = 16,
        /// It plays the boards of games without levels too.
        PlaysBoards = 32,
    };

    Format format;
    /// The name after `--to`, and the extension.
    const char* id;
    /// Not yet translated.
    const char* title;
    int traits;
    Result<QByteArray> (*write)(const Level& level, const WriteOptions& options);
    /// Null for a format that holds one level.
    Result<QByteArray> (*writePack)(const Pack& pack, const WriteOptions& options) = nullptr;

    bool is(Trait trait) const { return (traits & trait) != 0; }
};

std::span<const Writer> allWriters();
const Writer& writerOf(Format format);
/// Null unless the format is game-specific.
const TextFormat* gameTextFormat(Format format);

} // namespace lc::formats
