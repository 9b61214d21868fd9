#include "core/online/config/server_config.h"
#include "tests/core/library/raw_library.h"

#include <QJsonDocument>

using namespace lc;
using namespace lc::online;
using namespace lc::test;

class OnlineServerTest : public QObject {
    Q_OBJECT

    static QString legacyKey(const QString& role) {
        const QByteArray claims = QJsonDocument(QJsonObject{{"iss", "supabase"}, {"role", role}}).toJson();
        return "eyJhbGciOiJIUzI1NiJ9." +
               claims.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) + ".c2ln";
    }

private slots:
    void anAddressHasOneSpelling() {
        for (const char* typed : {"https://abc.example.com", " ABC.example.com/ \n", "HTTPS://abc.example.com:443//",
                                  "https://abc.example.com/rest/v1/"})
            QCOMPARE(must(ServerConfig::checkedUrl(typed)), "https://abc.example.com");
        for (const char* kept : {"http://127.0.0.1:54321", "http://localhost", "http://[::1]:8000",
                                 "https://example.com:8443/my%20school"})
            QCOMPARE(must(ServerConfig::checkedUrl(kept)), kept);
    }

    void aBadAddressIsRefused() {
        for (const char* plain :
             {"http://example.com", "http://192.0.2.1", "http://localhost.example.com", "http://127.0.0.1.example.com"})
            LC_VERIFY_REFUSED(ServerConfig::checkedUrl(plain), "https://, or");
        for (const char* odd :
             {"ftp://example.com", "file:///library", "https://", "two words", "https://example.com:0"})
            LC_VERIFY_REFUSED(ServerConfig::checkedUrl(odd), "not a server’s address");
        for (const char* more : {"http://localhost@example.com", "https://example.com?a", "https://example.com#a"})
            LC_VERIFY_REFUSED(ServerConfig::checkedUrl(more), "cannot hold");
        LC_VERIFY_REFUSED(ServerConfig::checkedUrl(" "), "Enter");
    }

    void onlyAPublicKeyIsTaken() {
        QCOMPARE(must(ServerConfig::checked("example.com", " sb_publishable_a-1\n")).key(), "sb_publishable_a-1");
        LC_VERIFY_OK(ServerConfig::checked("example.com", legacyKey("anon")));
        for (const QString& secret : {QString("sb_secret_abc"), legacyKey("service_role"), legacyKey("authenticated")})
            LC_VERIFY_REFUSED(ServerConfig::checked("example.com", secret), "secret key");
        for (const char* odd : {"hunter2", "sb_publishable_", "sb_publishable_a\r\nX: y", "a.b.c"})
            LC_VERIFY_REFUSED(ServerConfig::checked("example.com", odd), "not a publishable key");
    }

    void theEnvironmentCanNameAServer() {
        const auto found = [] { return ServerConfig::fromEnvironment().value_or(Error{"unset"}); };
        QCOMPARE(found().message(), "unset");
        qputenv("LEVELCRAFTER_SUPABASE_URL", "example.com");
        LC_VERIFY_REFUSED(found(), "LEVELCRAFTER_SUPABASE_KEY");
        qputenv("LEVELCRAFTER_SUPABASE_KEY", "sb_publishable_a");
        QCOMPARE(must(found()), must(ServerConfig::checked("https://example.com", "sb_publishable_a")));
    }
    void cleanup() {
        qunsetenv("LEVELCRAFTER_SUPABASE_URL");
        qunsetenv("LEVELCRAFTER_SUPABASE_KEY");
    }

    void linksAreReadAsTheyAreWritten() {
        const LevelUrl link{"3f9c0a71d2b84e65", "https://example.com:8443/my%20school"};
        QCOMPARE(must(LevelUrl::parse(link.toString())), link);
        QCOMPARE(LevelUrl({"a", "https://example.com"}).toString(),
                 "levelcrafter://level/a?server=https%3A%2F%2Fexample.com");
        QCOMPARE(must(LevelUrl::parse(" LevelCrafter://level/aB/?server=https://Example.com/&x=1\n")),
                 LevelUrl({"aB", "https://example.com"}));
        QCOMPARE(must(LevelUrl::parse("levelcrafter://level/builtin-01")), LevelUrl({"builtin-01", {}}));
    }

    void aBadLinkIsRefused() {
        for (const char* text : {"levelcrafter://level/", "levelcrafter://pack/a", "levelcrafter://level/a/b",
                                 "levelcrafter://level/a%0Ab", "https://level/a"})
            LC_VERIFY_REFUSED(LevelUrl::parse(text), "not a link");
        LC_VERIFY_REFUSED(LevelUrl::parse("levelcrafter://level/a?server=http://example.com"), "https://");
    }
};

LC_TEST_SUITE(OnlineServerTest)
#include "online_server_test.moc"
