// How an exported BLAS function offers its call to myBLAS, and otherwise jumps to the program's own BLAS.
#pragma once

#include <tuple>

#include "api/openblas/request.hpp"
#include "api/openblas/routes.hpp"
#include "api/preload/binding.hpp"

namespace myblas::openblas {

// The types of CBLAS's arguments. The plain names take 64-bit integers in some libraries, so all of an integer's
// register is passed on, although only its low half is read.
enum class CblasLayout : int { kRowMajor = 101, kColumnMajor = 102 };
enum class CblasOption : int {};
enum class CblasInt : std::int64_t {};

inline Argument argument(const char* option) { return {.letter = static_cast<char>(*option | ('a' - 'A'))}; }
inline Argument argument(const int* integer) { return {.integer = *integer}; }
inline Argument argument(const Index* integer) { return {.integer = *integer}; }
inline Argument argument(const void* pointer) { return {.pointer = pointer}; }
inline Argument argument(Index integer) { return {.integer = integer}; }
inline Argument argument(CblasInt integer) { return {.integer = static_cast<int>(integer)}; }
inline Argument argument(const float& scalar) { return {.pointer = &scalar}; }
inline Argument argument(const double& scalar) { return {.pointer = &scalar}; }
Argument argument(CblasOption option);

// A call with an extent below this is never offloaded.
inline constexpr Index kMinExtent = 64;

// Null once myBLAS has served the request. Otherwise the function that is to.
void* serve_or_resolve(const Request& request, Routes& routes, const void* return_address);

template <preload::Name kName>
inline constinit Routes routes_of{kName.text};

template <preload::Name kName, Routine kRoutine, char kPrecision>
class Export {
 public:
  // Both ways out are tail calls. So the other library finds the caller's own stack, with any hidden string lengths,
  // and consider() finds the caller's return address.
  template <class... Parameters>
  [[gnu::always_inline]] static void intercept(Parameters... given) {
    constexpr int kExtent = first_extent(kRoutine) + (std::is_same_v<Parameters, CblasLayout> || ...);
    const void* return_address = __builtin_return_address(0);
    const Route* route = routes_of<kName>.likely(return_address);
    // Two conditional moves. Around a branch, GCC would save and restore every argument, which triples the cost.
    using Function = void (*)(Parameters...);
    const Function slow = consider<Parameters...>;
    auto target = reinterpret_cast<Function>(route->function);
    target = route->return_address == return_address ? target : slow;
    target = argument(std::get<kExtent>(std::tuple{given...})).integer < kMinExtent ? target : slow;
    target(given...);
  }

 private:
  template <class... Parameters>
  [[gnu::noinline]] static void consider(Parameters... given) {
    void* function = offer(__builtin_return_address(0), given...);
    if (function) reinterpret_cast<void (*)(Parameters...)>(function)(given...);
  }

  template <class... Parameters>
  static void* offer(const void* return_address, CblasLayout layout, Parameters... given) {
    if (layout == CblasLayout::kRowMajor) return offer_in(Layout::kRowMajor, return_address, given...);
    if (layout == CblasLayout::kColumnMajor) return offer_in(Layout::kColumnMajor, return_address, given...);
    return routes_of<kName>.search(return_address);
  }

  template <class... Parameters>
  static void* offer(const void* return_address, const char* first, Parameters... given) {
    return offer_in(Layout::kColumnMajor, return_address, first, given...);
  }

  template <class... Parameters>
  [[gnu::noinline]] static void* offer_in(Layout layout, const void* return_address, Parameters... given) {
    const Argument arguments[]{argument(given)...};
    return serve_or_resolve({kRoutine, kPrecision, layout, arguments}, routes_of<kName>, return_address);
  }
};

}  // namespace myblas::openblas
