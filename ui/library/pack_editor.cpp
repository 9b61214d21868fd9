#include "ui/library/pack_editor.h"

#include "core/games/games.h"
#include "core/level/limits.h"
#include "core/level/validation.h"
#include "ui/library/difficulty_plot.h"
#include "ui/pictures/level_painter.h"
#include "ui/themes/theme_picker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>

namespace lc {
namespace {

constexpr QSize packPictureSize(72, 48);

struct RatedLevel {
    int rating = DifficultyPlot::NoRating;
    QImage picture;
};

RatedLevel rated(const Level& level, const Cancellation& stop) {
    RatedLevel answer{.picture = QImage(packPictureSize, QImage::Format_ARGB32_Premultiplied)};
    answer.picture.fill(Qt::transparent);
    const QImage small = thumbnail(level, packPictureSize, true);
    QPainter(&answer.picture).drawImage(answer.picture.rect().center() - small.rect().center(), small);

    const Game& game = gameOf(level);
    const Solution win = validate(game, level, Budget::ofSteps(validationSteps, stop)).solution;
    Budget budget = Budget::ofSteps(parSteps, stop);
    if (const auto estimate = win.isWinnable() ? game.solver->study(level, win.replay, budget).estimate : std::nullopt)
        answer.rating = estimate->rating;
    return answer;
}

QString idOfItem(const QListWidgetItem* item) {
    return item != nullptr ? item->data(Qt::UserRole).toString() : QString();
}

QPlainTextEdit* packTextField(const QString& text, const QString& placeholder) {
    auto* field = new QPlainTextEdit(text);
    field->setPlaceholderText(placeholder);
    field->setTabChangesFocus(true);
    field->setMinimumHeight(56);
    return field;
}

} // namespace

PackEditor::PackEditor(Library& library, const StoredPack& pack, const QList<Level>& levels, QWidget* parent)
    : QDialog(parent), m_library(library), m_stored(pack), m_order(new QListWidget), m_title(new QLineEdit(pack.name)),
      m_author(new QLineEdit(pack.details.author)), m_theme(new ThemePicker), m_textLabel(new ElidedLabel),
      m_text(packTextField({}, tr("A bit of story, or a tip. It may stay empty."))),
      m_ending(packTextField(pack.details.ending, tr("Shown once every level is won."))), m_plot(new DifficultyPlot),
      m_banner(new Banner) {
    setWindowTitle(tr("Edit Pack"));
    m_title->setObjectName("packTitle");
    m_author->setObjectName("packAuthor");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(makeOrder(levels), 1);
    columns->addLayout(makeFields(), 1);
    QPushButton* close = primaryButton(tr("Done"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(mutedLabel(tr("Difficulty along the pack, as the solver rates it")));
    layout->addWidget(m_plot);
    layout->addWidget(m_banner);
    layout->addWidget(close, 0, Qt::AlignRight);
    resize(820, 600);

    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, [this] { store(); });
    connect(m_plot, &DifficultyPlot::picked, m_order, qOverload<int>(&QListWidget::setCurrentRow));
    m_order->setCurrentRow(0);
    showOrder();
    rateNext();
}

QLayout* PackEditor::makeOrder(const QList<Level>& levels) {
    m_order->setAccessibleName(tr("Levels in the order of play"));
    m_order->setDragDropMode(QAbstractItemView::InternalMove);
    m_order->setIconSize(packPictureSize);
    m_order->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (qsizetype place = 0; place < levels.size(); ++place) {
        const QString id = m_stored.levelIds[place];
        m_levels.insert(id, levels[place]);
        m_texts.insert(id, m_stored.details.texts.value(place));
        auto* item = new QListWidgetItem(m_order);
        item->setData(Qt::UserRole, id);
        item->setSizeHint({0, packPictureSize.height() + 8});
    }
    connect(m_order, &QListWidget::currentItemChanged, this, &PackEditor::showCurrent);
    connect(m_order->model(), &QAbstractItemModel::rowsMoved, this, [this] {
        showOrder();
        store();
    });
    auto* head = new QHBoxLayout;
    head->addWidget(mutedLabel(tr("Drag the levels into their order.")), 1);
    for (const int by : {-1, 1}) {
        QToolButton* button =
            by < 0 ? iconButton("chevron-up", tr("Move earlier")) : iconButton("chevron-down", tr("Move later"));
        connect(button, &QToolButton::clicked, this, [this, by] { move(by); });
        head->addWidget(button);
    }
    auto* column = new QVBoxLayout;
    column->addLayout(head);
    column->addWidget(m_order, 1);
    return column;
}

QLayout* PackEditor::makeFields() {
    const auto changed = [this] { m_delay.start(); };
    m_theme->setTheme(m_stored.details.theme, [this] { return m_levels.values(); });
    connect(m_title, &QLineEdit::textEdited, this, changed);
    connect(m_author, &QLineEdit::textEdited, this, changed);
    connect(m_theme, &ThemePicker::chosen, this, changed);
    connect(m_ending, &QPlainTextEdit::textChanged, this, changed);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_texts[idOfItem(m_order->currentItem())] = m_text->toPlainText();
        m_delay.start();
    });
    m_text->setAccessibleName(tr("Text before this level"));
    m_ending->setAccessibleName(tr("Ending"));
    auto* form = new QFormLayout;
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("Author"), m_author);
    form->addRow(tr("Theme"), m_theme);
    auto* column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(m_textLabel);
    column->addWidget(m_text, 1);
    column->addWidget(plainLabel(tr("Ending")));
    column->addWidget(m_ending, 1);
    return column;
}

StoredPack PackEditor::edited() const {
    StoredPack pack{
        m_stored.id,
        m_title->text().trimmed(),
        {},
        {.author = m_author->text().trimmed(), .ending = m_ending->toPlainText(), .theme = m_theme->theme()}};
    for (int row = 0; row < m_order->count(); ++row) {
        pack.levelIds.append(idOfItem(m_order->item(row)));
        if (const QString text = m_texts.value(pack.levelIds.last()); !text.isEmpty())
            pack.details.texts.insert(row, text);
    }
    // The rest is stored while the title is being typed anew.
    if (pack.name.isEmpty())
        pack.name = m_stored.name;
    return pack;
}

QString PackEditor::fault() const {
    const auto isOver = [](int limit) { return [limit](const QString& text) { return characterCount(text) > limit; }; };
    if (std::ranges::any_of(QStringList{m_title->text(), m_author->text()}, isOver(limits::maxNameLength)))
        return tr("The title and the author can each have up to %1 characters.").arg(limits::maxNameLength);
    if (std::ranges::any_of(m_texts.values() << m_ending->toPlainText(), isOver(limits::maxDescriptionLength)))
        return tr("A text can have up to %L1 characters.").arg(limits::maxDescriptionLength);
    return {};
}

void PackEditor::store(const std::function<void()>& then) {
    m_delay.stop();
    const auto finish = [this, then, pack = edited()](const Status& stored) {
        if (!stored) {
            m_banner->say(Banner::Bad, tr("The pack is not saved. %1").arg(stored.message()));
            m_hasWarned = m_hasWarned || then;
            return;
        }
        m_stored = pack;
        m_hasWarned = false;
        m_banner->dismiss();
        if (then)
            then();
    };
    if (const QString reason = fault(); !reason.isEmpty())
        finish(Error{reason});
    else if (edited() == m_stored && !m_library.isBusy())
        finish({});
    else
        m_library.write(
            this, [pack = edited()](LibraryStore& store) { return store.packs().update(pack); }, finish);
}

void PackEditor::done(int result) {
    if (m_hasWarned && result == Rejected)
        QDialog::done(result);
    else
        store([this, result] { QDialog::done(result); });
}

void PackEditor::move(int by) {
    const int row = m_order->currentRow();
    if (row >= 0 && row + by >= 0 && row + by < m_order->count())
        m_order->model()->moveRow({}, row, {}, by < 0 ? row - 1 : row + 2);
}

void PackEditor::showOrder() {
    QList<int> ratings;
    for (int row = 0; row < m_order->count(); ++row) {
        const QString id = idOfItem(m_order->item(row));
        ratings.append(m_ratings.value(id, DifficultyPlot::NotYetRated));
        const QString rating = ratings.last() > 0 ? tr("Difficulty %1 of 10").arg(ratings.last())
                               : ratings.last() == DifficultyPlot::NoRating ? tr("No win is known")
                                                                            : QString();
        m_order->item(row)->setText(
            QString("%1. %2\n%3").arg(QString::number(row + 1), m_levels[id].name.simplified(), rating));
    }
    m_plot->setRatings(ratings, m_order->currentRow());
}

void PackEditor::showCurrent() {
    const QString id = idOfItem(m_order->currentItem());
    const QSignalBlocker quiet(m_text);
    m_text->setPlainText(m_texts.value(id));
    m_textLabel->setText(tr("Text before “%1”").arg(m_levels.value(id).name));
    m_plot->setRatings(m_plot->ratings(), m_order->currentRow());
}

void PackEditor::rateNext() {
    const auto id = std::ranges::find_if(std::as_const(m_stored.levelIds),
                                         [this](const QString& one) { return !m_ratings.contains(one); });
    if (id == m_stored.levelIds.cend())
        return;
    m_rating.start(
        [level = m_levels[*id]](const Cancellation& stop) { return rated(level, stop); },
        [this, id = *id](const RatedLevel& answer) {
            m_ratings.insert(id, answer.rating);
            m_order->item(static_cast<int>(edited().levelIds.indexOf(id)))->setIcon(QPixmap::fromImage(answer.picture));
            showOrder();
            rateNext();
        });
}

} // namespace lc
