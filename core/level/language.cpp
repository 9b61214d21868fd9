#include "core/level/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace lc {
namespace {

constexpr auto english = "en";
constexpr auto catalogFolder = ":/translations";
constexpr auto catalogName = "catalog";

/// Qt's own way, an English .ts file, would repeat every such sentence twice and fall behind the source.
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override {
        return count < 0 ? QString() : QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s");
    }
};

QList<QTranslator*> catalogsInUse() {
    return QCoreApplication::instance()->findChildren<QTranslator*>(catalogName, Qt::FindDirectChildrenOnly);
}

bool installCatalog(const QString& name, const QString& code, const QString& folder) {
    auto* catalog = new QTranslator(QCoreApplication::instance());
    catalog->setObjectName(catalogName);
    if (catalog->load(name + '_' + code, folder))
        return QCoreApplication::installTranslator(catalog);
    delete catalog;
    return false;
}

} // namespace

void installLanguage() {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

QStringList allLanguages() {
    QStringList codes{english};
    for (const QString& file : QDir(catalogFolder).entryList(QDir::Files, QDir::Name))
        codes.append(file.section('_', 1).section('.', 0, 0));
    return codes;
}

QString languageTitle(const QString& code) {
    // Qt names the language of one country, as in “American English”.
    if (code == english)
        return "English";
    const QString name = code == "es" ? QString("español") : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

QString languageFor(const QString& choice) {
    const QStringList spoken = allLanguages();
    if (spoken.contains(choice))
        return choice;
    // LC_ALL=C gives English whatever LANGUAGE says, as scripts expect.
    if (qEnvironmentVariable("LC_ALL").section('.', 0, 0) == "C")
        return english;
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (const QString code = wanted.section('-', 0, 0); spoken.contains(code))
            return code;
    }
    return english;
}

void useLanguage(const QString& choice) {
    const QString code = languageFor(choice);
    // The system's formats also know the country, so they stay unless another language was chosen.
    const bool keepsFormats = choice != code || QLocale::system().language() == QLocale(code).language();
    QLocale::setDefault(keepsFormats ? QLocale::system() : QLocale(code));

    qDeleteAll(catalogsInUse());
    if (code == english)
        return;
    // Qt's deploy tool for Windows merges Qt's catalogs into one.
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (!installCatalog("qtbase", code, qtFolder))
        installCatalog("qt", code, qtFolder);
    installCatalog("levelcrafter", code, catalogFolder);
}

QString languageInUse() {
    const QList<QTranslator*> catalogs = catalogsInUse();
    return catalogs.isEmpty() ? english : catalogs.last()->language();
}

} // namespace lc
