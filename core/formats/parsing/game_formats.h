#pragma once

#include "core/formats/parsing/fields.h"
#include "core/formats/parsing/read_result.h"
#include "core/level/findings.h"

/// What a game implements to have file formats of its own. Its FormatTraits list them.
namespace lc::formats {

/// A run as a short text that other programs read too.
class SolutionFormat {
public:
    virtual ~SolutionFormat() = default;

    /// The option of `solve` that asks for it, and its key in the answer.
    virtual QString id() const = 0;
    /// Whether the text is meant as a solution, even a faulty one.
    virtual bool isIn(QStringView text) const = 0;
    /// Gives a replay without its level.
    virtual Result<ReadContents> read(QStringView text) const = 0;
    /// The error says why this run cannot be written.
    virtual Result<QString> write(const Level& level, const Replay& replay) const = 0;
};

/// A format that is not JSON, such as a level drawn with characters.
class TextFormat {
public:
    virtual ~TextFormat() = default;

    virtual Format format() const = 0;
    /// Whether the text holds a level in this format, even a faulty one.
    virtual bool isIn(QStringView text, const TileMeanings& meanings) const = 0;
    /// Whether a text that holds such a level is a file of this format, so that a code or JSON in it is a comment.
    virtual bool isWholeOf(QStringView /*text*/) const { return false; }
    /// Whether it steps over the “>” of a reply itself. Otherwise it is given spaces in their place.
    virtual bool readsQuotedLines() const { return false; }
    /// A level with a fault is listed as unread.
    virtual Result<ReadContents> read(QStringView text, const TileMeanings& meanings) const = 0;
    /// Spreadsheets may be drawn with the same characters.
    virtual std::optional<Tile> tileOfCharacter(QChar /*character*/) const { return std::nullopt; }
    /// Refuses a level of another game. It gets one level and no name unless its writer holds packs.
    virtual Result<QByteArray> write(const QString& packName, const QList<Level>& levels) const = 0;
    /// What the format cannot hold of the level, as a sentence; empty if nothing.
    virtual QString lostInWriting(const Level& level) const = 0;
    /// How solutions are written where this format is used, if there is a way.
    virtual const SolutionFormat* solutionFormat() const { return nullptr; }
};

/// The least merits that earn the two better medals.
struct MedalMerits {
    int gold = 0;
    int silver = 0;
};

/// For a game whose boards are not levels. Each function takes an object that the game's JsonFormat has read.
class BoardRules {
public:
    virtual ~BoardRules() = default;

    /// As the module loads it, and as short as it can be.
    virtual QJsonObject plainBoard(const QJsonObject& board) const = 0;
    /// As a file holds it, with the keys of `details` too.
    virtual QByteArray fileText(const QJsonObject& board, const QJsonObject& details) const = 0;
    virtual Result<RunResult> play(const QJsonObject& board, const Replay& replay) const = 0;
    virtual MedalMerits medals(const QJsonObject& board) const = 0;
};

/// JSON with no `grid` that opens as a level.
class JsonFormat {
public:
    virtual ~JsonFormat() = default;

    /// Keys of its lists and objects, by which it is found among other text.
    virtual QStringList markerKeys() const = 0;
    /// Whether the object is meant to be in this format, even if it is faulty.
    virtual bool recognises(Fields object) const = 0;
    virtual Result<Level> read(const QJsonObject& object, QStringList& warnings) const = 0;
    /// Null unless the object is the board of a game without levels.
    virtual const BoardRules* boardRules() const { return nullptr; }
};

/// Makes the files of a game whose boards are not levels.
struct BoardFileGenerator {
    int minSize = 0;
    int maxSize = 0;
    int usualSize = 0;
    /// The board as JSON.
    QByteArray (*generate)(int size, quint32 seed) = nullptr;
};

} // namespace lc::formats
