// Which of a node's GPUs takes this process's calls on host data.
#pragma once

namespace myblas {

// MYBLAS_DEVICE if it names one of the `count` GPUs; else the local rank that an MPI launcher gave the process, modulo
// `count`; else kAnyDevice, for the calling thread's current one.
int choose_device(int count);

}  // namespace myblas
