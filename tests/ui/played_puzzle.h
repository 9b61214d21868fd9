#pragma once

#include "tests/ui/studio.h"
#include "ui/games/puzzle/puzzle_scene.h"
#include "ui/play/scene/game_view.h"

#include <QApplication>

namespace lc::test {

/// The studio with a saved puzzle in play for a score, at its first tick.
class PlayedPuzzle : public Studio {
public:
    explicit PlayedPuzzle(const Level& played, Qt::Key playKey = Qt::Key_F6) { play(played, playKey); }

    void play(const Level& played, Qt::Key playKey = Qt::Key_F6) {
        m_revision = revisionHash(played);
        edit(played);
        press(playKey);
        QCoreApplication::processEvents();
        press(Qt::Key_R);
        QObject::connect(&scene(), &GameScene::soundRequested, [this](Sound sound) { m_sounds.append(sound); });
    }

    puzzle::PuzzleScene& scene() const { return *qobject_cast<puzzle::PuzzleScene*>(find<PlayPage>().scene()); }
    PlayPage::Phase phase() const { return find<PlayPage>().phase(); }
    int moves() const { return run().figures["moves"].toInt(); }
    QList<QPoint> crates() const {
        QList<QPoint> cells;
        for (const int crate : scene().run().crates())
            cells.append(QPoint(scene().run().board().pointOf(crate)));
        return cells;
    }
    /// Empty if the HUD has no such item.
    QString hud(const QString& title) const {
        const QList<HudItem> items = scene().hudItems();
        const auto item = std::ranges::find(items, title, &HudItem::title);
        return item != items.end() ? item->figures : QString();
    }
    /// Those since the last call.
    QList<Sound> takeSounds() { return std::exchange(m_sounds, {}); }
    AttemptTally tally() const { return must(library().runs().tally(m_revision)); }
    QList<RunEntry> leaderboard() const { return must(library().rankings().leaderboard(m_revision)); }
    std::optional<StoredRun> bestRun() const { return must(library().runs().myBest(m_revision)); }

    QWidget* board() const { return page()->findChild<GameView*>()->viewport(); }
    QPoint pixelOf(QPoint cell) const { return scene().camera().pixelOf(cell + QPointF(0.5, 0.5)).toPoint(); }
    QImage pictureOf(QPoint cell) const {
        const Camera& camera = scene().camera();
        return board()->grab({camera.pixelOf(cell).toPoint(), QSize(camera.side(), camera.side())}).toImage();
    }
    void clickCell(QPoint cell) const { QTest::mouseClick(board(), Qt::LeftButton, {}, pixelOf(cell)); }
    /// Presses on the first cell, and moves straight to each of the others.
    void drag(const QList<QPoint>& cells) const {
        QTest::mousePress(board(), Qt::LeftButton, {}, pixelOf(cells.first()));
        for (const QPoint cell : cells.mid(1))
            QTest::mouseMove(board(), pixelOf(cell));
        QTest::mouseRelease(board(), Qt::LeftButton);
    }
    void hold(Qt::Key key, int ticks) const {
        QTest::keyPress(QApplication::focusWidget(), key);
        tick(ticks);
        QTest::keyRelease(QApplication::focusWidget(), key);
    }

private:
    QString m_revision;
    QList<Sound> m_sounds;
};

} // namespace lc::test
