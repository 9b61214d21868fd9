#include "core/formats/share_code/run_code.h"

#include "core/formats/json/replay_json.h"
#include "core/formats/parsing/loose_json.h"
#include "core/formats/parsing/messages.h"
#include "core/formats/share_code/code_frame.h"
#include "core/formats/share_code/share_codes.h"
#include "core/games/games.h"
#include "core/level/limits.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace lc::formats {
namespace {

constexpr int runCodeVersion = 1;
/// One for each tick of the longest replay.
constexpr int maxRunCodeInputs = limits::maxReplaySeconds * 60;
/// Far more than all the actions of any game, and few enough to split.
constexpr int maxActionListLength = 4096;

/// The shortest code is far longer than this, so that a word which only begins like one is passed over.
QRegularExpressionMatch findRunCode(const QString& text) {
    static const QRegularExpression start(R"((?<![\w-])LCR(\d{1,4})-(?=[\w-]{8}))");
    return start.match(text);
}

/// The code's body as the replay file that says the same, and the level's `id`.
std::optional<QJsonObject> unpackRun(Unpacker in) {
    const auto text = [&] { return QString::fromUtf8(in.take(in.number())); };
    const auto signedNumber = [&] {
        const int folded = in.number();
        return folded % 2 == 0 ? folded / 2 : -1 - folded / 2;
    };
    QJsonObject run;
    run["mode"] = text();
    run["rules"] = in.number();
    run["id"] = text();
    run["player"] = text();
    run["usedUndo"] = in.number() == 1;
    run["endTick"] = in.number();
    const QString actionList = text();
    if (actionList.size() > maxActionListLength)
        return std::nullopt;
    const QStringList actions = actionList.split(',');
    QJsonArray inputs;
    for (qint64 tick = 0; in.isValid() && !in.rest().isEmpty();) {
        tick += in.number();
        const int kind = in.number();
        if (kind < 0 || kind / 2 >= actions.size() || inputs.size() == maxRunCodeInputs)
            return std::nullopt;
        QJsonArray input{tick, actions[kind / 2]};
        for (int part = 0; part < kind % 2 * 2; ++part)
            input.append(signedNumber());
        inputs.append(input);
    }
    run["inputs"] = inputs;
    return in.isValid() ? std::optional(run) : std::nullopt;
}

} // namespace

bool holdsRunCode(const QString& text) {
    return findRunCode(text).hasMatch();
}

Result<ReadContents> readRunCode(const QString& text, ReadBudget& budget) {
    const QRegularExpressionMatch start = findRunCode(text);
    if (const int version = start.captured(1).toInt(); version > runCodeVersion)
        return newerVersion(version, runCodeVersion);
    Base64Reader in(text, start.capturedEnd());
    const Result<QByteArray> body = readFrame(in, budget);
    if (!body)
        return body.error();
    std::optional<QJsonObject> run = unpackRun(Unpacker(*body));
    if (!run)
        return damagedCode();

    // A board has no revision, so the code holds the board itself.
    const QString id = run->take("id").toString();
    if (const Result<QJsonObject> board = id.startsWith('{') ? parseLooseObject(id, budget) : Error())
        run->insert("level", *board);
    Result<ReadContents> reading = readReplay(*run);
    if (!reading)
        return reading;
    reading->sharedRun = {playerNameOf(run->value("player").toString()), reading->levels.isEmpty() ? id : QString(),
                          run->value("usedUndo").toBool()};
    const QString before = text.first(start.capturedStart());
    if (reading->levels.isEmpty() && holdsShareCode(before)) {
        const ReadContents linked = readShareCodes(before, budget).valueOr({});
        reading->levels = linked.levels.mid(0, 1);
        if (linked.boards.contains(0))
            reading->boards.insert(0, linked.boards.first());
    }
    if (holdsRunCode(text.sliced(in.position())))
        reading->warnings.append(FormatStrings::tr("The text holds more than one result. Only the first was read."));
    return reading;
}

} // namespace lc::formats
