#include "ui/themes/theme_editor.h"

#include "core/files/saving.h"
#include "core/games/games.h"
#include "core/level/theme.h"
#include "ui/art/built_in_themes.h"
#include "ui/art/sprite_theme.h"
#include "ui/pictures/level_painter.h"
#include "ui/themes/pixel_canvas.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QColorDialog>
#include <QComboBox>
#include <QListWidget>
#include <QPainter>
#include <QSpinBox>

namespace lc {
namespace {

constexpr QSize themePreviewSize(264, 200);
constexpr int swatchSide = 22;

QListWidgetItem* swatchOf(const QColor& colour) {
    QPixmap picture(swatchSide, swatchSide);
    picture.fill(art_colours::floor);
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), QBrush(art_colours::pale, Qt::BDiagPattern));
    painter.fillRect(picture.rect(), colour);
    painter.end();
    QIcon icon(picture);
    // The chosen one would otherwise be tinted.
    icon.addPixmap(picture, QIcon::Selected);
    auto* item = new QListWidgetItem(icon, {});
    const QString name = colour.alpha() == 0 ? ThemeEditor::tr("Transparent") : colour.name();
    item->setData(Qt::UserRole, colour);
    item->setData(Qt::AccessibleTextRole, name);
    item->setToolTip(name);
    item->setSizeHint({swatchSide + 6, swatchSide + 6});
    return item;
}

QListWidget* iconList(const QString& name, int side, int gridSide) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({side, side});
    list->setGridSize({gridSide, gridSide});
    list->setStyleSheet("QListView::item { padding: 0; margin: 0; border: 2px solid transparent; }"
                        "QListView::item:selected { border-color: palette(text); }");
    return list;
}

} // namespace

ThemeEditor::ThemeEditor(QJsonObject theme, const QList<Level>& levels, QWidget* parent)
    : QDialog(parent), m_theme(std::move(theme)), m_shownLevel(levels.first()),
      m_list(iconList(tr("Tiles and heroes"), 32, 42)), m_canvas(new PixelCanvas),
      m_colours(iconList(tr("Colours"), swatchSide, swatchSide + 6)), m_undo(iconButton("undo", tr("Undo"))),
      m_redo(iconButton("redo", tr("Redo"))), m_revert(iconButton("retry", tr("Take my picture off this tile"))),
      m_frame(new QSpinBox), m_music(new QComboBox), m_preview(new QLabel), m_banner(new Banner) {
    setWindowTitle(tr("Repaint the Theme"));
    QList<const Game*> games = levelGames();
    games.removeIf([&](const Game* game) { return std::ranges::find(levels, game->id, &Level::mode) == levels.end(); });
    m_sprites = paintableSprites(games);
    for (const PaintableSprite& one : std::as_const(m_sprites)) {
        auto* item = new QListWidgetItem(m_list);
        item->setToolTip(plainTip(one.title));
        item->setData(Qt::AccessibleTextRole, one.title);
        item->setSizeHint({40, 40});
    }
    m_list->setFixedWidth(5 * 42 + 24);
    m_list->setCurrentRow(0);
    m_colours->addItem(swatchOf(Qt::transparent));
    for (const QColor& colour : paletteColours())
        m_colours->addItem(swatchOf(colour));
    m_colours->setFixedHeight(3 * (swatchSide + 6) + 10);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_frame->setValue(0);
        showTheme();
    });
    connect(m_frame, &QSpinBox::valueChanged, this, &ThemeEditor::showTheme);
    connect(m_colours, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { m_canvas->setColour(item->data(Qt::UserRole).value<QColor>()); });
    connect(m_canvas, &PixelCanvas::colourTaken, this, &ThemeEditor::chooseColour);
    connect(m_canvas, &PixelCanvas::painted, this, &ThemeEditor::takeStroke);

    auto* middle = new QVBoxLayout;
    middle->addLayout(makeTools());
    middle->addWidget(m_canvas, 1);
    middle->addWidget(m_colours);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(m_list);
    columns->addLayout(middle, 1);
    columns->addLayout(makeSide());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(m_banner);
    resize(940, 540);
    chooseColour(art_colours::gold);
    showTheme();
}

QLayout* ThemeEditor::makeTools() {
    QToolButton* pencil = iconButton("brush", tr("Pencil. The right button takes a colour up."));
    QToolButton* fill = iconButton("fill", tr("Fill"));
    QToolButton* other = iconButton("picker", tr("Another colour…"));
    auto* tools = new QButtonGroup(this);
    for (QToolButton* tool : {pencil, fill}) {
        tool->setCheckable(true);
        tools->addButton(tool);
    }
    pencil->setChecked(true);
    m_frame->setAccessibleName(tr("Frame"));
    m_frame->setPrefix(tr("Frame") + ' ');
    m_frame->setSpecialValueText(tr("All frames"));
    m_undo->setShortcut(QKeySequence::Undo);
    m_redo->setShortcut(QKeySequence::Redo);
    connect(fill, &QToolButton::toggled, m_canvas, &PixelCanvas::setFills);
    connect(m_undo, &QToolButton::clicked, this, [this] { step(m_earlier, m_later); });
    connect(m_redo, &QToolButton::clicked, this, [this] { step(m_later, m_earlier); });
    connect(m_revert, &QToolButton::clicked, this, [this] { change(withPicture(m_theme, chosenSprite(), {})); });
    connect(other, &QToolButton::clicked, this, [this] {
        auto* dialog = new QColorDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, &ThemeEditor::chooseColour);
        dialog->open();
    });
    auto* row = new QHBoxLayout;
    for (QToolButton* button : {pencil, fill, other, m_undo, m_redo, m_revert}) {
        if (button == m_undo) {
            row->addWidget(m_frame);
            row->addStretch();
        }
        row->addWidget(button);
    }
    return row;
}

QLayout* ThemeEditor::makeSide() {
    m_preview->setFixedSize(themePreviewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_music->setAccessibleName(tr("Music"));
    m_music->addItem(tr("The theme’s own"), QString());
    m_music->addItem(tr("Arcade"), "play");
    m_music->addItem(tr("Waltz"), "menu");
    for (const BuiltInTheme& theme : builtInThemes())
        m_music->addItem(theme.translatedTitle(), QString(theme.name));
    m_music->addItem(tr("Silence"), "none");
    connect(m_music, &QComboBox::activated, this, [this] {
        QJsonObject theme = m_theme;
        theme.insert("music", m_music->currentIndex() == 0 ? QJsonValue(QJsonValue::Undefined)
                                                           : m_music->currentData().toString());
        change(theme);
    });
    QPushButton* load = pushButton(tr("Import PNG Sheet…"), "open");
    QPushButton* save = pushButton(tr("Export PNG Sheet…"), "save");
    QPushButton* close = primaryButton(tr("Done"));
    connect(load, &QPushButton::clicked, this, [this] {
        FileChooser::of(*this).askToOpenOne(tr("Import a Sheet"), {tr("PNG pictures"), {"png"}},
                                            std::bind_front(&ThemeEditor::importSheet, this));
    });
    connect(save, &QPushButton::clicked, this, [this] {
        FileChooser::of(*this).askToSave(tr("PNG pictures"), tr("sheet"), "png",
                                         std::bind_front(&ThemeEditor::exportSheet, this));
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    close->setDefault(true);
    auto* column = new QVBoxLayout;
    column->addWidget(m_preview);
    column->addWidget(plainLabel(tr("Music")));
    column->addWidget(m_music);
    column->addWidget(
        mutedLabel(tr("To paint in another program, export the sheet, change its cells, and import it.")));
    column->addWidget(save);
    column->addWidget(load);
    column->addStretch();
    column->addWidget(close);
    return column;
}

QString ThemeEditor::chosenSprite() const {
    return m_sprites.value(m_list->currentRow()).name;
}

void ThemeEditor::takeStroke(const QImage& picture) {
    if (m_frame->value() == 0) {
        change(withStrokes(m_theme, chosenSprite(), picture));
        return;
    }
    QList<QImage> frames = framesIn(m_theme, chosenSprite());
    frames[m_frame->value() - 1] = picture;
    change(withPicture(m_theme, chosenSprite(), frames));
}

void ThemeEditor::change(const Result<QJsonObject>& theme) {
    if (!theme) {
        m_banner->say(Banner::Warning, theme.message());
    } else if (*theme != m_theme) {
        m_banner->dismiss();
        m_earlier.append(std::exchange(m_theme, *theme));
        m_later.clear();
        emit changed(m_theme);
    }
    showTheme();
}

void ThemeEditor::step(QList<QJsonObject>& from, QList<QJsonObject>& to) {
    to.append(std::exchange(m_theme, from.takeLast()));
    emit changed(m_theme);
    showTheme();
}

void ThemeEditor::showTheme() {
    for (int row = 0; row < m_sprites.size(); ++row) {
        const QImage picture = pictureIn(m_theme, m_sprites[row].name);
        m_list->item(row)->setIcon(QPixmap::fromImage(
            scaledCrisply(picture, picture.size().scaled(m_list->iconSize() * 2, Qt::KeepAspectRatio))));
    }
    const QList<QImage> frames = framesIn(m_theme, chosenSprite());
    m_frame->setMaximum(static_cast<int>(frames.size()));
    m_frame->setEnabled(frames.size() > 1);
    m_canvas->setPicture(frames[std::max(0, m_frame->value() - 1)]);
    m_undo->setEnabled(!m_earlier.isEmpty());
    m_redo->setEnabled(!m_later.isEmpty());
    m_revert->setEnabled(isRepaintedIn(m_theme, chosenSprite()));
    m_music->setCurrentIndex(std::max(0, m_music->findData(m_theme["music"].toString())));
    m_drawing.start([level = withTheme(m_shownLevel, m_theme)](
                        const Cancellation& /*stop*/) { return thumbnail(level, themePreviewSize, true); },
                    [this](const QImage& picture) { m_preview->setPixmap(QPixmap::fromImage(picture)); });
}

void ThemeEditor::chooseColour(const QColor& colour) {
    const auto isIt = [&](int row) {
        return m_colours->item(row)->data(Qt::UserRole).value<QColor>().rgba() == colour.rgba();
    };
    int row = 0;
    while (row < m_colours->count() && !isIt(row))
        ++row;
    if (row == m_colours->count())
        m_colours->addItem(swatchOf(colour));
    m_colours->setCurrentRow(row);
}

void ThemeEditor::importSheet(const QString& path) {
    m_file.start([path](const Cancellation& /*stop*/) { return readSheet(path); },
                 [this](const Result<QImage>& sheet) {
                     // One picture of just the chosen sprite's size is meant for that sprite.
                     const bool isOne = sheet && sheet->size() == SpriteTheme::frameSizeOf(chosenSprite());
                     change(!sheet  ? sheet.error()
                            : isOne ? withPicture(m_theme, chosenSprite(), {*sheet})
                                    : withSheet(m_theme, m_sprites, *sheet));
                 });
}

void ThemeEditor::exportSheet(const QString& path) {
    const QByteArray png = QByteArray::fromBase64(SpriteTheme::encoded({sheetOf(m_theme, m_sprites)}).toLatin1());
    m_file.start([path, png](const Cancellation& stop) { return saveBytes(path, png, stop); },
                 [this](const Status& saved) {
                     m_banner->say(saved ? Banner::Good : Banner::Warning,
                                   saved ? tr("The sheet is saved.") : saved.message());
                 });
}

} // namespace lc
