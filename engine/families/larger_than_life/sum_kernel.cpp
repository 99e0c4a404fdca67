#include "families/larger_than_life/sum_kernel.hpp"

#include <utility>

#include "base/unrolled.hpp"

namespace vivarium::ltl {
namespace {

// The last `kShift` bytes of `before`, then the first of `after`.
template <int kShift, class V, size_t... kIndex>
[[gnu::always_inline]] inline V shiftedIn(V before, V after, std::index_sequence<kIndex...> /*bytes*/) {
  return reinterpret_cast<V>(__builtin_shufflevector(
      reinterpret_cast<Bytes>(before), reinterpret_cast<Bytes>(after), (kVectorCells - kShift + kIndex)...));
}

template <class Lane>
struct Lanes {
  static constexpr int kBytes = sizeof(Lane);
  static constexpr int kCount = kVectorCells / kBytes;
  static constexpr int kVectors = SumKernel::kCellsAtOnce / kVectorCells;
  // Wide lanes are rare, so their loops are not worth the extra code of unrolling.
  static constexpr int kUnrolled = kBytes <= 2 ? 2 : 1;
  // NOLINTBEGIN(modernize-use-using): g++ drops the attribute from an alias that depends on a parameter
  typedef Lane V __attribute__((vector_size(kVectorCells)));
  typedef uint8_t Narrow __attribute__((vector_size(kCount)));
  // NOLINTEND(modernize-use-using)

  static V aliveAt(const uint8_t* cells) {
    Narrow states;
    std::memcpy(&states, cells, kCount);
    return reinterpret_cast<V>(__builtin_convertvector(states, V) == 1) & 1;
  }

  static void weigh(const uint8_t* cells, const uint8_t* weights, uint8_t* table, int size) {
    if (weights != nullptr) {
      for (int i = 0; i < size; ++i, table += kBytes) store<Lane>(table, weights[cells[i]]);
    } else {
      for (int i = 0; i < size; i += kCount, table += kVectorCells) store(table, aliveAt(cells + i));
    }
  }

  // Computes running sums by doubling: each sum of 2, 4, 8… lanes adds two sums of half that width. This
  // avoids broadcasting the last lane of one vector into the next.
  template <bool kOfCells>
  static void sumAcross(const uint8_t* from, uint8_t* table, int size) {
    constexpr int kDoublings = std::countr_zero(unsigned{kCount});
    V before[kDoublings] = {};  // NOLINT(modernize-avoid-c-arrays): nor does the attribute survive std::array
    V total{};
    constexpr int kAtOnce = kOfCells ? kUnrolled : 1;
    for (int done = 0; done < size; done += kAtOnce * kCount) {
      unrolled<kAtOnce>([&](auto /*vector*/) INLINED {
        V sums = kOfCells ? aliveAt(from) : load<V>(from);
        unrolled<kDoublings>([&](auto doubling) INLINED {
          const V narrower = sums;
          sums += shiftedIn<(kBytes << doubling)>(before[doubling], sums,
                                                  std::make_index_sequence<kVectorCells>());
          before[doubling] = narrower;
        });
        total += sums;
        store(table, total);
        from += kOfCells ? kCount : kVectorCells;
        table += kVectorCells;
      });
    }
  }

  static void sumDown(const uint8_t* table, uint8_t* sums, int step, int size) {
    const uint8_t* above = sums - ptrdiff_t{step} * kBytes;
    for (int first = 0; first < size * kBytes; first += kVectors * kVectorCells) {
      unrolled<kVectors>([&](auto i) INLINED {
        const int at = first + i * kVectorCells;
        store(sums + at, load<V>(table + at) + load<V>(above + at));
      });
    }
  }

  static void judge(const Judgement& judgement, Rows tables, Rows verdicts, int width, int height) {
    const auto [pairs, taps, tests] = judgement;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; x += kVectors * kCount) {
        const uint8_t* place = tables.at(x * kBytes, y);
        V sums[kVectors] = {};  // NOLINT(modernize-avoid-c-arrays)
        for (const Judgement::Pair& pair : pairs) {
          const uint8_t* added = place + pair.added;
          const uint8_t* taken = place + pair.taken;
          unrolled<kVectors>([&](auto i) INLINED {
            sums[i] += load<V>(added + i * kVectorCells) - load<V>(taken + i * kVectorCells);
          });
        }
        for (const Judgement::Tap& tap : taps) {
          const V weight = V{} + static_cast<Lane>(tap.weight);
          unrolled<kVectors>(
              [&](auto i) INLINED { sums[i] += load<V>(place + tap.offset + i * kVectorCells) * weight; });
        }

        V found[kVectors] = {};  // NOLINT(modernize-avoid-c-arrays)
        for (const Judgement::Test& test : tests) {
          const auto low = load<V>(&test.low);
          const auto span = load<V>(&test.span);
          const auto verdict = load<V>(&test.verdict);
          unrolled<kVectors>(
              [&](auto i) INLINED { found[i] |= reinterpret_cast<V>(sums[i] - low <= span) & verdict; });
        }
        uint8_t* target = verdicts.at(x, y);
        unrolled<kVectors>(
            [&](auto i) INLINED { store(target + i * kCount, __builtin_convertvector(found[i], Narrow)); });
      }
    }
  }

  static constexpr SumKernel kKernel = {kBytes, weigh, sumAcross<true>, sumAcross<false>, sumDown, judge};
};

}  // namespace

const SumKernel& sumKernelFor(uint64_t span) {
  if (span <= UINT8_MAX) return Lanes<uint8_t>::kKernel;
  if (span <= UINT16_MAX) return Lanes<uint16_t>::kKernel;
  return span <= UINT32_MAX ? Lanes<uint32_t>::kKernel : Lanes<uint64_t>::kKernel;
}

void interleave(Rows verdicts, Rows others, int width, int height, bool takesFirst) {
  constexpr Bytes kEven = {255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255, 0};
  Bytes taken = takesFirst ? kEven : ~kEven;
  for (int y = 0; y < height; ++y, taken = ~taken) {
    for (int x = 0; x < width; x += kVectorCells)
      store(verdicts.at(x, y),
            (load<Bytes>(others.at(x, y)) & taken) | (load<Bytes>(verdicts.at(x, y)) & ~taken));
  }
}

}  // namespace vivarium::ltl
