#include "kernels/cpu/targets.hpp"

#include <hwy/targets.h>

namespace myblas::cpu {
namespace {

Target best_target() {
  const auto supported = hwy::SupportedTargets() & HWY_TARGETS;
  return supported & HWY_AVX3 ? Target::kAvx512 : supported & HWY_AVX2 ? Target::kAvx2 : Target::kBaseline;
}

}  // namespace

const char* name_of(Target target) {
  return target == Target::kAvx512 ? "AVX512" : target == Target::kAvx2 ? "AVX2" : hwy::TargetName(HWY_STATIC_TARGET);
}

std::vector<Target> supported_targets() {
  std::vector<Target> targets;
  for (const Target target : {Target::kBaseline, Target::kAvx2, Target::kAvx512}) {
    if (target <= best_target()) targets.push_back(target);
  }
  return targets;
}

void force_target(Target target) { detail::chosen_target = target; }

Target detail::choose_target() { return chosen_target = best_target(); }

}  // namespace myblas::cpu
