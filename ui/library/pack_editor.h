#pragma once

#include "core/library/library.h"
#include "ui/widgets/async_task.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace lc {

class Banner;
class DifficultyPlot;
class ThemePicker;

/// Makes a game of a pack: its order, its title and author, its texts and its theme. Every change is stored at once.
class PackEditor : public QDialog {
    Q_OBJECT

public:
    /// The levels are those of `pack.levelIds`.
    PackEditor(Library& library, const StoredPack& pack, const QList<Level>& levels, QWidget* parent);

    /// Stays open if the pack cannot be stored, once, so that nothing that was typed is lost unseen.
    void done(int result) override;

private:
    QLayout* makeOrder(const QList<Level>& levels);
    QLayout* makeFields();
    StoredPack edited() const;
    /// Why the pack cannot be stored as it is; empty if it can.
    QString fault() const;
    void store(const std::function<void()>& then = {});
    void move(int by);
    void showOrder();
    void showCurrent();
    void rateNext();

    Library& m_library;
    StoredPack m_stored;
    /// By the level's id.
    QHash<QString, Level> m_levels;
    QHash<QString, QString> m_texts;
    QHash<QString, int> m_ratings;
    bool m_hasWarned = false;
    QListWidget* m_order;
    QLineEdit* m_title;
    QLineEdit* m_author;
    ThemePicker* m_theme;
    QLabel* m_textLabel;
    QPlainTextEdit* m_text;
    QPlainTextEdit* m_ending;
    DifficultyPlot* m_plot;
    Banner* m_banner;
    QTimer m_delay;
    AsyncTask m_rating;
};

} // namespace lc
