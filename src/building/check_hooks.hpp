/// The second source file of every checked build. It is valid as C89 and as C++98.
///
/// It fills the stack before main(), and takes the reports of the sanitizers and the standard library. Those
/// go to a log that it opens anew for each, so nothing that the program does with its own streams or
/// descriptors can hide a report or fake one. diagnosing/diagnostics.cpp reads the log.
#pragma once

namespace lilypad::app {

constexpr const char* check_hooks_source = R"(
#define _DEFAULT_SOURCE /* This declares fileno() under a strict standard. */
#define __replacement_assert unused_inline_version
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef __replacement_assert

#ifdef __cplusplus
extern "C" {
#endif
void __sanitizer_set_report_fd(void*);
void __sanitizer_print_stack_trace(void);
void __ubsan_get_current_report_data(const char**, const char**, const char**, unsigned*, unsigned*, char**);

static FILE* write_to_log(const char* label, const char* text) {
  FILE* log = fopen(getenv("LILYPAD_LOG"), "ab");
  if (!log) abort();
  fprintf(log, "%s%s\n", label, text);
  fflush(log);
  return log;
}

static void write_with_stack_trace(const char* label, const char* text) {
  FILE* log = write_to_log(label, text);
#ifdef LILYPAD_SANITIZERS
  __sanitizer_set_report_fd((void*)(size_t)fileno(log));
  __sanitizer_print_stack_trace();
  __sanitizer_set_report_fd((void*)2);
#endif
  fclose(log);
}

#ifdef LILYPAD_SANITIZERS
void __asan_on_error(void) { __sanitizer_set_report_fd((void*)(size_t)fileno(write_to_log("", ""))); }

void __ubsan_on_report(void) {
  const char *kind, *message, *file;
  unsigned line, column;
  char *address, text[8192];
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  sprintf(text, "%.99s: %.999s\n%.4096s:%u:%u", kind, message, file, line, column);
  write_with_stack_trace("undefined: ", text);
}
#endif
#ifdef __cplusplus
}

static void on_assertion(const char* condition) { write_with_stack_trace("assertion: ", condition); abort(); }

#ifndef _LIBCPP_VERSION
namespace std {
void __glibcxx_assert_fail(const char*, int, const char*, const char* text) throw() { on_assertion(text); }
#ifndef _WIN32 /* This serves GCC before 12. On Windows, an inline function cannot be replaced. */
void __replacement_assert(const char*, int, const char*, const char* text) { on_assertion(text); }
#endif
}
#elif _LIBCPP_VERSION < 15000
#include <__debug>
static void on_debug_failure(const std::__libcpp_debug_info& failure) { on_assertion(failure.__msg_); }
static const bool is_set = (std::__libcpp_debug_function = on_debug_failure);
#else
_LIBCPP_BEGIN_NAMESPACE_STD
void __libcpp_verbose_abort(const char* format, ...) throw() {
  char text[8192];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  on_assertion(text);
}
_LIBCPP_END_NAMESPACE_STD
#endif
#endif

/* The address sanitizer would leave unfilled gaps around the array. */
__attribute__((no_sanitize_address)) static void fill_stack(int byte) {
  char stack[LILYPAD_FILLED_BYTES];
  memset(stack, byte, sizeof stack);
}

/* With no fill, the run only shows that the build can start, and none of the program's code runs. */
__attribute__((constructor(101))) static void before_constructors(void) { if (!getenv("LILYPAD_FILL")) exit(0); }

/* This file is linked last, so this runs after the program's own constructors, which also use the stack. */
__attribute__((constructor, no_sanitize_address)) static void before_main(void) {
  fclose(write_to_log("started", ""));
  fill_stack(atoi(getenv("LILYPAD_FILL")));
}
)";

}  // namespace lilypad::app
