#include "core/club/code_page.h"

#include "core/club/club_strings.h"

namespace lc::club {
namespace {

Response pageAsking(int status, const QString& question) {
    const QString page = R"html(<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>LevelCrafter</title>
<style>
body { margin: 0; min-height: 90vh; display: grid; place-items: center; background: #14121f; color: #f4f1ff;
  font: 18px/1.4 system-ui, sans-serif; text-align: center; }
form { display: grid; gap: 16px; width: min(300px, 86vw); }
h1 { margin: 0; font-size: 28px; color: #ffd23f; }
input, button { box-sizing: border-box; width: 100%; padding: 12px; border: 2px solid #6f6a94; border-radius: 8px; }
input { background: #221f36; color: inherit; font: bold 32px ui-monospace, monospace; letter-spacing: 0.2em;
  text-align: center; text-transform: uppercase; }
button { background: #ffd23f; border-color: #ffd23f; color: #14121f; font: bold 20px system-ui, sans-serif; }
:focus-visible { outline: 3px solid #f4f1ff; outline-offset: 2px; }
</style>
<form action="/">
<h1>LevelCrafter</h1>
<label for="code">%1</label>
<input id="code" name="code" maxlength="8" required autofocus autocomplete="off" autocapitalize="characters"
  autocorrect="off" spellcheck="false">
<button>%2</button>
</form>
)html";
    return {.status = status,
            .type = htmlType,
            .body = page.arg(question.toHtmlEscaped(), ClubStrings::tr("Join").toHtmlEscaped()).toUtf8(),
            .headers = {{"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
                                                    "form-action 'self'; frame-ancestors 'none'"}}};
}

} // namespace

Response codePage(bool wasWrong) {
    return pageAsking(403, wasWrong ? ClubStrings::tr("That is not this room’s code. Look at the host’s screen.")
                                    : ClubStrings::tr("Type the room code from the host’s screen."));
}

Response tooManyGuesses(const Request& request, int seconds) {
    if (!request.headers.value("accept").contains("text/html"))
        return tooFrequent(seconds, "Too many wrong codes came from this address.");
    Response page = pageAsking(429, ClubStrings::tr("Too many wrong codes. Wait a little, then try again."));
    page.headers.insert("Retry-After", QByteArray::number(seconds));
    return page;
}

} // namespace lc::club
