// The validator that all interfaces share. Each check throws a Failure that names the argument.
#pragma once

#include <string_view>

#include "core/error.hpp"
#include "runtime/call.hpp"

namespace myblas::check {

struct Argument {
  int position;  // In the Fortran routine's list, from 1.
  const char* name;
};

// A size with its name, for messages about the arguments that depend on it.
struct Extent {
  const char* name;
  Index value;
};

// Throws "<name> = <value>, must <rule>".
[[noreturn]] void reject(Argument argument, Index value, const char* rule);
[[noreturn]] void reject_below(Argument argument, Index value, Extent least);
[[noreturn]] void reject_null(Argument argument);
[[noreturn]] void reject_option(Argument argument, int value, const char* letters);

// A Fortran letter that names no value becomes this plus its code, so that the message can show it.
inline constexpr int kUnknownLetter = -0x10000;

template <class Option>
void option(Argument argument, Option value) {
  if (static_cast<unsigned>(value) >= std::string_view(letters_of(value)).size()) {
    reject_option(argument, static_cast<int>(value), letters_of(value));
  }
}

inline void size(Argument argument, Index value) {
  if (value < 0) reject(argument, value, "not be negative");
}

inline void increment(Argument argument, Index value) {
  if (value == 0) reject(argument, value, "not be zero");
}

inline void pointer(Argument argument, const void* value) {
  if (!value) reject_null(argument);
}

// That `count` steps of `stride` elements span no more bytes than an address can.
template <class T>
void span(Argument argument, Index stride, Index count) {
  Index elements = 0;
  Index bytes = 0;
  if (__builtin_mul_overflow(stride, count, &elements) || __builtin_mul_overflow(elements, sizeof(T), &bytes)) {
    reject(argument, stride, "leave the operand smaller than 2^63 bytes");
  }
}

// For a matrix of T that is stored with these extents.
template <class T>
[[gnu::always_inline]] inline void leading_dimension(const Call& call, Argument argument, Index value, Extent rows,
                                                     Extent cols) {
  const bool by_rows = call.layout == Layout::kRowMajor;
  const Extent inner = by_rows ? cols : rows;
  if (value < inner.value || value < 1) reject_below(argument, value, inner);
  span<T>(argument, value, by_rows ? rows.value : cols.value);
}

}  // namespace myblas::check
