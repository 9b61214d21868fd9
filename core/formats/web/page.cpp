#include "core/formats/web/page.h"

#include "core/formats/format.h"
#include "core/formats/json/level_json.h"
#include "core/formats/json/pack_json.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/web/page_translations.h"
#include "core/games/games.h"
#include "core/level/validation.h"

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

/// Browsers and minifiers change the order and the quotes of attributes when they save a page.
QRegularExpressionMatch findLevelElement(const QString& text) {
    static const QRegularExpression element(R"(<script\s[^<>]{0,200}\bid=["']?levelcrafter-level\b[^<>]{0,200}>)",
                                            QRegularExpression::CaseInsensitiveOption);
    return element.match(text);
}

} // namespace

Result<QByteArray> playablePage(const Level& level, const WriteOptions& options) {
    if (!formatSuits(Format::Html, level.mode))
        return Error{FormatStrings::tr("Only a puzzle can become a playable page.")};
    const Validation validation =
        validate(gameOf(level), level, Budget::ofSteps(validationSteps, options.cancellation), options.proof);
    if (!validation.isValid()) {
        QStringList lines{FormatStrings::tr("A draft cannot become a playable page.")};
        for (const Problem& problem : validation.problems)
            lines.append(problem.message);
        return Error{lines.join('\n')};
    }

    QJsonObject assets = options.artwork->pageAssets();
    // A level of rules 1 plays none of them.
    if (level.rules == 1)
        assets.remove("mechanicSounds");
    QByteArray script;
    for (const char* name :
         {"words.js", "rules_module.js", "run.js", "undo_history.js", "sprite_sheet.js", "animation.js", "board_map.js",
          "board_scene.js", "board.js", "controls.js", "audio.js", "screens.js", "player.js"})
        script += playerFile(name);
    return filled(playerFile("page.html"), {{"title", level.name.toHtmlEscaped().toUtf8()},
                                            {"style", playerFile("player.css")},
                                            {"script", script},
                                            {"rules", playerFile("rules.wasm").toBase64()},
                                            {"level", safeInScript(levelText(level, JsonStyle::Compact))},
                                            {"words", safeInScript(compactJson(pageWords()))},
                                            {"assets", safeInScript(compactJson(assets))}});
}

bool isOurPage(const QString& text) {
    return findLevelElement(text).hasMatch();
}

Result<ReadContents> readPage(const QString& text, ReadBudget& budget) {
    const qsizetype begin = findLevelElement(text).capturedEnd();
    const qsizetype end = text.indexOf("</script", begin, Qt::CaseInsensitive);
    if (end < 0)
        return Error{FormatStrings::tr("The page is cut short inside its level.")};
    const Result<ParsedLooseJson> json = parseLooseJson(QStringView(text).sliced(begin, end - begin), text, budget);
    Result<ReadContents> reading = json ? readLevelList(json->values) : json.error();
    if (reading)
        reading->format = Format::Html;
    return reading;
}

} // namespace lc::formats
