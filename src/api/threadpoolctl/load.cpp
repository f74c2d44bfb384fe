// Loads the adapter into a Python process. RTLD_LOCAL keeps its functions from standing in for a real BLIS's.
#include <dlfcn.h>

extern "C" [[gnu::weak, gnu::visibility("default")]] int Py_IsInitialized();

namespace {

[[gnu::constructor]] void load_adapter() {
  // The drop-in works without it. dlerror() clears the failure, which is not the program's.
  if (Py_IsInitialized && !dlopen("$ORIGIN/" MYBLAS_ADAPTER, RTLD_NOW | RTLD_LOCAL)) dlerror();
}

}  // namespace
