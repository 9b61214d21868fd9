#pragma once

#include "ui/audio/chiptune/chiptune.h"
#include "ui/club/projector/presentation.h"
#include "ui/club/projector/slides.h"
#include "ui/play/game_ui.h"
#include "ui/widgets/async_task.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace lc {

class LevelGhosts;

/// What the room sees of a club. It scales with its size, shows nothing that is for the host alone, and takes no input.
class Projector : public QWidget {
    Q_OBJECT

public:
    Projector(Presentation& presentation, const GameUiList& games, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override { return {384, 216}; }

signals:
    void soundRequested(lc::Sound sound);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The room for a view, in units.
    struct Areas {
        QRectF heading;
        QRectF body;

        /// The body's two columns, of which the first takes that share.
        std::pair<QRectF, QRectF> split(qreal share) const;
    };

    void refresh();
    template <typename Content>
    void put(slides::PartOf<Content>* part, const QRectF& box, const Content& content);
    void putStage(QWidget* stage, const QRectF& box);
    /// With the way in at the left, that wide.
    Areas beside(qreal joinWidth);
    void showWelcome();
    void showPack();
    void showLevel(const club::LevelStatus& level);
    void showRound(const club::LevelStatus& level);
    void showGhosts(const club::LevelStatus& level);
    void showRace();
    void putPicture(const club::LevelStatus& level, const QRectF& box);
    void fetchGhosts(const club::LevelStatus& level, const club::Board& board);
    void stopGhosts();
    void playSounds();

    Presentation& m_presentation;
    slides::PartOf<slides::JoinPanel>* m_join;
    slides::PartOf<slides::Heading>* m_heading;
    slides::PartOf<slides::Countdown>* m_countdown;
    slides::PartOf<slides::GuestWall>* m_wall;
    slides::PartOf<slides::Ranking>* m_ranking;
    slides::PartOf<slides::Winners>* m_winners;
    slides::PartOf<slides::LevelLeaders>* m_leaders;
    slides::PartOf<slides::Picture>* m_picture;
    LevelGhosts* m_levelGhosts;
    SpectatorUi* m_spectator;
    /// The parts that the refresh under way has put in place.
    QList<QWidget*> m_shown;
    qreal m_unit = 1;

    /// For the countdown, and for turning the pages of a long pack.
    QTimer m_clock;
    QElapsedTimer m_sincePackShown;
    AsyncTask m_drawing;
    std::pair<QString, QSize> m_pictureOf;
    /// The level whose ghosts are playing or being fetched, and their lines once they play.
    QString m_ghostLevel;
    club::Board m_ghostBoard;
    int m_ghostFetches = 0;
    QSet<qint64> m_guestsSeen;
    qsizetype m_guestsHeard = 0;
    int m_secondHeard = 0;
};

} // namespace lc
