#pragma once

#include <QJsonObject>

namespace lc::formats {

/// For each language, the studio's words for the texts of solver.wasm. A counted one is a list: for one, and for more.
QJsonObject editorWords();

} // namespace lc::formats
