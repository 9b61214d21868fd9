#pragma once

#include "core/level/game.h"
#include "ui/widgets/async_task.h"

#include <QDialog>

class QButtonGroup;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lc {

class MechanicPicker;
class SizeFields;

/// Chooses a new level's game, its size and what it starts from, and shows it before it is made.
class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens on `game`.
    explicit NewLevelDialog(const Game& game, QWidget* parent = nullptr);

    const Level& level() const { return m_level; }

private:
    QLayout* makeGames();
    QLayout* makeChoices();
    void chooseGame(const Game& game);
    void offerMechanics();
    void generate();
    void showLevel(const Result<Level>& level);

    const Game* m_game;
    bool m_sizeSetsDifficulty = false;
    QHBoxLayout* m_generatorRow;
    QButtonGroup* m_difficulties;
    QButtonGroup* m_generators;
    SizeFields* m_size;
    QLineEdit* m_seed;
    QPushButton* m_reroll;
    QLabel* m_picture;
    QLabel* m_tip;
    MechanicPicker* m_mechanics;
    QPushButton* m_create;
    Level m_level;
    AsyncTask m_generating;
};

} // namespace lc
