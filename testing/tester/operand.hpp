// An argument that points at data, and the ways in which a formula can look at it.
#pragma once

#include <string>
#include <vector>

#include "tester/passes.hpp"

namespace myblas::tester {

struct Operand;

struct View {
  Operand* operand;
  bool is_transposed = false;
  bool is_conjugated = false;

  View(Operand& viewed, bool transposed = false, bool conjugated = false)
      : operand(&viewed), is_transposed(transposed), is_conjugated(conjugated) {}

  View transposed() const { return {*operand, !is_transposed, is_conjugated}; }
  View conjugated(bool wanted = true) const { return {*operand, is_transposed, is_conjugated != wanted}; }
  View after(char trans) const { return trans == 'n' ? *this : transposed().conjugated(trans == 'c'); }

  Index rows() const;
  Index cols() const;
  Source source(Index member = 0) const;

  // For tests that write literal values into a filled operand, and read the result. An entry of a symmetric or
  // Hermitian matrix is written to whichever triangle is stored; `set` ignores the entries that cannot be.
  bool holds(Index i, Index j) const;
  void set(Index i, Index j, Number value, Index member = 0) const;
  Number get(Index i, Index j, Index member = 0) const;
};

struct Operand {
  std::string name;
  Region region;
  Memory memory = Memory::kHost;
  bool written = false;
  Contents contents = Contents::kDataWithUnreadParts;
  Recipe recipe{};
  std::vector<Number> literal{};  // If not empty, these are its contents.
  Index margin = 0;               // Elements on each side that must not change either.
  void* member_pointers = nullptr;

  View after(char trans) { return View(*this).after(trans); }
  View transposed() { return View(*this).transposed(); }

  // Puts NaN around an input's stored entries and a sentinel around an output's, and fills them.
  void fill_all() const;
  void fill_stored() const;

  std::uint64_t hash_of_all() const;
  Digest stored_digest() const { return digest_of_stored(memory, region); }
};

// The value after a round trip through the type.
Number rounded_to(Type type, Number value);

}  // namespace myblas::tester
