#include "core/formats/format.h"

#include "core/formats/parsing/messages.h"

#include <QFileInfo>

namespace lc {

QList<FormatKind> allFormats() {
    using formats::FormatText;
    return {
        {Format::Json, "json", FormatText::tr("Level JSON"), "json"},
        {Format::Code, "code", FormatText::tr("Share code"), "code"},
        {Format::WebCode, "webcode", FormatText::tr("Web app share code"), "webcode"},
        {Format::Html, "html", FormatText::tr("Playable page"), "html"},
        {Format::Png, "png", FormatText::tr("Picture"), "png"},
        {Format::Tmj, "tmj", FormatText::tr("Tiled map"), "tmj"},
        {Format::Pack, "pack", FormatText::tr("Level pack"), "pack"},
        {Format::Plan, "plan", FormatText::tr("Text plan"), "plan"},
    };
}

FormatKind formatKind(Format format) {
    return allFormats().at(static_cast<int>(format));
}

std::optional<Format> formatFromId(const QString& id) {
    for (const FormatKind& kind : allFormats()) {
        if (kind.id == formats::folded(id))
            return kind.format;
    }
    return std::nullopt;
}

std::optional<Format> formatFromFileName(const QString& fileName) {
    if (fileName.endsWith(".pack.json", Qt::CaseInsensitive))
        return Format::Pack;
    const QString extension = QFileInfo(fileName).suffix().toLower();
    for (const FormatKind& kind : allFormats()) {
        if (kind.extension == extension)
            return kind.format;
    }
    return extension == "htm" ? std::optional(Format::Html) : std::nullopt;
}

QStringList readableExtensions() {
    return {"json", "code", "webcode", "html", "htm", "tmj", "tmx", "pack",
            "plan", "csv",  "tsv",     "txt",  "md",  "js",  "mjs", "ts"};
}

} // namespace lc
