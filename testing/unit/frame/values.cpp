#include "unit/frame/values.hpp"

#include <cmath>

namespace myblas::test {
namespace {

bool same_part(double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); }

bool same_number(Number actual, Number expected, double tolerance) {
  if (same_part(actual.real(), expected.real()) && same_part(actual.imag(), expected.imag())) return true;
  return std::isfinite(std::abs(expected)) && std::abs(actual - expected) <= tolerance * std::abs(expected);
}

}  // namespace

testing::AssertionResult same_numbers(const Numbers& actual, const Numbers& expected, double tolerance) {
  if (actual.size() != expected.size()) {
    return testing::AssertionFailure() << actual.size() << " elements, expected " << expected.size();
  }
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (!same_number(actual[i], expected[i], tolerance)) {
      return testing::AssertionFailure() << "element " << i << " is " << actual[i] << ", expected " << expected[i];
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace myblas::test
