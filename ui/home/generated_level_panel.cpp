#include "ui/home/generated_level_panel.h"

#include "ui/library/common/built_in_text.h"
#include "ui/library/common/captions.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/pictures/level_painter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRandomGenerator>

namespace lc {
namespace {

/// Short enough to tell a friend.
constexpr quint32 randomSeeds = 1'000'000;

} // namespace

GeneratedLevelPanel::GeneratedLevelPanel(const Game& game, GeneratedLevelOffer offer, QWidget* parent)
    : QWidget(parent), m_game(game), m_offer(std::move(offer)), m_difficulties(new QButtonGroup(this)),
      m_kind(new QComboBox), m_seed(new QLineEdit), m_picture(new ArtPanel(150, 0)), m_runs(new QListWidget),
      m_savedGamesPanel(makeSavedGamesList()) {
    setFixedWidth(380);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 0, 0, 14);
    column->setSpacing(12);
    column->addWidget(makeNewLevelForm());
    column->addWidget(m_savedGamesPanel, 1);
    column->addStretch();
    m_savedGamesPanel->hide();
}

QWidget* GeneratedLevelPanel::makeNewLevelForm() {
    auto* choices = new QHBoxLayout;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
        QPushButton* choice = pushButton(difficultyTitle(difficulty));
        choice->setCheckable(true);
        choice->setChecked(difficulty == Difficulty::Medium);
        m_difficulties->addButton(choice, static_cast<int>(difficulty));
        choices->addWidget(choice);
    }
    m_kind->setObjectName("generator");
    m_kind->setAccessibleName(tr("Kind of level"));
    for (const GeneratorKind& kind : m_game.generator->kinds()) {
        m_kind->addItem(kind.title, kind.id);
        m_kind->setItemData(m_kind->count() - 1, kind.tip, Qt::ToolTipRole);
    }
    m_kind->setCurrentIndex(m_kind->findData(m_offer.generator));
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setPlaceholderText(tr("Seed (optional)"));
    m_seed->setClearButtonEnabled(true);

    QPushButton* enter = primaryButton(m_offer.playText(), "play");
    enter->setMinimumHeight(40);
    QToolButton* edit = iconButton("edit", tr("Open it in the editor"));
    connect(enter, &QPushButton::clicked, this, [this] {
        generate([this](const Level& level) { emit playRequested({.levels = {{{}, level}}}); });
    });
    connect(edit, &QToolButton::clicked, this,
            [this] { generate([this](const Level& level) { emit editRequested(level); }); });
    connect(m_seed, &QLineEdit::returnPressed, enter, &QPushButton::click);
    setFocusProxy(enter);

    auto* panel = new Panel;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(18, 14, 18, 18);
    grid->setSpacing(10);
    const Level sample = m_offer.sampleLevel();
    m_picture->setArt(LevelPainter(sample).picture(sample.grid.rect(), 16));
    grid->addWidget(headingLabel(m_offer.heading(), 1.35), 0, 0, 1, 2);
    grid->addWidget(m_picture, 1, 0, 1, 2);
    grid->addLayout(choices, 2, 0, 1, 2);
    auto* fields = new QHBoxLayout;
    fields->addWidget(m_kind);
    fields->addWidget(m_seed, 1);
    grid->addLayout(fields, 3, 0, 1, 2);
    grid->addWidget(enter, 4, 0);
    grid->addWidget(edit, 4, 1);
    return panel;
}

QWidget* GeneratedLevelPanel::makeSavedGamesList() {
    m_runs->setObjectName("unfinished");
    m_runs->setAccessibleName(tr("Unfinished runs"));
    m_runs->setFrameShape(QFrame::NoFrame);
    m_runs->viewport()->setAutoFillBackground(false);
    m_runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_runs->setMinimumHeight(fontMetrics().height() * 3);
    m_runs->setCursor(Qt::PointingHandCursor);
    connect(m_runs, &QListWidget::clicked, this, &GeneratedLevelPanel::resume);
    connect(m_runs, &QListWidget::activated, this, &GeneratedLevelPanel::resume);
    auto* panel = new Panel;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(18, 12, 12, 10);
    column->addWidget(headingLabel(tr("Continue"), 1.15));
    column->addWidget(m_runs, 1);
    return panel;
}

void GeneratedLevelPanel::setSavedGames(const QList<SavedGameEntry>& runs) {
    m_runs->clear();
    for (const SavedGameEntry& run : runs) {
        if (run.mode != m_game.id)
            continue;
        const QString standing = tr("Turn %L1 · %2").arg(run.turns).arg(captions::moment(run.playedAt));
        auto* row = new QListWidgetItem(icon("play"),
                                        captions::shownName(run.levelName, run.levelId).simplified() + '\n' + standing);
        row->setData(Qt::UserRole, run.revision);
        row->setSizeHint({0, fontMetrics().height() * 2 + 12});
        m_runs->addItem(row);
    }
    m_savedGamesPanel->setVisible(m_runs->count() > 0);
    fitPicture();
}

void GeneratedLevelPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitPicture();
}

void GeneratedLevelPanel::fitPicture() {
    m_picture->setVisible(height() >= (m_runs->count() > 0 ? 500 : 370));
}

void GeneratedLevelPanel::resume(const QModelIndex& row) {
    // Where a single click also activates, the run is already being played.
    if (isVisible())
        emit playRequested({.levels = {{.savedRevision = row.data(Qt::UserRole).toString()}}});
}

void GeneratedLevelPanel::generate(const std::function<void(const Level&)>& then) {
    const QString typed = m_seed->text().trimmed();
    bool isSeed = true;
    const quint32 seed = typed.isEmpty() ? QRandomGenerator::global()->bounded(randomSeeds) : typed.toUInt(&isSeed);
    if (!isSeed) {
        emit errorOccurred(tr("A seed is a whole number from 0 to %1.").arg(std::numeric_limits<quint32>::max()));
        return;
    }
    const GeneratorRequest request{m_kind->currentData().toString(), seed,
                                   static_cast<Difficulty>(m_difficulties->checkedId())};
    m_generating.start(
        [game = &m_game, request](const Cancellation& stop) { return game->generator->generate(request, stop); },
        [this, then](const Result<Level>& level) {
            if (!level)
                emit errorOccurred(level.message());
            else if (isVisible())
                then(*level);
        });
}

} // namespace lc
