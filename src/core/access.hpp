// A problem is a struct that describes one piece of work for either backend. Its for_each_operand(visit) shows where
// its data lives, and lets staging point it at copies, by calling:
//   visit(Scalar<T>&), visit(Result<T>&), visit(VectorView<T>&, Access), visit(Matrix<T>&, Access), or
//   visit(Matrix<T>&, Access, BatchStep&, Index count).
#pragma once

namespace myblas {

enum class Access { kRead, kOverwrite, kUpdate };

}  // namespace myblas
