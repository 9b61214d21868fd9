#include "ui/editor/new_level_dialog.h"

#include "core/editing/object_edits.h"
#include "core/games/games.h"
#include "ui/art/board_painter.h"
#include "ui/editor/mechanic_picker.h"
#include "ui/editor/minimap.h"
#include "ui/editor/size_fields.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace lc {
namespace {

constexpr QSize paintableSize(32, 24);

void fillChoiceRow(QBoxLayout* row, QButtonGroup* group, const QStringList& titles, int chosen) {
    const QSignalBlocker quiet(group);
    qDeleteAll(group->buttons());
    for (int place = 0; place < titles.size(); ++place) {
        QPushButton* button = pushButton(titles[place]);
        button->setCheckable(true);
        button->setChecked(place == chosen);
        group->addButton(button, place);
        row->addWidget(button, 1);
    }
}

QString freshSeed() {
    return QString::number(QRandomGenerator::global()->bounded(100'000));
}

} // namespace

NewLevelDialog::NewLevelDialog(const Game& game, QWidget* parent)
    : QDialog(parent), m_game(&game), m_generatorRow(new QHBoxLayout), m_difficulties(new QButtonGroup(this)),
      m_generators(new QButtonGroup(this)), m_size(new SizeFields(game.schema->usualSize(Difficulty::Medium))),
      m_seed(new QLineEdit(freshSeed())), m_reroll(pushButton(tr("Another"), "dice")), m_picture(mutedLabel()),
      m_tip(mutedLabel()), m_mechanics(new MechanicPicker) {
    setWindowTitle(tr("New Level"));
    m_picture->setFixedSize(360, 288);
    m_picture->setAlignment(Qt::AlignCenter);
    // Room for the mechanics from the start, so that no button moves when they come.
    m_mechanics->setMinimumHeight(4 * (std::max(fontMetrics().height(), 20) + 6));
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setToolTip(tr("The same seed gives the same level on any computer"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,10}"), this));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(20);
    layout->setColumnMinimumWidth(0, 380);
    layout->addLayout(makeGames(), 0, 0, 1, 2);
    layout->addLayout(makeChoices(), 1, 0);
    layout->addWidget(m_picture, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    m_create->setDefault(true);

    connect(m_difficulties, &QButtonGroup::idToggled, this, [this](int row, bool on) {
        if (!on)
            return;
        // A size that was typed stays, where any size will do.
        const bool isUsual = std::ranges::any_of(allDifficulties, [this](Difficulty other) {
            return m_game->schema->usualSize(other) == m_size->boardSize();
        });
        if (m_sizeSetsDifficulty || isUsual)
            m_size->setBoardSize(m_game->schema->usualSize(allDifficulties.at(row)));
        generate();
    });
    connect(m_size, &SizeFields::changed, this, [this] {
        const QSignalBlocker quiet(m_difficulties);
        if (m_sizeSetsDifficulty)
            m_difficulties->button(static_cast<int>(m_game->schema->difficultyOfSize(m_size->boardSize())))
                ->setChecked(true);
        generate();
    });
    connect(m_generators, &QButtonGroup::idToggled, this, [this](int place, bool on) {
        if (!on)
            return;
        // A size that suits a generator may be far too much to paint by hand.
        const QSize usual = m_game->schema->usualSize(allDifficulties.at(m_difficulties->checkedId()));
        if (usual.height() > 2 * paintableSize.height() && m_size->boardSize() == (place == 0 ? usual : paintableSize))
            m_size->setBoardSize(place == 0 ? paintableSize : usual);
        offerMechanics();
        generate();
    });
    connect(m_mechanics, &MechanicPicker::changed, this, &NewLevelDialog::generate);
    connect(m_seed, &QLineEdit::textChanged, this, &NewLevelDialog::generate);
    connect(m_reroll, &QPushButton::clicked, this, [this] { m_seed->setText(freshSeed()); });
    chooseGame(game);
}

QLayout* NewLevelDialog::makeGames() {
    QStringList titles;
    for (const Game* game : levelGames())
        titles << game->title();
    auto* row = new QHBoxLayout;
    auto* games = new QButtonGroup(this);
    fillChoiceRow(row, games, titles, static_cast<int>(levelGames().indexOf(m_game)));
    for (QAbstractButton* button : games->buttons()) {
        button->setIcon(spriteIcon(spriteOf(*levelGames().at(games->id(button)), "player")));
        button->setIconSize({32, 32});
        button->setMinimumHeight(48);
    }
    connect(games, &QButtonGroup::idToggled, this, [this](int place, bool on) {
        if (on)
            chooseGame(*levelGames().at(place));
    });
    return row;
}

void NewLevelDialog::chooseGame(const Game& game) {
    m_game = &game;
    m_sizeSetsDifficulty = sizeSetsDifficulty(game);
    QStringList generators{tr("Empty")};
    for (const GeneratorKind& kind : game.generator->kinds())
        generators << kind.title;
    fillChoiceRow(m_generatorRow, m_generators, generators, generators.size() > 1 ? 1 : 0);
    QWidget* before = m_size->findChildren<QSpinBox*>().last();
    for (QAbstractButton* button : m_generators->buttons()) {
        if (isAncestorOf(button))
            setTabOrder(std::exchange(before, button), button);
    }
    m_size->setBoardSize(game.schema->usualSize(allDifficulties.at(m_difficulties->checkedId())));
    m_picture->clear();
    offerMechanics();
    generate();
}

QLayout* NewLevelDialog::makeChoices() {
    QStringList titles;
    for (const Difficulty difficulty : allDifficulties)
        titles << difficultyTitle(difficulty);
    auto* difficulties = new QHBoxLayout;
    fillChoiceRow(difficulties, m_difficulties, titles, static_cast<int>(Difficulty::Medium));
    auto* seed = new QHBoxLayout;
    seed->addWidget(plainLabel(tr("Seed")));
    seed->addWidget(m_seed, 1);
    seed->addWidget(m_reroll);

    auto* choices = new QVBoxLayout;
    choices->setSpacing(8);
    choices->addWidget(headingLabel(tr("Difficulty and size"), 1.05));
    choices->addLayout(difficulties);
    choices->addWidget(m_size);
    choices->addSpacing(14);
    choices->addWidget(headingLabel(tr("Start from"), 1.05));
    choices->addLayout(m_generatorRow);
    choices->addLayout(seed);
    choices->addWidget(m_tip);
    choices->addWidget(m_mechanics);
    choices->addStretch();
    return choices;
}

void NewLevelDialog::offerMechanics() {
    m_mechanics->offer(*m_game, m_game->generator->kinds().value(m_generators->checkedId() - 1).mechanics, m_reroll);
}

void NewLevelDialog::generate() {
    const int generator = m_generators->checkedId() - 1;
    const Difficulty difficulty = allDifficulties.at(m_difficulties->checkedId());
    m_seed->setEnabled(generator >= 0);
    m_reroll->setEnabled(generator >= 0);
    m_generating.cancel();
    if (generator < 0) {
        m_tip->setText(tr("A bare board. The Solver panel says what it still needs."));
        return showLevel(m_game->blankLevel(difficulty, m_size->boardSize()));
    }
    const GeneratorKind kind = m_game->generator->kinds().at(generator);
    const QStringList mechanics = m_mechanics->ticked();
    const bool leavesChoice = !kind.mechanics.isEmpty() && mechanics.isEmpty();
    m_tip->setText(leavesChoice ? tr("Tick what the level must need, or let the seed choose.") : kind.tip);
    const qulonglong seed = m_seed->text().toULongLong();
    if (seed > std::numeric_limits<quint32>::max())
        return showLevel(Error{tr("A seed goes up to %1.").arg(std::numeric_limits<quint32>::max())});
    m_create->setEnabled(false);
    const GeneratorRequest request{kind.id, static_cast<quint32>(seed), difficulty, m_size->boardSize(), mechanics};
    m_generating.start(
        [game = m_game, request](const Cancellation& stop) { return game->generator->generate(request, stop); },
        [this](const Result<Level>& level) { showLevel(level); });
}

void NewLevelDialog::showLevel(const Result<Level>& level) {
    m_create->setEnabled(static_cast<bool>(level));
    if (!level)
        return m_picture->setText(level.message());
    m_level = *level;
    if (m_level.name.isEmpty())
        m_level.name = tr("Untitled level");
    m_picture->setPixmap(wholeLevelPixmap(m_level, *m_picture));
}

} // namespace lc
