// On an H100, these 16-bit products take each height of tile from tensor maps, with each pairing.
#pragma once

#include <array>

#include "core/config.hpp"

namespace myblas::test {

struct BatchedSizes {
  Index m;
  Index n;
  Index k;
  Index batch_count;
};

inline constexpr std::array<BatchedSizes, 12> kMappedHalfShapes{{
    {136, 40, 520, 2},
    {168, 904, 328, 2},
    {392, 40, 520, 2},
    {264, 264, 328, 12},
    {1032, 392, 328, 2},
    {840, 520, 328, 2},
    {392, 264, 328, 12},
    {776, 1160, 328, 2},
    {1032, 520, 328, 3},
    {1032, 1544, 328, 2},
    {584, 2056, 328, 2},
    {776, 520, 328, 6},
}};

}  // namespace myblas::test
