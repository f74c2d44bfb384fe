// A BLAS opened at run time: myBLAS, a reference or a peer. None of their symbols can meet another's.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "api/handle/inspector.hpp"
#include "tester/description.hpp"

namespace myblas::tester {

class Library {
 public:
  // "myblas", "cublas", "openblas", or the path of any library with the Fortran interface. `interface` is as in
  // --interface, and counts where the library has a choice. Throws if the library cannot be opened.
  explicit Library(std::string name, std::string_view interface = "handle");
  ~Library();
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  const std::string& name() const { return name_; }
  bool is_myblas() const { return name_ == "myblas"; }
  // Whether it is called without a handle: through the Fortran interface, or through CBLAS, which is laid over it.
  bool fortran() const { return handle_ == nullptr; }
  bool cblas() const { return fortran() && interface_.starts_with("cblas"); }
  bool row_major() const { return cblas() && interface_ == "cblas-row"; }
  void* handle() const { return handle_; }
  std::string version() const;
  std::string last_error() const;

  // Takes "sgemm" to myblasSgemm, cublasSgemm_v2, sgemm_ or cblas_sgemm. Null if the library lacks it.
  void* find(std::string routine) const;

  // Gives the handle the case's pointer mode and, for myBLAS, its math mode and backend.
  void configure(const Case& settings) const;

 private:
  void* find_in_handle_api(std::string function, const char* suffix = "") const;
  template <class... Arguments>
  void call(const char* function, Arguments... arguments) const;

  std::string name_;
  std::string interface_;
  void* module_ = nullptr;
  void* handle_ = nullptr;
  int first_math_ = 0;  // As the environment set them.
  int first_backend_ = 0;
};

// A call with its arguments in place, ready to be made many times.
class BoundCall {
 public:
  // With a `plan`, which may be empty to force none, an Inspector watches the call.
  BoundCall(const Library& library, const std::string& routine, const std::vector<Argument>& arguments,
            std::optional<std::string_view> plan = {});
  BoundCall(const BoundCall&) = delete;
  BoundCall& operator=(const BoundCall&) = delete;

  bool exists() const { return function_ != nullptr; }

  // The handle API's status, or 0 from Fortran.
  int operator()() const;

  const std::optional<Inspector>& inspector() const { return inspector_; }

 private:
  static constexpr std::size_t kMaxArguments = 24;

  void add(const Argument& argument, bool fortran);
  void add_for_cblas(const Argument& argument);
  template <class Result>
  Result invoke() const;

  void* function_;
  bool returns_status_;
  std::optional<Inspector> inspector_;
  const Operand* result_ = nullptr;
  std::size_t count_ = 0;
  std::array<std::intptr_t, kMaxArguments> words_{};
  std::array<std::int32_t, kMaxArguments> integers_{};
  std::array<char, kMaxArguments> letters_{};
  // CBLAS takes real scalars by value, in registers of their own. A float lies in the low half of one.
  std::size_t real_count_ = 0;
  std::array<double, 2> reals_{};
};

// What this thread's last call of xerbla_ was told. The tester replaces xerbla_, as any program may.
struct ReportedError {
  std::string routine;
  int position = 0;
};
ReportedError& reported_error();

}  // namespace myblas::tester
