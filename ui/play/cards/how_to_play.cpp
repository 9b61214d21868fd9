#include "ui/play/cards/how_to_play.h"

#include "ui/art/sprites.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/settings/key_map.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

QWidget* pageOfRules(const QList<HelpEntry>& rules) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(18);
    for (int index = 0; index < rules.size(); ++index) {
        const HelpEntry& rule = rules[index];
        auto* picture = new ArtPanel(64, 8);
        picture->setFixedWidth(64);
        picture->setArt(sprite(rule.sprite));
        QLabel* explanation = mutedLabel(rule.text);
        explanation->setFixedWidth(page->fontMetrics().averageCharWidth() * 38);
        auto* words = new QVBoxLayout;
        words->setSpacing(3);
        words->addWidget(headingLabel(rule.title, 1.1));
        words->addWidget(explanation);
        words->addStretch();
        grid->addWidget(picture, index / 2, index % 2 * 2, Qt::AlignTop);
        grid->addLayout(words, index / 2, index % 2 * 2 + 1);
    }
    return page;
}

} // namespace

HowToPlay::HowToPlay(const GameUi& ui, const KeyMap& keys, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("How to Play"));
    StaleInputFilter::protect(*this);
    const QList<HelpEntry> rules = ui.help(keys);
    // These are the keys of the play page.
    const QString footnote = ui.game->hasLevels() ? tr("%1 starts again, and %2 or Esc pauses.")
                                                        .arg(keys.keyName(Control::Retry), keys.keyName(Control::Pause))
                                                  : QString();
    auto* tabs = new QTabBar;
    tabs->setExpanding(false);
    auto* pages = new QStackedWidget;
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    for (auto first = rules.begin(); first != rules.end();) {
        const auto last =
            std::find_if(first, rules.end(), [&](const HelpEntry& rule) { return rule.page != first->page; });
        pages->addWidget(pageOfRules({first, last}));
        tabs->addTab(first->page);
        first = last;
    }
    auto* head = new QHBoxLayout;
    head->addWidget(headingLabel(tr("How to play"), 1.7), 1);
    head->addWidget(tabs);

    QPushButton* close = primaryButton(tr("Got it"));
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* foot = new QHBoxLayout;
    foot->addWidget(mutedLabel(footnote), 1);
    foot->addWidget(close);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(28, 22, 28, 22);
    layout->setSpacing(20);
    layout->addLayout(head);
    layout->addWidget(pages);
    layout->addLayout(foot);
    tabs->setVisible(tabs->count() > 1);
    close->setFocus();
}

} // namespace lc
