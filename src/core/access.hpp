// A problem is a struct that describes one piece of work for either backend. Its for_each_operand(visit) shows where
// its data lives, and lets staging point it at copies, by calling:
//   visit(Scalar<T>&), visit(Result<T>&), visit(VectorView<T>&, Access), visit(Matrix<T>&, Access),
//   visit(Matrix<T>&, Access, BatchStep&, Index count), or for a tensor
//   visit(T*& data, span<const Index> extents, span<Index> strides, Access, size_t element_bytes).
#pragma once

namespace myblas {

enum class Access { kRead, kOverwrite, kUpdate };

}  // namespace myblas
