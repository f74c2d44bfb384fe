#include "api/handle/serve.hpp"

using namespace myblas::api;

namespace {

template <class T>
myblasStatus_t get(const char* routine, myblasHandle_t handle, T InertSettings::*setting, const char* name, T* value) {
  return guarded(routine, [&] { output(name, value) = context_of(handle).inert.*setting; });
}

template <class T>
myblasStatus_t set(const char* routine, myblasHandle_t handle, T InertSettings::*setting, T value) {
  return guarded(routine, [&] { context_of(handle).inert.*setting = value; });
}

// For a value from 0 to `last`.
template <class T>
myblasStatus_t set(const char* routine, myblasHandle_t handle, T InertSettings::*setting, const char* name, T value,
                   int last) {
  return guarded(routine, [&] {
    InertSettings& settings = context_of(handle).inert;
    myblas::check::size({0, name}, value);
    settings.*setting = static_cast<T>(choice_up_to(name, value, last));
  });
}

}  // namespace

myblasStatus_t myblasSetAtomicsMode(myblasHandle_t handle, myblasAtomicsMode_t mode) {
  return set(__func__, handle, &InertSettings::atomics, "mode", mode, MYBLAS_ATOMICS_ALLOWED);
}

myblasStatus_t myblasGetAtomicsMode(myblasHandle_t handle, myblasAtomicsMode_t* mode) {
  return get(__func__, handle, &InertSettings::atomics, "mode", mode);
}

myblasStatus_t myblasSetSmCountTarget(myblasHandle_t handle, int count) {
  return set(__func__, handle, &InertSettings::sm_count, "count", count, INT32_MAX);
}

myblasStatus_t myblasGetSmCountTarget(myblasHandle_t handle, int* count) {
  return get(__func__, handle, &InertSettings::sm_count, "count", count);
}

myblasStatus_t myblasSetEmulationStrategy(myblasHandle_t handle, myblasEmulationStrategy_t strategy) {
  return set(__func__, handle, &InertSettings::strategy, "strategy", strategy, MYBLAS_EMULATION_STRATEGY_EAGER);
}

myblasStatus_t myblasGetEmulationStrategy(myblasHandle_t handle, myblasEmulationStrategy_t* strategy) {
  return get(__func__, handle, &InertSettings::strategy, "strategy", strategy);
}

myblasStatus_t myblasSetEmulationSpecialValuesSupport(myblasHandle_t handle, int mask) {
  return set(__func__, handle, &InertSettings::special_values, "mask", mask, InertSettings::kAllSpecialValues);
}

myblasStatus_t myblasGetEmulationSpecialValuesSupport(myblasHandle_t handle, int* mask) {
  return get(__func__, handle, &InertSettings::special_values, "mask", mask);
}

myblasStatus_t myblasSetFixedPointEmulationMantissaControl(myblasHandle_t handle, int control) {
  return set(__func__, handle, &InertSettings::mantissa_control, "control", control, 1);
}

myblasStatus_t myblasGetFixedPointEmulationMantissaControl(myblasHandle_t handle, int* control) {
  return get(__func__, handle, &InertSettings::mantissa_control, "control", control);
}

myblasStatus_t myblasSetFixedPointEmulationMaxMantissaBitCount(myblasHandle_t handle, int count) {
  return set(__func__, handle, &InertSettings::max_mantissa_bits, "count", count, INT32_MAX);
}

myblasStatus_t myblasGetFixedPointEmulationMaxMantissaBitCount(myblasHandle_t handle, int* count) {
  return get(__func__, handle, &InertSettings::max_mantissa_bits, "count", count);
}

myblasStatus_t myblasSetFixedPointEmulationMantissaBitOffset(myblasHandle_t handle, int offset) {
  return set(__func__, handle, &InertSettings::mantissa_offset, offset);
}

myblasStatus_t myblasGetFixedPointEmulationMantissaBitOffset(myblasHandle_t handle, int* offset) {
  return get(__func__, handle, &InertSettings::mantissa_offset, "offset", offset);
}

myblasStatus_t myblasSetFixedPointEmulationMantissaBitCountPointer(myblasHandle_t handle, int* pointer) {
  return set(__func__, handle, &InertSettings::mantissa_bits, pointer);
}

myblasStatus_t myblasGetFixedPointEmulationMantissaBitCountPointer(myblasHandle_t handle, int** pointer) {
  return get(__func__, handle, &InertSettings::mantissa_bits, "pointer", pointer);
}
