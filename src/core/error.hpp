// The one exception that the library throws. Each interface catches it and reports it in its own way.
#pragma once

#include <stdexcept>
#include <string>

namespace myblas {

// Numbered as myblasStatus_t.
enum class Status {
  kSuccess = 0,
  kNotInitialized = 1,
  kAllocFailed = 3,
  kInvalidValue = 7,
  kArchMismatch = 8,
  kMappingError = 11,
  kExecutionFailed = 13,
  kInternalError = 14,
  kNotSupported = 15,
};

class Failure : public std::runtime_error {
 public:
  Failure(Status status, const std::string& message, int position = 0)
      : std::runtime_error(message), status_(status), position_(position) {}

  Status status() const { return status_; }
  // An illegal argument's place in the Fortran routine's list, from 1; otherwise 0.
  int position() const { return position_; }

 private:
  Status status_;
  int position_;
};

}  // namespace myblas
