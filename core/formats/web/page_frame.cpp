#include "core/formats/web/page_frame.h"

#include "core/formats/parsing/json_text.h"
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

/// In the order of their names, without the comments that fill whole lines.
QByteArray scriptsIn(const QString& folder) {
    static const QRegularExpression comment(R"(^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)\r?\n)",
                                            QRegularExpression::MultilineOption);
    QByteArray script;
    for (const QString& name : QDir(":/player/" + folder).entryList({"*.js"}, QDir::Files, QDir::Name))
        script += playerFile(QDir(folder).filePath(name));
    return QString::fromUtf8(script).remove(comment).toUtf8();
}

} // namespace

QByteArray filledPage(const PageParts& parts, const Artwork& artwork) {
    QByteArray script = playerFile("rules_module.js") + scriptsIn("common");
    for (const Game* game : parts.games)
        script += scriptsIn(game->id);
    script += scriptsIn(parts.opener);
    const QByteArray frame = playerFile("page.html");
    return filled(frame, {{"title", parts.title.toHtmlEscaped().toUtf8()},
                          {"server", parts.server.isEmpty() ? "'none'" : parts.server.toHtmlEscaped().toUtf8()},
                          {"style", playerFile("player.css") + playerFile("cards.css") + playerFile("pad.css")},
                          {"script", script},
                          {"rules", playerFile("rules.wasm").toBase64()},
                          {"level", safeInScript(parts.levels)},
                          {"settings", safeInScript(compactJson(parts.settings))},
                          {"words", safeInScript(compactJson(pageWords(frame + script)))},
                          {"assets", safeInScript(compactJson(artwork.pageAssets(parts.games, parts.themes)))}});
}

} // namespace lc::formats
