#include "tester/operand.hpp"

namespace myblas::tester {
namespace {

// NaN in every format.
constexpr unsigned char kUnreadByte = 0xFF;
// Large and finite in every format: adding to a NaN might leave its bits as they were.
constexpr unsigned char kSentinelByte = 0xCD;

struct Element {
  alignas(double) std::byte bytes[sizeof(ComplexDouble)]{};

  Element(Type type, Number value) { store(type, bytes, {value.real(), value.imag()}); }
};

}  // namespace

Number rounded_to(Type type, Number value) {
  const ComplexDouble rounded = load(type, Element(type, value).bytes);
  return {rounded.re, rounded.im};
}

Index View::rows() const { return is_transposed ? operand->region.form.cols : operand->region.form.rows; }
Index View::cols() const { return transposed().rows(); }

Source View::source(Index member) const {
  return {operand->memory, operand->region, member, is_transposed, is_conjugated};
}

bool View::holds(Index i, Index j) const {
  const Form& form = operand->region.form;
  if (is_transposed) std::swap(i, j);
  return form.stores(i, j) || (form.mirrored() && form.stores(j, i));
}

void View::set(Index i, Index j, Number value, Index member) const {
  if (!holds(i, j)) return;
  const Region& region = operand->region;
  bool conjugate = is_conjugated;
  if (is_transposed) std::swap(i, j);
  if (!region.form.stores(i, j)) {
    std::swap(i, j);
    conjugate ^= region.form.shape == Shape::kHermitian;
  }
  const Element element(region.type, conjugate ? std::conj(value) : value);
  copy_bytes(operand->memory, region.address(member, i, j), element.bytes, size_of(region.type));
}

Number View::get(Index i, Index j, Index member) const {
  const Region& region = operand->region;
  if (is_transposed) std::swap(i, j);
  const bool mirror = !region.form.stores(i, j);
  if (mirror && !(region.form.mirrored() && region.form.stores(j, i))) return i == j ? 1 : 0;
  Element element(region.type, 0);
  copy_bytes(operand->memory, element.bytes, mirror ? region.address(member, j, i) : region.address(member, i, j),
             size_of(region.type));
  const ComplexDouble value = conjugate_if(is_conjugated != (mirror && region.form.shape == Shape::kHermitian),
                                           load(region.type, element.bytes));
  return {value.re, value.im};
}

void Operand::fill_all() const {
  const Index size = size_of(region.type);
  set_bytes(memory, region.data - margin * size, written ? kSentinelByte : kUnreadByte,
            (region.extent() + 2 * margin) * size);
  fill_stored();
}

void Operand::fill_stored() const {
  if (literal.empty()) return fill(memory, region, recipe, contents);
  for (Index i = 0; i < region.form.rows; ++i) {
    copy_bytes(memory, region.address(0, i, 0), Element(region.type, literal[i]).bytes, size_of(region.type));
  }
}

std::uint64_t Operand::hash_of_all() const {
  return hash_of_elements(memory, region, {-margin, region.extent() + margin});
}

}  // namespace myblas::tester
