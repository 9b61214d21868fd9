#pragma once

#ifdef __wasm__
#define LC_EXPORT(name) __attribute__((export_name(#name))) name
#else
#define LC_EXPORT(name) name
#endif
