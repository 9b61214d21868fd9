#pragma once

#include "core/level/replay.h"
#include "core/level/result.h"
#include "ui/audio/chiptune/chiptune.h"
#include "ui/play/animated_run.h"
#include "ui/play/board_to_play.h"

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace lc {

/// The window's interface to a game that has its own screens.
class GameScreens : public QObject {
    Q_OBJECT

public:
    /// What the first screen shows while the game is chosen. Whoever lays it out owns it.
    virtual QWidget* homePanel() = 0;
    /// One full-window page that holds every other screen, with its own Back. Whoever lays it out owns it.
    virtual QWidget* page() = 0;
    /// Shows the screen on which a person makes something for this game.
    virtual void create() = 0;
    /// Acts on pasted text or an argument, such as an invitation. False if the text is not for this game.
    virtual bool open(const QString& text) = 0;
    /// Shows a run that was made elsewhere on that board.
    virtual Status watch(const QJsonObject& board, const Replay& replay, const QString& player) = 0;
    /// Ends with `playedThrough` or `left`.
    virtual Status play(const BoardToPlay& given) = 0;
    /// Of the board on show, for its music.
    virtual QJsonObject theme() const = 0;
    /// Ends whatever is going on, without asking.
    virtual void stop() = 0;
    /// True if stopping would affect other people. The page then asks, and if the person agrees, stops and goes on.
    virtual bool asksBeforeLeaving(const std::function<void()>& goOn) = 0;

signals:
    void pageRequested();
    void left();
    void editRequested(const lc::Level& level);
    /// The board that `play` began is won, and the person goes on.
    void playedThrough();
    void themeChanged();
    /// The level holds its board.
    void shareRequested(const lc::Level& level, const QPoint& globalPos);
    void animationSaveRequested(const QString& name, const lc::AnimatedRun& run);
    void soundRequested(lc::Sound sound);
    void errorOccurred(const QString& message);
};

/// By the game's id.
using GameScreensById = std::map<QString, std::unique_ptr<GameScreens>>;

} // namespace lc
