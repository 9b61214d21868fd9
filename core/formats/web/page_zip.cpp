#include "core/formats/web/page_zip.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/web/page.h"
#include "core/level/limits.h"

#include <QDateTime>

#include <zip.h>

namespace lc::formats {
namespace {

constexpr auto zippedPageName = "index.html";

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

ZipSource zipSourceOf(const QByteArray& bytes) {
    return {zip_source_buffer_create(bytes.isEmpty() ? nullptr : bytes.constData(), bytes.size(), 0, nullptr),
            zip_source_free};
}

/// The source outlives the archive, which would otherwise free it.
ZipArchive openZip(const ZipSource& source, int flags) {
    ZipArchive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr, zip_discard);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

QByteArray contentsOfSource(zip_source_t* source) {
    zip_stat_t status;
    if (zip_source_stat(source, &status) != 0 || zip_source_open(source) != 0)
        return {};
    QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
    const bool isWhole = zip_source_read(source, bytes.data(), status.size) == bytes.size();
    zip_source_close(source);
    return isWhole ? bytes : QByteArray();
}

} // namespace

Result<QByteArray> zippedPage(const Pack& pack, const WriteOptions& options) {
    const Result<QByteArray> page = playablePage(pack, options);
    if (!page)
        return page.error();
    const Error failure{FormatStrings::tr("There is not enough memory to pack the page.")};
    const ZipSource file = zipSourceOf({});
    ZipSource entry = zipSourceOf(*page);
    ZipArchive archive = openZip(file, ZIP_TRUNCATE);
    if (!archive || !entry || zip_file_add(archive.get(), zippedPageName, entry.get(), 0) < 0)
        return failure;
    std::ignore = entry.release();
    // ZIP holds local time, and one fixed time gives the same bytes in every time zone.
    zip_file_set_mtime(archive.get(), 0, QDateTime({2020, 1, 1}, {12, 0}).toSecsSinceEpoch(), 0);
    // By default, anyone could change the unpacked file.
    constexpr zip_uint32_t unixFileMode = 0100644;
    zip_file_set_external_attributes(archive.get(), 0, 0, ZIP_OPSYS_UNIX, unixFileMode << 16);
    if (zip_close(archive.get()) != 0)
        return failure;
    std::ignore = archive.release();
    const QByteArray bytes = contentsOfSource(file.get());
    return bytes.isEmpty() ? Result<QByteArray>(failure) : bytes;
}

std::optional<Result<QByteArray>> unzippedPage(const QByteArray& bytes) {
    if (!bytes.startsWith("PK\x03\x04"))
        return std::nullopt;
    const ZipSource file = zipSourceOf(bytes);
    const ZipArchive archive = openZip(file, ZIP_RDONLY);
    if (!archive)
        return fileHoldsNoLevel(FormatStrings::tr("It is a ZIP file that is cut short or damaged."));
    // Zipping a folder puts the page inside it.
    zip_stat_t status;
    if (zip_stat(archive.get(), zippedPageName, ZIP_FL_NOCASE, &status) != 0 &&
        zip_stat(archive.get(), zippedPageName, ZIP_FL_NOCASE | ZIP_FL_NODIR, &status) != 0)
        return std::nullopt;
    if (status.size > static_cast<zip_uint64_t>(limits::maxFileBytes))
        return tooManyBytes();
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive.get(), status.index, 0),
                                                                   zip_fclose);
    // One byte more, since the checksum is compared only at the end of the file.
    QByteArray page(static_cast<qsizetype>(status.size) + 1, '\0');
    if (!entry || zip_fread(entry.get(), page.data(), page.size()) != page.size() - 1 ||
        zip_fread(entry.get(), &page.back(), 1) != 0)
        return Error{FormatStrings::tr("The page in this ZIP file is damaged or encrypted.")};
    return page.chopped(1);
}

} // namespace lc::formats
