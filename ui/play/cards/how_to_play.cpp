#include "ui/play/cards/how_to_play.h"

#include "ui/art/sprites.h"
#include "ui/library/common/stat_widgets.h"
#include "ui/play/frame/stale_input_filter.h"
#include "ui/settings/key_map.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace lc {

HowToPlay::HowToPlay(const GameUi& ui, const KeyMap& keys, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("How to Play"));
    StaleInputFilter::protect(*this);
    const QList<HelpEntry> rules = ui.help(keys);
    // These are the keys of the play page.
    const QString footnote = ui.game->hasLevels() ? tr("%1 starts again, and %2 or Esc pauses.")
                                                        .arg(keys.keyName(Control::Retry), keys.keyName(Control::Pause))
                                                  : QString();
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(18);
    for (int index = 0; index < rules.size(); ++index) {
        const auto& [spriteName, title, text] = rules[index];
        auto* picture = new ArtPanel(64, 8);
        picture->setFixedWidth(64);
        picture->setArt(sprite(spriteName));
        QLabel* explanation = mutedLabel(text);
        explanation->setFixedWidth(fontMetrics().averageCharWidth() * 38);
        auto* words = new QVBoxLayout;
        words->setSpacing(3);
        words->addWidget(headingLabel(title, 1.1));
        words->addWidget(explanation);
        words->addStretch();
        grid->addWidget(picture, index / 2, index % 2 * 2, Qt::AlignTop);
        grid->addLayout(words, index / 2, index % 2 * 2 + 1);
    }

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
    layout->addWidget(headingLabel(tr("How to play"), 1.7));
    layout->addLayout(grid);
    layout->addLayout(foot);
}

} // namespace lc
