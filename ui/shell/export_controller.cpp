#include "ui/shell/export_controller.h"

#include "core/files/saving.h"
#include "core/formats/writing.h"
#include "ui/pictures/sprite_artwork.h"
#include "ui/shell/progress_task.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_chooser.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace lc {

ExportController::ExportController(FileChooser& files, Banner& banner, QObject* parent)
    : QObject(parent), m_files(files), m_banner(banner) {}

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
            separator,
            saving("globe", tr("Export Playable &Page…"), Format::Html),
            saving({}, tr("Export P&icture…"), Format::Png),
            saving({}, tr("Export &Tiled Map…"), Format::Tmx),
            saving({}, tr("Export Tiled &Map as JSON…"), Format::Tmj),
            saving({}, tr("Export Te&xt Plan…"), Format::Plan),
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

template <typename Write>
void ExportController::save(const QString& kind, const QString& name, const QString& extension, Write write,
                            const QString& loss) {
    m_files.askToSave(kind, name, extension, [this, write, loss](const QString& path) {
        const QString shown = QDir::toNativeSeparators(path);
        ProgressTask::start(
            this, m_banner, tr("Writing “%1”…").arg(shown),
            [write, path](const Cancellation& stop) { return write(path, stop); },
            [this, shown, loss](const Status& written) {
                if (written)
                    m_banner.say(loss.isEmpty() ? Banner::Good : Banner::Warning,
                                 (tr("Saved “%1”.").arg(shown) + ' ' + loss).trimmed());
                else
                    m_banner.say(Banner::Warning, written.message());
            });
    });
}

void ExportController::saveLevel(const ExportSource& subject, Format format) {
    const FormatKind kind = formatKind(format);
    save(
        kind.title, subject.level.name, kind.extension,
        [subject, format](const QString& path, const Cancellation& stop) {
            return writeFile(path, subject.level, format,
                             {.artwork = &artwork(), .proof = subject.proof, .cancellation = stop});
        },
        lostInWriting(subject.level, format));
}

void ExportController::savePack(const QString& name, const QList<Level>& levels) {
    const FormatKind kind = formatKind(Format::Pack);
    save(kind.title, name, kind.extension, [name, levels](const QString& path, const Cancellation& stop) {
        const Result<QByteArray> bytes = checkedPack(name, levels);
        return bytes ? saveBytes(path, *bytes, stop) : bytes.error();
    });
}

void ExportController::saveReplay(const Level& level, const Replay& replay) {
    save(tr("Replay"), tr("%1 replay").arg(level.name), "json",
         [level, replay](const QString& path, const Cancellation& stop) {
             return saveBytes(path, replayJson(replay, level), stop);
         });
}

} // namespace lc
