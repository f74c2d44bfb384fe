#include "runtime/openmp.hpp"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <climits>
#include <cstdio>
#include <mutex>
#include <span>
#include <string_view>

namespace myblas::openmp {
namespace {

struct Runtime {
  int (*in_parallel)();
  int (*get_max_threads)();
  int (*get_proc_bind)();
  int (*get_num_places)();
  int (*get_place_num_procs)(int place);
  void (*get_place_proc_ids)(int place, int* cpus);
};

// The values of omp_proc_bind_t.
enum Binding { kUnbound = 0, kPrimary = 2, kSpread = 4 };

// A process can have several: each of PyPI's wheels brings its own. Entries are only ever appended.
std::array<Runtime, 8> runtimes;
std::atomic<std::size_t> runtime_count{0};

// Held while the loader's list is walked. A fork waits for it, or the child would inherit the loader's lock held.
std::mutex searching;
unsigned long long loads_searched = 0;
[[maybe_unused]] const int fork_handlers =
    pthread_atfork([] { searching.lock(); }, [] { searching.unlock(); }, [] { searching.unlock(); });

std::span<const Runtime> known_runtimes() { return {runtimes.data(), runtime_count}; }

// Calls visit(library) for each loaded library until it returns true, and returns whether it did.
template <class Visit>
bool find_library(Visit visit) {
  return dl_iterate_phdr([](dl_phdr_info* library, std::size_t /*size*/,
                            void* erased) -> int { return (*static_cast<Visit*>(erased))(*library); },
                         &visit);
}

bool is_runtime(std::string_view path) {
  const std::string_view file = path.substr(path.rfind('/') + 1);
  return file.starts_with("libgomp") || file.starts_with("libomp") || file.starts_with("libiomp") ||
         file.starts_with("libnvomp");
}

// The handle stays open, so that the functions stay valid.
void add_runtime(const char* path) {
  void* const library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
  const auto find = [&]<class Function>(Function*& function, const char* name) {
    return (function = reinterpret_cast<Function*>(dlsym(library, name))) != nullptr;
  };
  Runtime found{};
  const bool complete =
      library && find(found.in_parallel, "omp_in_parallel") && find(found.get_max_threads, "omp_get_max_threads") &&
      find(found.get_proc_bind, "omp_get_proc_bind") && find(found.get_num_places, "omp_get_num_places") &&
      find(found.get_place_num_procs, "omp_get_place_num_procs") &&
      find(found.get_place_proc_ids, "omp_get_place_proc_ids");
  const auto same = [&](const Runtime& known) { return known.in_parallel == found.in_parallel; };
  if (!complete || std::ranges::any_of(known_runtimes(), same) || runtime_count == runtimes.size()) return;
  runtimes[runtime_count] = found;
  ++runtime_count;
}

// Runtimes are found by their files' names, because dlsym alone misses those that were loaded with RTLD_LOCAL.
void search_new_libraries() {
  unsigned long long loads = 0;
  find_library([&](const dl_phdr_info& library) { return (loads = library.dlpi_adds) > 0; });
  if (loads == loads_searched) return;
  loads_searched = loads;
  // One walk for each runtime: dlopen inside a walk would take the loader's locks in the wrong order.
  std::array<char, PATH_MAX> path;
  for (int wanted = 0;; ++wanted) {
    int seen = 0;
    const bool found = find_library([&](const dl_phdr_info& library) {
      if (!is_runtime(library.dlpi_name) || seen++ < wanted) return false;
      return std::snprintf(path.data(), path.size(), "%s", library.dlpi_name) > 0;
    });
    if (!found) return;
    add_runtime(path.data());
  }
}

// A caller does not wait for another's search, which may itself be waiting for the loader.
std::span<const Runtime> loaded_runtimes() {
  if (const std::unique_lock lock(searching, std::try_to_lock); lock) search_new_libraries();
  return known_runtimes();
}

const Runtime* binding_runtime() {
  for (const Runtime& runtime : loaded_runtimes()) {
    if (runtime.get_proc_bind() != kUnbound && runtime.get_num_places() > 0) return &runtime;
  }
  return nullptr;
}

void add_place(const Runtime& runtime, int place, CpuSet& cpus) {
  std::array<int, CPU_SETSIZE> numbers;
  const int count = runtime.get_place_num_procs(place);
  if (count > CPU_SETSIZE) return;
  runtime.get_place_proc_ids(place, numbers.data());
  for (int index = 0; index < count; ++index) cpus.add(numbers[index]);
}

}  // namespace

bool in_parallel() {
  const auto inside = [](const Runtime& runtime) { return runtime.in_parallel() != 0; };
  // The members of a team call all at once, and so get their answer without a lock.
  return std::ranges::any_of(known_runtimes(), inside) || std::ranges::any_of(loaded_runtimes(), inside);
}

int max_threads() {
  int least = 0;
  for (const Runtime& runtime : loaded_runtimes()) {
    const int threads = runtime.get_max_threads();
    if (least == 0 || threads < least) least = threads;
  }
  return least;
}

CpuSet all_places() {
  CpuSet cpus;
  const Runtime* const runtime = binding_runtime();
  for (int place = 0; runtime && place < runtime->get_num_places(); ++place) add_place(*runtime, place, cpus);
  return cpus;
}

CpuSet place_of_member(int number, int team_size) {
  CpuSet cpus;
  if (const Runtime* const runtime = binding_runtime()) {
    const int places = runtime->get_num_places();
    const int binding = runtime->get_proc_bind();
    const int distance = binding == kPrimary ? 0 : binding == kSpread ? number * places / team_size : number;
    add_place(*runtime, distance % places, cpus);
  }
  return cpus;
}

}  // namespace myblas::openmp
