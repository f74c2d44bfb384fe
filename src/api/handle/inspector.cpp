#include "api/handle/inspector.hpp"

#include <stdexcept>

#ifdef MYBLAS_WITH_CUDA
#include <sstream>

#include "kernels/gpu/level3/plan/costs.hpp"
#include "kernels/gpu/level3/plan/planning.hpp"

namespace myblas {
namespace {

void write_json(std::ostream& out, const gpu::ModelWork& work) {
  out << R"({"model":")" << gpu::kModels[work.model] << R"(","type":)" << static_cast<int>(work.type);
  const auto write_group = [&](const char* name, const auto& counts) {
    out << ",\"" << name << "\":";
    for (const double& count : counts) out << (&count == counts.data() ? '[' : ',') << count;
    out << ']';
  };
  write_group("host", work.features.host);
  write_group("serial", work.features.serial);
  write_group("throughput", work.features.throughput);
  write_group("latency", work.features.latency);
  write_group("memory", work.features.memory);
  out << '}';
}

}  // namespace

struct Inspector::State : gpu::Inspection {};

Inspector::Inspector(std::string_view forced_plan) : state_(std::make_unique<State>()) {
  if (!forced_plan.empty()) state_->forced = gpu::parse<gpu::Plan>(forced_plan);
}

Inspector::Scope::Scope(const Inspector& inspector) { gpu::Inspection::active() = inspector.state_.get(); }
Inspector::Scope::~Scope() { gpu::Inspection::active() = nullptr; }

Inspector::Seen Inspector::seen() const {
  const std::optional<gpu::Inspection::Seen>& latest = state_->seen;
  if (!latest) return {};
  Seen text{to_string(latest->problem), to_string(latest->device), to_string(latest->plan), {}};
  for (const gpu::Plan& plan : candidates(latest->problem, latest->device)) text.candidates.push_back(to_string(plan));
  return text;
}

std::string Inspector::features(std::string_view problem_text, std::string_view device_text,
                                std::string_view plan_text) {
  const auto problem = gpu::parse<gpu::Signature>(problem_text);
  const auto device = gpu::parse<gpu::Capabilities>(device_text);
  const auto plan = gpu::parse<gpu::Plan>(plan_text);
  if (!is_legal(plan, problem, device)) return "{}";
  std::ostringstream out;
  out << std::boolalpha << R"({"chosen":)" << (to_string(choose_plan(problem, device)) == plan_text);
  out << R"(,"architecture":)" << device.architecture << R"(,"runs":)" << kernel_runs(plan.route);
  if (!std::holds_alternative<gpu::TrsmRecursivePlan>(plan.kernel))
    write_json(out << R"(,"kernel":)", kernel_work(plan, problem, device));
  if (plan.route != gpu::Route::kDirect) write_json(out << R"(,"route":)", route_work(plan, problem));
  out << '}';
  return out.str();
}

#else

namespace myblas {

constexpr char kNoPlanner[] = "plans belong to the GPU backend, which this build lacks";

struct Inspector::State {};

Inspector::Inspector(std::string_view forced_plan) {
  if (!forced_plan.empty()) throw std::invalid_argument(kNoPlanner);
}

Inspector::Scope::Scope(const Inspector& /*inspector*/) {}
Inspector::Scope::~Scope() = default;
Inspector::Seen Inspector::seen() const { return {}; }

std::string Inspector::features(std::string_view /*problem*/, std::string_view /*device*/, std::string_view /*plan*/) {
  throw std::invalid_argument(kNoPlanner);
}

#endif

Inspector::~Inspector() = default;

}  // namespace myblas
