// Fits a line to four points with the C++ interface: Gram-Schmidt gives A = Q R, and then R x = Q' y.
#include <array>
#include <iostream>
#include <myblas/myblas.hpp>

int main() {
  constexpr int kPoints = 4;
  constexpr int kTerms = 2;
  std::array<double, kPoints * kTerms> q{1, 1, 1, 1, 0, 1, 2, 3};  // A, which becomes Q.
  const std::array<double, kPoints> y{1, 3, 5, 7};
  std::array<double, kTerms * kTerms> r{};
  std::array<double, kTerms> x{};

  try {
    const myblas::Handle handle;
    for (int j = 0; j < kTerms; ++j) {
      double* column = &q[j * kPoints];
      double* weights = &r[j * kTerms];
      myblas::gemv(handle, MYBLAS_OP_T, kPoints, j, 1.0, q.data(), kPoints, column, 1, 0.0, weights, 1);
      myblas::gemv(handle, MYBLAS_OP_N, kPoints, j, -1.0, q.data(), kPoints, weights, 1, 1.0, column, 1);
      weights[j] = myblas::nrm2(handle, kPoints, column, 1);
      myblas::scal(handle, kPoints, 1 / weights[j], column, 1);
    }
    myblas::gemv(handle, MYBLAS_OP_T, kPoints, kTerms, 1.0, q.data(), kPoints, y.data(), 1, 0.0, x.data(), 1);
    myblas::trsv(handle, MYBLAS_FILL_MODE_UPPER, MYBLAS_OP_N, MYBLAS_DIAG_NON_UNIT, kTerms, r.data(), kTerms, x.data(),
                 1);
  } catch (const myblas::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  std::cout << "y = " << x[0] << " + " << x[1] << " t\n";
}
