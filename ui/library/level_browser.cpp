#include "ui/library/level_browser.h"

#include "ui/library/common/filter_widgets.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/empty_state.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace lc {

LevelBrowser::LevelBrowser(LevelListModel* levels, QWidget* parent)
    : QWidget(parent), m_filter(new LevelFilter(levels, this)), m_search(levelSearchField()), m_game(gameFilter()),
      m_difficulty(difficultyFilter()), m_order(new QComboBox), m_pages(new QStackedWidget), m_grid(new CardGrid),
      m_empty(new EmptyState("exit", {}, {})), m_makeOne(m_empty->addButton(tr("Make a level"), "plus")),
      m_showAll(m_empty->addButton(tr("Clear the search"))) {
    m_grid->setModel(m_filter);
    m_grid->setCardWidth(156);
    m_grid->setAccessibleName(tr("Levels"));
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_pages->addWidget(m_grid);
    m_pages->addWidget(m_empty);
    // When the last card goes, the keys must stay here and not jump to the next field, or Undo would go there.
    m_empty->setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_grid);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeFilterRow());
    layout->addWidget(m_pages, 1);

    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LevelBrowser::selectionChanged);
    connect(m_filter, &LevelFilter::dataChanged, this, [this](const QModelIndex& first, auto, const QList<int>& roles) {
        if (roles.contains(Qt::DecorationRole) && m_grid->selectionModel()->isSelected(first))
            emit selectionChanged();
    });
    connect(m_makeOne, &QPushButton::clicked, this, &LevelBrowser::newLevelRequested);
    connect(m_showAll, &QPushButton::clicked, this, &LevelBrowser::clearFilters);
}

QLayout* LevelBrowser::makeFilterRow() {
    m_difficulty->setObjectName("difficulty");
    m_game->setObjectName("game");
    m_order->setObjectName("order");
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems({tr("Newest first"), tr("By name"), tr("By difficulty"), tr("By best score")});

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter->setSearch(text);
        updateView();
    });
    connect(m_search, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
    connect(m_game, &QComboBox::currentIndexChanged, this, [this] {
        m_filter->setGame(m_game->currentData().toString());
        updateView();
    });
    connect(m_difficulty, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_filter->setDifficulty(index > 0 ? std::optional(allDifficulties.at(index - 1)) : std::nullopt);
        updateView();
    });
    connect(m_order, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_filter->setOrder(static_cast<LevelFilter::Order>(index)); });

    auto* choices = new QHBoxLayout;
    for (QComboBox* choice : {m_game, m_difficulty, m_order})
        choices->addWidget(choice);
    m_filterRow = new QHBoxLayout;
    m_filterRow->setContentsMargins(6, 0, 12, 0);
    m_filterRow->addWidget(m_search, 1);
    m_filterRow->addLayout(choices);
    return m_filterRow;
}

void LevelBrowser::resizeEvent(QResizeEvent* /*event*/) {
    const bool fits = width() >= m_filterRow->itemAt(1)->sizeHint().width() + m_search->sizeHint().width();
    m_filterRow->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void LevelBrowser::setCollection(const Collection& collection) {
    const Collection& old = m_filter->collection();
    const bool isAnother =
        collection.kind != old.kind || collection.pack.id != old.pack.id || collection.campaign != old.campaign;
    m_filter->setCollection(collection);
    m_order->setVisible(collection.kind != Collection::OfPack);
    if (isAnother) {
        m_grid->selectionModel()->clear();
        m_grid->scrollToTop();
    }
    updateView();
}

void LevelBrowser::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void LevelBrowser::clearFilters() {
    m_search->clear();
    m_game->setCurrentIndex(0);
    m_difficulty->setCurrentIndex(0);
}

void LevelBrowser::updateView() {
    const bool isEmpty = m_filter->rowCount() == 0;
    m_pages->setCurrentWidget(isEmpty ? static_cast<QWidget*>(m_empty) : m_grid);
    if (isEmpty) {
        showEmptyState();
    } else if (!m_grid->selectionModel()->hasSelection()) {
        const QModelIndex nearby = m_grid->currentIndex().isValid() ? m_grid->currentIndex() : m_filter->index(0, 0);
        m_grid->selectionModel()->setCurrentIndex(nearby, QItemSelectionModel::ClearAndSelect);
    }
    emit selectionChanged();
}

void LevelBrowser::showEmptyState() {
    const Collection::Kind kind = m_filter->collection().kind;
    const bool isNarrowed = m_filter->isNarrowed();
    m_showAll->setVisible(isNarrowed);
    m_makeOne->setVisible(!isNarrowed && kind == Collection::Mine);
    // A library that has been read has its built-in levels.
    if (m_filter->sourceModel()->rowCount() == 0)
        m_empty->setText(tr("The library cannot be read"), tr("Your levels appear here as soon as it can."));
    else if (isNarrowed)
        m_empty->setText(tr("No level here matches"), tr("Try other words, fewer filters or another collection."));
    else if (kind == Collection::Daily)
        m_empty->setText(tr("No daily levels yet"), tr("Play today’s puzzle or dungeon, and it will be kept here."));
    else if (kind == Collection::Drafts)
        m_empty->setText(tr("No drafts"), tr("A level that you save before it can be won waits here."));
    else if (kind == Collection::Deleted)
        m_empty->setText(tr("Nothing is deleted"), tr("A level that you delete can be brought back from here."));
    else if (kind == Collection::OfPack)
        m_empty->setText(tr("This pack is empty"),
                         tr("Select levels in another collection and choose “Add to a pack”."));
    else
        m_empty->setText(tr("No levels yet"), tr("Paint your first one, or import a level that someone has shared."));
}

QList<LevelEntry> LevelBrowser::selected() const {
    QModelIndexList indexes = m_grid->selectionModel()->selectedIndexes();
    std::ranges::sort(indexes, {}, &QModelIndex::row);
    QList<LevelEntry> entries;
    for (const QModelIndex& index : std::as_const(indexes))
        entries.append(m_filter->entryAt(index));
    return entries;
}

bool LevelBrowser::select(const QStringList& levelIds) {
    if (!m_filter->indexOf(levelIds.value(0)).isValid())
        clearFilters();
    const QModelIndex first = m_filter->indexOf(levelIds.value(0));
    if (!first.isValid())
        return false;
    const QSet<QString> wanted(levelIds.begin(), levelIds.end());
    QItemSelection selection;
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        if (const QModelIndex index = m_filter->index(row, 0); wanted.contains(m_filter->entryAt(index).id))
            selection.select(index, index);
    }
    m_grid->selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    m_grid->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_grid->scrollTo(first);
    m_grid->setFocus();
    return true;
}

} // namespace lc
