#pragma once

#include "core/formats/format.h"
#include "core/level/pack.h"
#include "core/level/replay.h"
#include "core/level/result.h"
#include "ui/play/animated_run.h"

#include <QObject>

#include <functional>

class QAction;

namespace lc {

class Banner;
class FileChooser;
class SettingsFile;

/// Gets levels, packs and replays out: to the clipboard and to files.
class ExportController : public QObject {
    Q_OBJECT

public:
    struct ExportSource {
        Level level;
        /// A run that wins it, if one is known.
        std::optional<Replay> proof;
    };

    ExportController(FileChooser& files, SettingsFile& settings, Banner& banner, QObject* parent);

    /// Every way to share a level, the share code first. `subject` is asked when one is chosen.
    QList<QAction*> actionsFor(const std::function<ExportSource()>& subject, QObject* owner);
    /// Hides those of them whose format is for another game.
    static void offerOnlyFor(const QString& mode, const QList<QAction*>& actions);
    /// Asks whether as a page, a ZIP or a pack file. `proofs` are as in WriteOptions.
    void savePack(const Pack& pack, const QMap<qsizetype, Replay>& proofs);
    /// Offers the ways that keep the level's board, such as a maze.
    void shareBoard(const Level& level, const QPoint& globalPos);
    void saveAnimation(const QString& name, const AnimatedRun& run);
    void saveReplayAnimation(const Level& level, const Replay& replay, const QString& avatar);
    void saveReplay(const Level& level, const Replay& replay);
    /// Copies the first of the runs that its game's solution format can hold, or says why none can be.
    void copySolution(const Level& level, const QList<Replay>& runs);

private:
    void copy(const Level& level, Format format);
    void copyLink(const Level& level);
    void showLink(const Level& level);
    void saveLevel(const ExportSource& subject, Format format);
    void saveAs(const Pack& pack, const QMap<qsizetype, Replay>& proofs, const QString& name,
                const QList<Format>& formats);
    /// `write` takes the path and a Cancellation, and gives what the file could not hold.
    template <typename Write>
    void save(const QString& kind, const QString& name, const QStringList& extensions, Write write);

    FileChooser& m_files;
    SettingsFile& m_settings;
    Banner& m_banner;
};

} // namespace lc
