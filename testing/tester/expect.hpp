// The formulas that a description can state. Each also says which operands must not be read and so hold NaN.
#pragma once

#include <span>

#include "tester/description.hpp"

namespace myblas::tester {

// out = alpha left right + beta out, over out's stored entries. A dot product is a row times a column.
void expect_product(Description& d, Number alpha, View left, View right, Number beta, View out);
void expect_products(Description& d, ProductModel model);

// Judged by the residual. For a solve from the right, pass both views transposed.
void expect_solution(Description& d, Number alpha, View triangle, View x);

using Formula = std::function<Expected(std::span<const Number>)>;

// out(i, j) = formula(the entries (i, j) that the inputs had before the call). An input of one row or column is
// repeated. A gauge of 0 asks for the exact value.
void expect_entries(Description& d, View out, std::vector<View> inputs, Formula formula);

struct Scaled {
  Number factor;
  View view;
};

// out = the sum of the scaled inputs, of which those with a zero factor must not be read.
void expect_sum(Description& d, const std::vector<Scaled>& terms, View out);

// out's entry = formula(all of the vector x).
void expect_reduction(Description& d, View out, View x, Formula formula);

// The call must not read this operand's stored entries.
inline void expect_unread(View view) { view.operand->contents = Contents::kNaN; }

}  // namespace myblas::tester
