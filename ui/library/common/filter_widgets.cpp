#include "ui/library/common/filter_widgets.h"

#include "core/games/games.h"
#include "ui/widgets/icons.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>

namespace lc {

QComboBox* gameFilter() {
    auto* games = new QComboBox;
    games->setAccessibleName(QCoreApplication::translate("Filters", "Game"));
    games->addItem(QCoreApplication::translate("Filters", "Any game"));
    for (const Game* game : levelGames())
        games->addItem(game->title(), game->id);
    games->setMinimumWidth(games->fontMetrics().averageCharWidth() * 14);
    return games;
}

QComboBox* difficultyFilter() {
    auto* difficulties = new QComboBox;
    difficulties->setAccessibleName(QCoreApplication::translate("Filters", "Difficulty"));
    difficulties->addItem(QCoreApplication::translate("Filters", "Any difficulty"));
    for (const Difficulty difficulty : allDifficulties)
        difficulties->addItem(difficultyTitle(difficulty));
    difficulties->setMinimumWidth(difficulties->fontMetrics().averageCharWidth() * 14);
    return difficulties;
}

QLineEdit* levelSearchField() {
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setPlaceholderText(QCoreApplication::translate("LevelSearch", "Search levels"));
    field->setAccessibleName(field->placeholderText());
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

} // namespace lc
