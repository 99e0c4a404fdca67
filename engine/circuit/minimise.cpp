// A decision tree gives a first circuit. Then gates are rewired at random, in ways that do not change the
// output. Most such moves gain nothing, but now and then a move leaves a gate unused, which is dropped.
#include "circuit/minimise.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace vivarium {
namespace {

// Rewiring soon gets stuck, so the time is spent on fresh starts. Work is counted in gates examined, and this
// much takes about 10 ms.
constexpr size_t kMostWork = 400'000;
constexpr int kMostAttempts = 32;
constexpr int kMovesInAttempt = 5;  // for each gate
constexpr int kMovesAtEnd = 20;

int countOf(const TruthTable& table) {
  int count = 0;
  for (const TruthTable::Part part : table.parts) count += std::popcount(part[0]) + std::popcount(part[1]);
  return count;
}

// This hash is linear: signatureOf(a ^ b) equals signatureOf(a) ^ signatureOf(b).
[[gnu::always_inline]] inline uint32_t signatureOf(const TruthTable& table) {
  const auto [a, b, c, d] = table.parts;
  const TruthTable::Part folded = a ^ (b << 5 | b >> 59) ^ (c << 17 | c >> 47) ^ (d << 27 | d >> 37);
  const uint64_t word = folded[0] ^ std::rotl(folded[1], 11);
  return static_cast<uint32_t>(word) ^ std::rotl(static_cast<uint32_t>(word >> 32), 7);
}

// A list that keeps only the first few wires that are added to it.
struct Shortlist {
  std::array<Wire, 12> wires{};
  size_t count = 0;

  void add(Wire wire) {
    if (count < wires.size()) wires[count++] = wire;
  }
};

class Minimiser {
 public:
  Minimiser(const Circuit& hints, Wire firstCosted)
      : firstCosted_(firstCosted), values_(Circuit::kFirstGate) {
    for (int cell = 0; cell < 9; ++cell) values_[1 + cell] = TruthTable::ofCell(cell);
    adopt(hints, Circuit::kFirstGate);
  }

  Circuit run(const TruthTable& table) {
    const Circuit hints = circuit_;
    Circuit best;
    for (int attempt = 0; attempt < kMostAttempts && work_ < kMostWork; ++attempt) {
      adopt(hints, firstCosted_);
      noise_ = 20 * (attempt + 1);
      circuit_.output = addDecisionTree(table, ~TruthTable());
      prune();
      rewireAtRandom(kMovesInAttempt);
      if (attempt == 0 || circuit_.size() < best.size()) best = circuit_;
    }
    adopt(best, firstCosted_);
    rewireAtRandom(kMovesAtEnd);
    return circuit_;
  }

 private:
  uint32_t random(uint32_t below) {
    seed_ = seed_ * 6364136223846793005 + 1442695040888963407;
    return static_cast<uint32_t>((seed_ >> 32) * below >> 32);
  }

  [[gnu::always_inline]] TruthTable valueOf(const Gate& gate) const {
    return apply(gate.logic, values_[gate.a], values_[gate.b]);
  }

  void adopt(const Circuit& circuit, Wire firstChanged) {
    circuit_ = circuit;
    evaluate(firstChanged);
  }

  [[gnu::noinline]] void evaluate(Wire first) {
    if (values_.size() < circuit_.size()) values_.resize(size_t{2} * circuit_.size());
    for (Wire wire = first; wire < circuit_.size(); ++wire) values_[wire] = valueOf(circuit_.gates[wire]);
  }

  Wire add(Logic logic, Wire a, Wire b) {
    const Wire wire = circuit_.add(logic, a, b);
    evaluate(wire);
    return wire;
  }

  // Adds gates until some wire equals `wanted` in every row that `matters`, and returns that wire.
  Wire addDecisionTree(const TruthTable& wanted, const TruthTable& matters) {
    usable_.resize(circuit_.size());
    for (Wire wire = 0; wire < circuit_.size(); ++wire) usable_[wire] = wire;
    if (const std::optional<Gate> gate = findGate(wanted, matters, {}))
      return gate->b == 0 ? gate->a : add(gate->logic, gate->a, gate->b);

    // One side of a split is solved first, and the other as a correction to it.
    const auto [split, startsInside] = bestSplit(wanted, matters);
    const TruthTable side = startsInside ? values_[split] : ~values_[split];
    const Wire first = addDecisionTree(wanted, matters & side);
    const Wire correction = addDecisionTree(wanted ^ values_[first], matters & ~side);
    return add(Logic::Xor, first, add(startsInside ? Logic::AndNot : Logic::And, correction, split));
  }

  // Picks the wire that best separates the ones of `wanted` from its zeros, with some random noise. The flag
  // says whether the rows where that wire is 1 are the less mixed.
  std::pair<Wire, bool> bestSplit(const TruthTable& wanted, const TruthTable& matters) {
    const TruthTable on = wanted & matters;
    const int all = countOf(matters);
    const int ones = countOf(on);
    const auto mixture = [](int some, int of) { return std::sqrt(static_cast<float>(some * (of - some))); };
    std::pair<Wire, bool> best;
    float least = INFINITY;
    for (Wire wire = 1; wire < circuit_.size(); ++wire) {
      const int inside = countOf(matters & values_[wire]);
      if (inside == 0 || inside == all) continue;
      const int onesInside = countOf(on & values_[wire]);
      const float in = mixture(onesInside, inside);
      const float out = mixture(ones - onesInside, all - inside);
      const float score = (in + out) * static_cast<float>(1000 + random(noise_));
      if (score >= least) continue;
      least = score;
      best = {wire, in < out};
    }
    return best;
  }

  // Picks at random a gate other than `present`, on usable wires, that equals `wanted` in every row that
  // `matters`. A wire that does so without a gate is preferred, and is returned as its XOR with wire 0.
  [[gnu::noinline]] std::optional<Gate> findGate(const TruthTable& wanted, const TruthTable& matters,
                                                 Gate present) {
    const TruthTable on = wanted & matters;
    const TruthTable off = ~wanted & matters;
    work_ += circuit_.size();
    std::optional<Gate> found;
    uint32_t count = 0;
    const auto offer = [&](Gate gate) {
      if (gate.logic == present.logic && std::minmax(gate.a, gate.b) == std::minmax(present.a, present.b))
        return;
      if (((valueOf(gate) ^ wanted) & matters).isEmpty() && random(++count) == 0) found = gate;
    };

    // Only a few wires can be the inputs of an AND or an OR, and a XOR's second input follows from its first.
    Shortlist covers;
    Shortlist missesOn;
    Shortlist missesOff;
    std::array<Wire, 512> bySignature{};
    const auto slotOf = [](uint32_t signature) { return signature * 0x9E3779B1 >> 23; };
    const uint32_t wantedSignature = signatureOf(on);
    for (size_t i = 0, next = random(usable_.size()); i < usable_.size(); ++i) {
      const Wire wire = usable_[next];
      next = next + 1 == usable_.size() ? 0 : next + 1;
      const TruthTable value = values_[wire] & matters;
      const bool isCover = (on & ~value).isEmpty();
      const bool isOffMissed = (off & value).isEmpty();
      if (isCover && isOffMissed) return Gate{Logic::Xor, wire, 0};
      if (value.isEmpty()) continue;
      if (isCover) covers.add(wire);
      if (isOffMissed) missesOff.add(wire);
      if ((on & value).isEmpty()) missesOn.add(wire);
      const uint32_t signature = signatureOf(value);
      if (const Wire other = bySignature[slotOf(signature ^ wantedSignature)])
        offer({Logic::Xor, wire, other});
      bySignature[slotOf(signature)] = wire;
    }
    const auto offerPairs = [&](Logic logic, const Shortlist& firsts, const Shortlist& seconds) {
      for (size_t i = 0; i < firsts.count; ++i) {
        for (size_t j = 0; j < (&firsts == &seconds ? i : seconds.count); ++j)
          offer({logic, firsts.wires[i], seconds.wires[j]});
      }
    };
    offerPairs(Logic::And, covers, covers);
    offerPairs(Logic::AndNot, covers, missesOn);
    offerPairs(Logic::Or, missesOff, missesOff);
    return found;
  }

  void rewireAtRandom(int movesForEachGate) {
    for (int move = 0; move < movesForEachGate * (circuit_.size() - firstCosted_); ++move)
      rewire(firstCosted_ + random(circuit_.size() - firstCosted_));
  }

  void rewire(Wire wire) {
    const TruthTable matters = whereItMatters(wire);
    const std::optional<Gate> gate = findGate(values_[wire], matters, circuit_.gates[wire]);
    if (!gate) return;
    circuit_.gates[wire] = *gate;
    prune();
  }

  // Gives the rows in which flipping a wire flips the output, and sets `usable_` to the independent wires.
  TruthTable whereItMatters(Wire wire) {
    flipped_.resize(values_.size());
    depends_.assign(circuit_.size(), 0);
    usable_.resize(wire);
    for (Wire earlier = 0; earlier < wire; ++earlier) usable_[earlier] = earlier;
    flipped_[wire] = ~values_[wire];
    depends_[wire] = 1;
    const auto input = [&](Wire from) INLINED -> const TruthTable& {
      return (depends_[from] != 0 ? flipped_ : values_)[from];
    };
    for (Wire later = wire + 1; later < circuit_.size(); ++later) {
      const Gate& gate = circuit_.gates[later];
      depends_[later] = depends_[gate.a] | depends_[gate.b];
      if (depends_[later] != 0) {
        flipped_[later] = apply(gate.logic, input(gate.a), input(gate.b));
      } else {
        usable_.push_back(later);
      }
    }
    return input(circuit_.output) ^ values_[circuit_.output];
  }

  // Drops the gates that the output does not need, and puts the rest back in order.
  void prune() {
    old_ = circuit_.gates;
    renumbered_.assign(old_.size(), kUnseen);
    circuit_.gates.resize(firstCosted_);
    circuit_.output = keep(circuit_.output);
    evaluate(firstCosted_);
  }

  Wire keep(Wire wire) {
    if (wire < firstCosted_) return wire;
    if (renumbered_[wire] != kUnseen) return renumbered_[wire];
    const Gate gate = old_[wire];
    const Wire a = keep(gate.a);
    const Wire b = keep(gate.b);
    return renumbered_[wire] = b == 0 && gate.logic != Logic::And ? a : circuit_.add(gate.logic, a, b);
  }

  static constexpr Wire kUnseen = UINT16_MAX;

  Wire firstCosted_;
  Circuit circuit_;
  std::vector<TruthTable> values_;  // the truth table of each wire
  uint64_t seed_ = 1;
  uint32_t noise_ = 0;  // in thousandths of a split's score
  size_t work_ = 0;

  // These are members only so that they need not be allocated for each move.
  std::vector<Wire> usable_;
  std::vector<TruthTable> flipped_;
  std::vector<Wire> depends_;
  std::vector<Gate> old_;
  std::vector<Wire> renumbered_;
};

}  // namespace

Circuit minimise(const TruthTable& table, const Circuit& hints, Wire firstCosted) {
  return Minimiser(hints, firstCosted).run(table);
}

}  // namespace vivarium
