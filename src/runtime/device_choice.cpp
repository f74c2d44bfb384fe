#include "runtime/device_choice.hpp"

#include <limits>

#include "runtime/memory_space.hpp"
#include "runtime/settings.hpp"

namespace myblas {

int choose_device(int count) {
  if (const auto named = integer_variable("MYBLAS_DEVICE", 0, count - 1)) return *named;
  // Slurm's comes last: ranks that mpirun starts inside one Slurm task all inherit the same value of it.
  for (const char* variable : {"OMPI_COMM_WORLD_LOCAL_RANK", "MV2_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID",
                               "PALS_LOCAL_RANKID", "SLURM_LOCALID"}) {
    if (const auto rank = integer_variable(variable, 0, std::numeric_limits<int>::max())) return *rank % count;
  }
  return kAnyDevice;
}

}  // namespace myblas
