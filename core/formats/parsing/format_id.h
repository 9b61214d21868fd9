#pragma once

namespace lc {

enum class Format { Json, Code, WebCode, Html, Png, Tmj, Tmx, Pack, Plan, Xsb, Slc, Zip };

} // namespace lc
