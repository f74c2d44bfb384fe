// Products of 16-bit matrices: on the tensor cores, or else on copies in float.
#include <limits>
#include <string>

#include "core/error.hpp"
#include "kernels/gpu/level3/half/align.cuh"
#include "kernels/gpu/level3/half/tma_kernel.cuh"
#include "kernels/gpu/level3/half/warp_kernel.cuh"
#include "kernels/gpu/level3/product.hpp"
#include "kernels/half_panels.hpp"
#include "kernels/level3.hpp"
#include "runtime/log.hpp"

namespace myblas::gpu {
namespace {

template <class Panels, class Copy, class Multiply>
void run_panels(const Queue& queue, const Panels& panels, Copy copy, Multiply multiply) {
  const Workspace workspace(queue, panels.bytes());
  if (!workspace.data() && panels.bytes() > 0) {
    throw Failure(Status::kAllocFailed,
                  "copies of the 16-bit operands need " + std::to_string(panels.bytes()) + " bytes of workspace");
  }
  panels.run(
      workspace.data(), [&](auto... arguments) { copy(queue, arguments...); },
      [&](const auto& part) { multiply(workspace.rest(), part); });
}

// The kernels whose warps work alone. False, with nothing done, where none takes the product or tensor maps are faster.
template <class In, class Out>
bool try_warps(const Queue& queue, const HalfProduct<In, Out>& problem) {
  if (queue.pedantic || problem.has_triangle() || problem.depth() == 0 || problem.alpha.known_to_be(0)) return false;
  if (std::max({problem.c.rows(), problem.c.cols(), problem.depth()}) <= kLargestTinyBatch)
    return multiply_in_tiny_tiles(queue, problem), true;
  const half::HalfShape shape = half::HalfShape::of(problem.with_columns_contiguous());
  const Resources resources = resources_of(queue);
  const half::HalfWarpPlan plan = half::plan_warps(shape, resources.sms);
  const WarpLevelPlan fragments = plan_fragments(problem, resources);
  const double least = std::min(plan.microseconds, fragments.microseconds);
  if (resources.hopper && least > half::kMinMappedTime && half::plan_mapped(shape, resources.sms).microseconds < least)
    return false;
  if (fragments.microseconds == least) return multiply_in_fragments(queue, problem, fragments), true;
  if (log::enabled()) log::path("16-bit tensor cores, a tile a warp");
  half::multiply_by_warps(queue, problem, plan);
  return true;
}

template <class In, class Out>
bool suits_tensor_maps(const Queue& queue, const HalfProduct<In, Out>& problem) {
  // The copy engine's coordinates have 32 bits.
  constexpr Index kLargestExtent = std::numeric_limits<std::int32_t>::max() - 2 * half::kTileHeights.back();
  return queue.device.wgmma && !queue.pedantic && problem.depth() > 0 && !problem.alpha.known_to_be(0) &&
         std::max({problem.c.rows(), problem.c.cols(), problem.depth(), problem.batch.count}) <= kLargestExtent;
}

}  // namespace

template <class In, class Out>
requires kIsHalf<In>
void run(const Queue& queue, const HalfProduct<In, Out>& problem) {
  if (try_warps(queue, problem)) return;
  if (suits_tensor_maps(queue, problem)) {
    if (log::enabled()) log::path("16-bit tensor cores, from tensor maps");
    const HalfPanels<In, Out, In, Out> panels(problem, workspace_limit(queue),
                                              !half::suits_tma(problem.a, problem.batch.a),
                                              !half::suits_tma(problem.b, problem.batch.b));
    run_panels(queue, panels, half::align<In>, half::multiply_with_tma<In, Out>);
  } else {
    if (log::enabled()) log::path("through copies in float");
    run_panels(
        queue, HalfPanels<float, float, In, Out>(problem, workspace_limit(queue) / 2),
        [](auto... arguments) { convert(arguments...); },
        [](const Queue& rest, const Product<float>& part) { run(rest, part); });
  }
}

template void run(const Queue&, const HalfProduct<Half, Half>&);
template void run(const Queue&, const HalfProduct<Half, float>&);
template void run(const Queue&, const HalfProduct<BFloat16, BFloat16>&);
template void run(const Queue&, const HalfProduct<BFloat16, float>&);

}  // namespace myblas::gpu
