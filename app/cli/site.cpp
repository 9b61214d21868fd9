#include "core/formats/web/site.h"

#include "app/cli/command.h"
#include "core/files/saving.h"
#include "core/formats/reading.h"
#include "core/formats/web/page.h"
#include "core/online/config/server_config.h"
#include "ui/pictures/sprite_artwork.h"

#include <QDir>
#include <QJsonArray>

namespace lc::cli {
namespace {

Result<QByteArray> siteFor(const Arguments& arguments) {
    if (arguments.has("server") != arguments.has("key"))
        return Error{CliStrings::tr("--server and --key go together.")};
    if (!arguments.has("server"))
        return formats::sitePage(artwork());
    const auto server = online::ServerConfig::checked(arguments.text("server"), arguments.text("key"));
    return server ? Result(formats::sitePage(artwork(), server->url(), server->key())) : server.error();
}

/// Every folder of a web site has a file of that name, and a slip must not replace a home page or an exported game.
bool isOtherPage(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return file.exists();
    return !formats::isSitePage(QString::fromUtf8(boundedContents(file).valueOr({})));
}

Exit runSite(const Arguments& arguments) {
    const Result<QByteArray> page = siteFor(arguments);
    if (!page)
        return fail(page.message());
    const QString folder = arguments.operand(0);
    const QString path = QDir(folder).filePath("index.html");
    if (!QDir().mkpath(folder))
        return fail(CliStrings::tr("The folder “%1” cannot be made.").arg(folder));
    if (isOtherPage(path))
        return fail(
            CliStrings::tr("“%1” is another page, which would be lost. Choose another folder, or move that page.")
                .arg(path));
    if (const Status saved = saveBytes(path, *page); !saved)
        return fail(saved.message());
    if (arguments.wantsJson())
        printJson({{"files", QJsonArray{path}}});
    return Exit::Done;
}

} // namespace

Command siteCommand() {
    return {"site",
            {"OUT_FOLDER"},
            CliStrings::tr("Write a player for any web host, which plays levels from links."),
            {{"server", CliStrings::tr("A community server whose public levels it also offers."), "URL"},
             {"key", CliStrings::tr("That server's publishable key."), "KEY"}},
            runSite};
}

} // namespace lc::cli
