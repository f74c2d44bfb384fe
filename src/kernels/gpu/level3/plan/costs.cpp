#include "kernels/gpu/level3/plan/costs.hpp"

#include <numeric>

namespace myblas::gpu {
namespace {

constexpr int kHopper = 90;

struct Row {
  int architecture;
  std::string_view model;
  int type;
  Features costs;
};

constexpr Row kRows[] = {
#include "kernels/gpu/level3/plan/costs.inc"
};

using Table = std::array<std::array<const Features*, kTypes>, kModels.size()>;

const Features* costs_for(const ModelWork& work, int architecture) {
  thread_local struct {
    int architecture = 0;
    Table table{};
  } recent;
  if (recent.architecture != architecture) {
    recent = {architecture};
    for (const int wanted : {kHopper, architecture}) {
      for (const Row& row : kRows) {
        if (row.architecture == wanted) recent.table.at(model_named(row.model))[row.type] = &row.costs;
      }
    }
  }
  return recent.table[work.model][static_cast<int>(work.type)];
}

template <std::size_t kSize>
double dot(const std::array<double, kSize>& x, const std::array<double, kSize>& y) {
  return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
}

}  // namespace

bool has_costs(const ModelWork& work, const Capabilities& device) {
  return costs_for(work, device.architecture) != nullptr;
}

Time time_of(const ModelWork& work, const Capabilities& device) {
  const Features* costs = costs_for(work, device.architecture);
  if (!costs) return {};
  const Features& counts = work.features;
  const auto fourth_power = [](double x) { return x * x * x * x; };
  const double limits = fourth_power(dot(counts.throughput, costs->throughput)) +
                        fourth_power(dot(counts.latency, costs->latency)) +
                        fourth_power(dot(counts.memory, costs->memory));
  return {dot(counts.host, costs->host), dot(counts.serial, costs->serial) + std::sqrt(std::sqrt(limits))};
}

}  // namespace myblas::gpu
