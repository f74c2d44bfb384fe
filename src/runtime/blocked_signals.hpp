// A signal that is sent to the process must reach one of the program's own threads, not one that myBLAS caused to
// start.
#pragma once

#include <pthread.h>

#include <csignal>
#include <initializer_list>

namespace myblas {

// Threads that start while it lives inherit the mask. Signals that a faulting instruction raises are left out: blocked,
// they would end the process without running the program's handler.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t signals;
    sigfillset(&signals);
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS}) sigdelset(&signals, fault);
    pthread_sigmask(SIG_BLOCK, &signals, &callers_mask_);
  }
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &callers_mask_, nullptr); }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;

 private:
  sigset_t callers_mask_{};
};

}  // namespace myblas
