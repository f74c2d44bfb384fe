#include <set>

#include "kernels/gpu/level3/strmm/variants.hpp"
#include "runtime/gpu/scoped_queue.hpp"
#include "unit/frame/backend.hpp"
#include "unit/level3/gpu/exact_product.hpp"

namespace myblas::test {
namespace {

using gpu::StrmmVariant;
using gpu::Tile;

TEST(StrmmVariants, AreNumberedOneToOneAndShareSeventeenKernels) {
  std::set<int> shared;
  for (int index = 0; index < StrmmVariant::kCount; index++) {
    EXPECT_EQ(StrmmVariant::from_index(index).index(), index);
    shared.insert(StrmmVariant::from_index(index).shared().index());
  }
  EXPECT_EQ(shared.size(), 17);
}

TEST(StrmmVariants, ShareCodeOnlyWhereTheTriangleIsTheSame) {
  const MatrixView<const float> a{nullptr, 5, 5, 1, 7};
  for (int index = 0; index < StrmmVariant::kCount; index++) {
    const StrmmVariant variant = StrmmVariant::from_index(index);
    if (variant.alpha0) continue;
    const Matrix<const float> own = variant.form().left_triangle(a);
    const Matrix<const float> shared = variant.shared().form().left_triangle(a);
    EXPECT_EQ(own.view.row_stride, shared.view.row_stride) << index;
    EXPECT_EQ(own.structure.stored, shared.structure.stored) << index;
    EXPECT_EQ(own.structure.shape, shared.structure.shape) << index;
  }
}

TEST(StrmmVariants, UseFastImulOnlyWhereEveryOffsetFits) {
  using gpu::fits_fast_imul;
  EXPECT_TRUE(fits_fast_imul(MatrixView<float>{nullptr, 46000, 46000, 1, 46000}));
  EXPECT_FALSE(fits_fast_imul(MatrixView<float>{nullptr, 46341, 46341, 1, 46341}));
  EXPECT_FALSE(fits_fast_imul(MatrixView<float>{nullptr, 4, 4, 1'000'000'000, 1}));
  EXPECT_FALSE(fits_fast_imul(MatrixView<float>{nullptr, 4, 4, 1, Index{1} << 61}));
}

using GpuStrmmVariants = OnGpu;

TEST_F(GpuStrmmVariants, EachOfThe64EntriesIsRightInPlaceAndOutOfPlace) {
  constexpr Index kRows = 131;
  constexpr Index kCols = 75;
  const gpu::ScopedQueue queue(call(), kAnyDevice);
  for (int index = 0; index < StrmmVariant::kCount; index++) {
    const StrmmVariant variant = StrmmVariant::from_index(index);
    const Index order = variant.side == Side::kLeft ? kRows : kCols;
    const Scalar<float> alpha{variant.alpha0 ? 0.0F : 2.0F};
    const TwinMatrix<float> a(order, order, triangle(variant.uplo, variant.diag), Layout::kColumnMajor, 0);
    // In place, that many blocks take a strip's tiles together.
    const int cluster = queue.get().device.wgmma ? static_cast<int>(ceil_div<Index>(order, 32)) : 1;
    for (const bool in_place : {false, true}) {
      const int blocks = in_place ? cluster : std::min(cluster, gpu::kMaxClusterSplits);
      for (const gpu::StrmmPlan& plan : {gpu::StrmmPlan{Tile::kSmall}, {Tile::kMedium}, {Tile::kSmall, blocks}}) {
        const TwinMatrix<float> b(kRows, kCols, {}, Layout::kColumnMajor, 1);
        const TwinMatrix<float> other(kRows, kCols, {}, Layout::kColumnMajor, 2);
        const TwinMatrix<float>& c = in_place ? b : other;
        run(cpu::Queue{}, TriangularProduct<float>{variant.form(), alpha, a.on_host().as_const(),
                                                   b.on_host().as_const(), c.on_host()});
        gpu::strmm(queue.get(), variant,
                   {variant.form(), alpha, a.on_gpu().as_const(), b.on_gpu().as_const(), c.on_gpu()}, plan);
        EXPECT_TRUE(c.twins_agree()) << "entry " << index << ", "
                                     << "cluster " << plan.cluster << ", in place " << in_place;
      }
    }
  }
}

}  // namespace
}  // namespace myblas::test
