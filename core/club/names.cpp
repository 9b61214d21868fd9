#include "core/club/names.h"

#include "core/level/level.h"
#include "core/race/protocol.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace lc::club {

QString newRoomCode() {
    const QString characters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
    QString code;
    while (code.size() < codeLength)
        code += characters[QRandomGenerator::system()->bounded(characters.size())];
    return code;
}

QString tidyRoomCode(const QString& typed) {
    return typed.toUpper().remove(' ').remove('-');
}

QString tidyNickname(const QString& typed) {
    // Joined emoji count as one character however many they are.
    constexpr int mostCodePoints = 120;
    const QList<uint> start = typed.trimmed().left(2 * mostCodePoints).toUcs4().mid(0, mostCodePoints);
    const std::u32string text(start.begin(), start.end());
    return race::tidyName(QString::fromStdU32String(text));
}

QString nicknameKey(const QString& nickname) {
    static const QRegularExpression unseen(R"([\x{200C}\x{200D}\x{034F}\x{FE00}-\x{FE0F}])");
    return nickname.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(unseen);
}

QString numberedNickname(const QString& nickname, int number) {
    const QString ending = ' ' + QString::number(number);
    return leftCharacters(nickname, race::maxNameLength - static_cast<int>(ending.size())).trimmed() + ending;
}

bool isNumberedNickname(const QString& nickname, const QString& taken) {
    const int number = nickname.section(' ', -1).toInt();
    return number > 1 && nicknameKey(nickname) == nicknameKey(numberedNickname(taken, number));
}

} // namespace lc::club
