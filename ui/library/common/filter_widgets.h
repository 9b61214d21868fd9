#pragma once

class QComboBox;
class QLineEdit;

/// The controls that narrow a list of levels.
namespace lc {

QLineEdit* levelSearchField();
/// The data of an item is a game's id, or empty for any.
QComboBox* gameFilter();
/// Any difficulty, and then `allDifficulties`.
QComboBox* difficultyFilter();

} // namespace lc
