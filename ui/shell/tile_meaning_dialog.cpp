#include "ui/shell/tile_meaning_dialog.h"

#include "core/games/games.h"
#include "ui/art/board_painter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPainter>
#include <QScrollArea>

namespace lc {
namespace {

/// The cells around a character as they were typed, with the character marked.
class SurroundingsView : public QWidget {
public:
    explicit SurroundingsView(UnknownCharacter unknown) : m_unknown(std::move(unknown)) {
        QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        fixed.setPointSizeF(font().pointSizeF());
        setFont(fixed);
        m_side = fontMetrics().height();
        setFixedSize(m_side * columns, m_side * static_cast<int>(m_unknown.surroundings.size()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        for (int y = 0; y < m_unknown.surroundings.size(); ++y) {
            for (int x = 0; x < m_unknown.surroundings[y].size(); ++x) {
                const QRect cell(x * m_side, y * m_side, m_side, m_side);
                const bool isMarked = QPoint(x, y) == m_unknown.cell;
                painter.fillRect(cell, isMarked ? palette().highlight() : palette().base());
                painter.setPen(palette().color(isMarked ? QPalette::HighlightedText : QPalette::Text));
                painter.drawText(cell, Qt::AlignCenter, leftCharacters(m_unknown.surroundings[y][x], 1));
            }
        }
    }

private:
    static constexpr int columns = 15;

    UnknownCharacter m_unknown;
    int m_side = 0;
};

/// A character that leaves no ink is shown by its number.
QString shownCharacter(const QString& character) {
    const char32_t code = character.toUcs4().value(0);
    const bool isVisible = QChar::isPrint(code) && !QChar::isSpace(code);
    return isVisible ? character : "U+" + QString::number(code, 16).toUpper().rightJustified(4, '0');
}

} // namespace

TileMeaningDialog::TileMeaningDialog(const QList<UnknownCharacter>& characters, bool canLeaveOut, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Unknown Characters"));
    auto* questions = new QWidget;
    auto* list = new QVBoxLayout(questions);
    list->setContentsMargins(0, 0, 0, 0);
    for (const UnknownCharacter& unknown : characters)
        list->addWidget(makeQuestion(unknown));
    list->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(questions);
    constexpr int greatestHeight = 400;
    scroller->setMinimumSize(questions->sizeHint().width() + 20,
                             std::min(questions->sizeHint().height(), greatestHeight));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* open = buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole);
    open->setEnabled(false);
    for (QComboBox* choice : std::as_const(m_choices)) {
        connect(choice, &QComboBox::currentIndexChanged, this,
                [this, open] { open->setEnabled(chosenMeanings().size() == m_choices.size()); });
    }
    if (canLeaveOut) {
        connect(buttons->addButton(tr("Open Only the Other Levels"), QDialogButtonBox::ActionRole),
                &QPushButton::clicked, this, [this] {
                    reject();
                    emit leftOut();
                });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { emit answered(chosenMeanings()); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(mutedLabel(tr("Choose a tile for each character. Your choice holds wherever it is used.")));
    layout->addWidget(scroller, 1);
    layout->addWidget(buttons);
    // Only a button that is already inside the dialog becomes its default.
    open->setDefault(true);
    m_choices.value(characters.first().character)->setFocus();
}

QWidget* TileMeaningDialog::makeQuestion(const UnknownCharacter& unknown) {
    const QString question = tr("What does “%1” stand for?").arg(shownCharacter(unknown.character));
    const Game& game = *findLevelGame(unknown.mode);
    auto* choice = new QComboBox;
    choice->setAccessibleName(question);
    choice->setPlaceholderText(tr("Choose a tile"));
    constexpr int iconSide = 16;
    const QList<TileKind>& kinds = game.schema->tiles();
    for (int tile = 0; tile < kinds.size(); ++tile) {
        // Things on floors follow the palette, in a group for each thing.
        if (tile > 0 && kinds[tile].thing != kinds[tile - 1].thing)
            choice->insertSeparator(choice->count());
        choice->addItem(QPixmap::fromImage(tilePicture(game, static_cast<Tile>(tile), iconSide)), kinds[tile].title,
                        kinds[tile].id);
    }
    choice->setCurrentIndex(-1);
    m_choices.insert(unknown.character, choice);

    auto* panel = new Panel;
    auto* layout = new QGridLayout(panel);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setHorizontalSpacing(20);
    layout->setColumnMinimumWidth(0, 260);
    layout->addWidget(headingLabel(question, 1.1), 0, 0);
    layout->addWidget(
        mutedLabel(breakable(unknown.place) + '\n' + tr("Used %Ln time(s) in all", nullptr, unknown.count)), 1, 0);
    layout->addWidget(choice, 2, 0);
    layout->addWidget(new SurroundingsView(unknown), 0, 1, 3, 1);
    return panel;
}

TileMeanings TileMeaningDialog::chosenMeanings() const {
    TileMeanings meanings;
    for (const auto& [character, choice] : m_choices.asKeyValueRange()) {
        if (choice->currentIndex() >= 0)
            meanings.insert(character, choice->currentData().toString());
    }
    return meanings;
}

} // namespace lc
