#include "ui/shell/export_controller.h"

#include "core/files/saving.h"
#include "core/formats/web/site.h"
#include "core/formats/writing.h"
#include "core/games/games.h"
#include "ui/games/game_ui_list.h"
#include "ui/pictures/sprite_artwork.h"
#include "ui/sharing/link_dialog.h"
#include "ui/sharing/replay_animation.h"
#include "ui/shell/progress_task.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_chooser.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QPointer>

namespace lc {
namespace {

/// Sokoban's two formats are one command, and the name of the file chooses between them.
QStringList extensionsToOffer(Format format) {
    return format == Format::Xsb ? QStringList{"xsb", "sok", "slc"} : QStringList{formatKind(format).extension};
}

Result<QString> lossUnlessFailed(const Status& written, const QString& loss) {
    return written ? Result(loss) : written.error();
}

} // namespace

ExportController::ExportController(FileChooser& files, SettingsFile& settings, Banner& banner, QObject* parent)
    : QObject(parent), m_files(files), m_settings(settings), m_banner(banner) {}

QList<QAction*> ExportController::actionsFor(const std::function<ExportSource()>& subject, QObject* owner) {
    const auto marked = [](Format format, QAction* action) {
        action->setData(static_cast<int>(format));
        return action;
    };
    const auto copying = [&](const QString& iconName, const QString& text, Format format) {
        return marked(
            format, makeAction(owner, iconName, text, {}, [this, subject, format] { copy(subject().level, format); }));
    };
    const auto saving = [&](const QString& iconName, const QString& text, Format format) {
        return marked(format,
                      makeAction(owner, iconName, text, {}, [this, subject, format] { saveLevel(subject(), format); }));
    };
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return {copying("copy", tr("Copy Share &Code"), Format::Code),
            copying({}, tr("Copy Code for the &Web App"), Format::WebCode),
            copying({}, tr("C&opy as JSON"), Format::Json),
            makeAction(owner, "link", tr("Copy &Link"), {}, [this, subject] { copyLink(subject().level); }),
            makeAction(owner, {}, tr("Link and &QR Code…"), {}, [this, subject] { showLink(subject().level); }),
            separator,
            saving("globe", tr("Export Playable &Page…"), Format::Html),
            saving({}, tr("Export &ZIP for itch.io…"), Format::Zip),
            saving({}, tr("Export P&icture…"), Format::Png),
            saving({}, tr("Export &Tiled Map…"), Format::Tmx),
            saving({}, tr("Export Tiled &Map as JSON…"), Format::Tmj),
            saving({}, tr("Export Te&xt Plan…"), Format::Plan),
            saving({}, tr("Export So&koban File…"), Format::Xsb),
            saving({}, tr("Export &JSON…"), Format::Json)};
}

void ExportController::offerOnlyFor(const QString& mode, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (action->data().isValid())
            action->setVisible(formatSuits(static_cast<Format>(action->data().toInt()), mode));
    }
}

void ExportController::copy(const Level& level, Format format) {
    const Result<QByteArray> bytes = writeBytes(level, format);
    if (!bytes) {
        m_banner.say(Banner::Warning, bytes.message());
        return;
    }
    const QString text = QString::fromUtf8(*bytes).trimmed();
    QGuiApplication::clipboard()->setText(text);
    m_banner.say(Banner::Good, format == Format::WebCode
                                   ? tr("Copied. The web app takes this code, and so does LevelCrafter.")
                                   : tr("Copied %Ln character(s). Pasting them into LevelCrafter opens the level.",
                                        nullptr, static_cast<int>(text.size())));
}

void ExportController::copyLink(const Level& level) {
    const QString link = LinkDialog::linkOf(level, m_settings);
    if (link.isEmpty()) {
        showLink(level);
        return;
    }
    QGuiApplication::clipboard()->setText(link);
    m_banner.say(Banner::Good, tr("Copied. The link plays the level in any browser."));
}

void ExportController::showLink(const Level& level) {
    auto* dialog = new LinkDialog(level, m_settings, m_banner.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &LinkDialog::siteExportRequested, this, [this] {
        save(tr("Player for links"), "index", {"html"}, [](const QString& path, const Cancellation& stop) {
            return lossUnlessFailed(saveBytes(path, formats::sitePage(artwork()), stop), {});
        });
    });
    dialog->open();
}

void ExportController::copySolution(const Level& level, const QList<Replay>& runs) {
    const formats::SolutionFormat* format = solutionFormatOf(gameOf(level));
    if (!format)
        return;
    ProgressTask::start(
        this, m_banner, tr("Copying…"),
        [format, level, runs](const Cancellation& /*stop*/) {
            Result<QString> text = format->write(level, runs.first());
            for (qsizetype next = 1; !text && next < runs.size(); ++next)
                text = format->write(level, runs[next]);
            return text;
        },
        [this, name = format->id().toUpper()](const Result<QString>& text) {
            if (!text) {
                m_banner.say(Banner::Warning, text.message());
                return;
            }
            QGuiApplication::clipboard()->setText(*text);
            m_banner.say(Banner::Good,
                         tr("Copied %Ln move(s) as %1.", nullptr, static_cast<int>(text->size())).arg(name));
        });
}

template <typename Write>
void ExportController::save(const QString& kind, const QString& name, const QStringList& extensions, Write write) {
    m_files.askToSave(kind, {kind, extensions}, name, [this, write](const QString& path) {
        const QString shown = QDir::toNativeSeparators(path);
        ProgressTask::start(
            this, m_banner, tr("Writing “%1”…").arg(shown),
            [write, path](const Cancellation& stop) { return write(path, stop); },
            [this, shown](const Result<QString>& loss) {
                if (loss)
                    m_banner.say(loss->isEmpty() ? Banner::Good : Banner::Warning,
                                 (tr("Saved “%1”.").arg(shown) + ' ' + *loss).trimmed());
                else
                    m_banner.say(Banner::Warning, loss.message());
            });
    });
}

void ExportController::saveLevel(const ExportSource& subject, Format format) {
    const QStringList extensions = extensionsToOffer(format);
    save(formatKind(format).title, subject.level.name, extensions,
         [subject, format, hasChoice = extensions.size() > 1](const QString& path, const Cancellation& stop) {
             const Format chosen = hasChoice ? formatFromFileName(path).value_or(format) : format;
             WriteOptions options{.artwork = &artwork(), .cancellation = stop};
             if (subject.proof)
                 options.proofs.insert(0, *subject.proof);
             return lossUnlessFailed(writeFile(path, subject.level, chosen, options),
                                     lostInWriting(subject.level, chosen));
         });
}

void ExportController::saveAs(const Pack& pack, const QMap<qsizetype, Replay>& proofs, const QString& name,
                              const QList<Format>& formats) {
    QStringList extensions;
    for (const Format format : formats)
        extensions += extensionsToOffer(format);
    save(formatKind(formats.first()).title, name, extensions,
         [pack, proofs, usual = formats.first()](const QString& path, const Cancellation& stop) {
             const Format format = formatFromFileName(path).value_or(usual);
             const Result<QByteArray> bytes =
                 writePackBytes(pack, format, {.artwork = &artwork(), .proofs = proofs, .cancellation = stop});
             return lossUnlessFailed(bytes ? saveBytes(path, *bytes, stop) : bytes.error(),
                                     lostInWriting(pack.levels, format));
         });
}

void ExportController::savePack(const Pack& pack, const QMap<qsizetype, Replay>& proofs) {
    auto* menu = new QMenu(m_banner.window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& iconName, const QString& text, const QList<Format>& formats) {
        menu->addAction(makeAction(menu, iconName, text, {},
                                   [this, pack, proofs, formats] { saveAs(pack, proofs, pack.name, formats); }));
    };
    offer("globe", tr("Export Playable &Page…"), {Format::Html});
    offer({}, tr("Export &ZIP for itch.io…"), {Format::Zip});
    const bool isSokoban =
        std::ranges::all_of(pack.levels, [](const Level& level) { return formatSuits(Format::Xsb, level.mode); });
    offer("pack", tr("Export Pack &File…"), isSokoban ? QList{Format::Pack, Format::Xsb} : QList{Format::Pack});
    const QWidget* window = m_banner.window();
    menu->popup(window->geometry().contains(QCursor::pos()) ? QCursor::pos() : window->geometry().center());
}

void ExportController::shareBoard(const Level& level, const QPoint& globalPos) {
    auto* menu = new QMenu(m_banner.window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QList<Format> formats{Format::Code, Format::Json, Format::Html, Format::Zip};
    for (QAction* action : actionsFor([level] { return ExportSource{.level = level}; }, menu)) {
        if (!action->data().isValid() || formats.contains(static_cast<Format>(action->data().toInt())))
            menu->addAction(action);
    }
    menu->popup(globalPos);
}

void ExportController::saveReplayAnimation(const Level& level, const Replay& replay, const QString& avatar) {
    saveAnimation(level.name, animatedRunOf(allGameUis().of(level).makeScene(level, avatar), level, replay));
}

void ExportController::saveAnimation(const QString& name, const AnimatedRun& run) {
    m_files.askToSave(tr("Animation"), name, "gif", [this, run](const QString& path) {
        const QString shown = QDir::toNativeSeparators(path);
        auto* animation = new ReplayAnimation(run, path, this);
        m_banner.say(Banner::Note, tr("Writing “%1”…").arg(shown));
        m_banner.offer(tr("Cancel"), [running = QPointer(animation)] { delete running; });
        connect(animation, &ReplayAnimation::finished, this, [this, animation, shown](const Status& saved) {
            animation->deleteLater();
            m_banner.say(saved ? Banner::Good : Banner::Warning,
                         saved ? tr("Saved “%1”.").arg(shown) : saved.message());
        });
    });
}

void ExportController::saveReplay(const Level& level, const Replay& replay) {
    save(tr("Replay"), tr("%1 replay").arg(level.name), {"json"},
         [level, replay](const QString& path, const Cancellation& stop) {
             return lossUnlessFailed(saveBytes(path, replayJson(replay, level), stop), {});
         });
}

} // namespace lc
