#include "ui/play/cards/how_to_play.h"

#include "ui/art/sprites.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace lc {
namespace {

/// Adds the label of each rule's text to `explanations`.
QWidget* pageOfRules(const QList<HelpEntry>& rules, QList<QLabel*>& explanations) {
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
        QLabel* explanation = mutedLabel();
        explanations.append(explanation);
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

HowToPlay::HowToPlay(const GameUi& ui, const Preferences& preferences, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("How to Play"));
    StaleInputFilter::protect(*this);
    const QList<HelpEntry> rules = ui.help(preferences.promptKeys());
    QList<QLabel*> explanations;
    QLabel* footnote = mutedLabel();
    auto* tabs = new QTabBar;
    tabs->setExpanding(false);
    auto* pages = new QStackedWidget;
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    for (auto first = rules.begin(); first != rules.end();) {
        const auto last =
            std::find_if(first, rules.end(), [&](const HelpEntry& rule) { return rule.page != first->page; });
        pages->addWidget(pageOfRules({first, last}, explanations));
        tabs->addTab(first->page);
        first = last;
    }
    const auto showTexts = [&ui, &preferences, explanations, footnote] {
        const KeyMap keys = preferences.promptKeys();
        const QList<HelpEntry> named = ui.help(keys);
        for (int index = 0; index < explanations.size(); ++index)
            explanations[index]->setText(named.at(index).text);
        // These are the keys of the play page.
        if (ui.game->hasLevels())
            footnote->setText(
                (keys.namesPad() ? tr("%1 starts again, and %2 pauses.") : tr("%1 starts again, and %2 or Esc pauses."))
                    .arg(keys.keyName(Control::Retry), keys.keyName(Control::Pause)));
    };
    connect(&preferences, &Preferences::promptsChanged, this, showTexts);
    showTexts();
    auto* head = new QHBoxLayout;
    head->addWidget(headingLabel(tr("How to play"), 1.7), 1);
    head->addWidget(tabs);

    QPushButton* close = primaryButton(tr("Got it"));
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* foot = new QHBoxLayout;
    foot->addWidget(footnote, 1);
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
