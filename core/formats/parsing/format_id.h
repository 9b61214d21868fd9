#pragma once

namespace lc {

enum class Format { Json, Code, WebCode, Html, Png, Tmj, Pack, Plan };

} // namespace lc
