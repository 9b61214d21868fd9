#include "core/formats/web/page_frame.h"

#include "core/formats/parsing/json_text.h"
#include "core/formats/web/editor_words.h"
#include "core/formats/web/page_translations.h"

#include <QDir>
#include <QRegularExpression>

namespace lc::formats {
namespace {

QByteArray playerFile(const QString& name) {
    QFile file(":/player/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// With no “<”, nothing in it can end the script element or open a comment there.
QByteArray safeInScript(QByteArray json) {
    return json.replace('<', "\\u003c");
}

/// One pass, so that a slot's name inside a value is only text.
QByteArray filled(const QByteArray& frame, const QHash<QByteArray, QByteArray>& values) {
    QByteArray page;
    qsizetype done = 0;
    for (qsizetype open = frame.indexOf("{{"); open >= 0; open = frame.indexOf("{{", done)) {
        const qsizetype close = frame.indexOf("}}", open);
        page += frame.sliced(done, open - done) + values.value(frame.sliced(open + 2, close - open - 2));
        done = close + 2;
    }
    return page + frame.sliced(done);
}

/// One after another, in the order of their names.
QByteArray filesIn(const QString& folder, const QString& pattern) {
    QByteArray joined;
    for (const QString& name : QDir(":/player/" + folder).entryList({pattern}, QDir::Files, QDir::Name))
        joined += playerFile(QDir(folder).filePath(name));
    return joined;
}

/// Without the comments that fill whole lines.
QByteArray scriptsIn(const QString& folder) {
    static const QRegularExpression comment(R"(^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)\r?\n)",
                                            QRegularExpression::MultilineOption);
    return QString::fromUtf8(filesIn(folder, "*.js")).remove(comment).toUtf8();
}

} // namespace

QByteArray filledPage(const PageParts& parts, const Artwork& artwork) {
    QByteArray script = playerFile("rules_module.js") + scriptsIn("common");
    for (const Game* game : parts.games)
        script += scriptsIn(game->id);
    QByteArray style = playerFile("player.css") + playerFile("cards.css") + playerFile("pad.css");
    QByteArray cards;
    for (const QString& folder : parts.features + QStringList{parts.opener}) {
        script += scriptsIn(folder);
        style += filesIn(folder, "*.css");
        cards += filesIn(folder, "*.html");
    }
    const bool hasEditor = parts.features.contains("editor");
    const QByteArray solver = hasEditor ? playerFile("solver.wasm") : QByteArray();
    QJsonObject settings = parts.settings;
    if (hasEditor)
        settings.insert("editorWords", editorWords());
    const QString server = parts.server.join(' ').trimmed();
    const QByteArray frame = playerFile("page.html");
    return filled(frame, {{"title", parts.title.toHtmlEscaped().toUtf8()},
                          {"server", server.isEmpty() ? "'none'" : server.toHtmlEscaped().toUtf8()},
                          {"workers", hasEditor ? " worker-src blob:;" : ""},
                          {"style", style},
                          {"cards", cards},
                          {"script", script},
                          {"rules", playerFile("rules.wasm").toBase64()},
                          {"solver", solver.toBase64()},
                          {"level", safeInScript(parts.levels)},
                          {"settings", safeInScript(compactJson(settings))},
                          {"words", safeInScript(compactJson(pageWords(frame + cards + script)))},
                          {"assets", safeInScript(compactJson(artwork.pageAssets(parts.games, parts.themes)))}});
}

} // namespace lc::formats
