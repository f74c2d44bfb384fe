// The MYBLAS_* environment variables, read once.
#pragma once

namespace myblas {

// Where calls on plain host memory run. Numbered as myblasBackend_t.
enum class Backend { kAuto = 0, kCpu = 1, kGpu = 2 };

struct Settings {
  Backend backend = Backend::kAuto;
  bool pedantic = false;
  bool log = false;
  int threads = 0;  // 0 leaves the number to OpenMP.
};

// A mistyped value is reported once on standard error, and its default is used.
Settings read_settings();

inline const Settings& settings() {
  static const Settings values = read_settings();
  return values;
}

}  // namespace myblas
