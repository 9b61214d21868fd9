#pragma once

#include <QString>

namespace lc::club {

constexpr int codeLength = 6;

/// Capital letters and digits that are not mistaken for each other.
QString newRoomCode();
/// As people type it: in any case, and perhaps with spaces or hyphens.
QString tidyRoomCode(const QString& typed);

/// It may come out empty.
QString tidyNickname(const QString& typed);
/// The same for two that would be taken for each other: case and the forms of a letter do not tell them apart.
QString nicknameKey(const QString& nickname);
/// "Ada 2", cut to fit.
QString numberedNickname(const QString& nickname, int number);
/// Whether it is what someone who asks for `taken` is called instead.
bool isNumberedNickname(const QString& nickname, const QString& taken);

} // namespace lc::club
