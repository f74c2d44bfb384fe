#include "api/openblas/routes.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "api/preload/binding.hpp"

namespace myblas::openblas {

void* Routes::search(const void* return_address) const {
  return preload::find_function(name_, nullptr, {return_address, nullptr});
}

void* Routes::resolve(const void* return_address) {
  for (const Route* route = likely(return_address); route; route = route->older) {
    if (route->return_address == return_address) return route->function;
  }
  void* function = search(return_address);
  Dl_info library;
  if (!function || !dladdr(function, &library) || !dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD)) return function;
  if (auto* route = static_cast<Route*>(std::malloc(sizeof(Route)))) {
    *route = {return_address, function, nullptr};
    while (!lists_[list_of(return_address)].newest.compare_exchange_weak(route->older, route)) {
    }
  }
  return function;
}

}  // namespace myblas::openblas
