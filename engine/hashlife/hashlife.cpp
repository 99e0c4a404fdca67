#include "hashlife/hashlife.hpp"

#include <algorithm>
#include <bit>

namespace vivarium {
namespace {

// Cubes of nodes are numbered with x changing fastest. This is the index, in a cube `side` wide, of
// the node at `corner` (a child's index) from node `index` of a cube one narrower.
constexpr int cornerOf(int index, int corner, int side) {
  const int narrow = side - 1;
  return index % narrow + corner % 2 +
         side * (index / narrow % narrow + corner / 2 % 2 + side * (index / narrow / narrow + corner / 4));
}

// In a node's cube of grandchildren, which child holds one, and which child of that one it is.
constexpr int childHolding(int grandchild) {
  return (grandchild >> 1 & 1) | (grandchild >> 2 & 2) | (grandchild >> 3 & 4);
}
constexpr int placeInChild(int grandchild) {
  return (grandchild & 1) | (grandchild >> 1 & 2) | (grandchild >> 2 & 4);
}

// Of a node's 3×3(×3) overlapping parts, those at the corners are its children; this lists the others.
template <int kParts, int kChildren>
constexpr auto innerParts() {
  std::array<int, kParts - kChildren> parts{};
  for (int part = 0, count = 0; part < kParts; ++part) {
    if (part % 3 == 1 || part / 3 % 3 == 1 || part / 9 == 1) parts[count++] = part;
  }
  return parts;
}

template <int kCount>
[[gnu::always_inline]] inline bool isEmpty(const uint32_t* words) {
  uint32_t any = 0;
  unrolled<kCount>([&](auto i) INLINED { any |= words[i]; });
  return any == 0;
}

}  // namespace

template <int D>
HashLife<D>::HashLife(const std::shared_ptr<Store>& store, const Kernel<D>& kernel)
    : Roots(store), kernel_(kernel) {
  store->forgetMemos();
}

template <int D>
void HashLife<D>::visit(Visitor& visitor) {
  for (size_t level = 0; level < levels_.size(); ++level) {
    for (NodeId& id : levels_[level].parts) visitor(static_cast<int>(level), id);
    for (NodeId& id : levels_[level].quarters) visitor(static_cast<int>(level), id);
  }
}

template <int D>
std::optional<Pattern> HashLife<D>::leap(const Pattern& pattern, int exponent, bool oddGeneration,
                                         Deadline deadline) {
  exponent_ = exponent;
  odd_ = oddGeneration && kernel_.alternates();
  deadline_ = deadline;
  for (bool isRetry = false;; isRetry = true) {
    try {
      computed_ = 0;
      const Pattern result = leapOnce(pattern);
      abandon();
      return result;
    } catch (const Interrupted&) {
      return std::nullopt;
    } catch (const std::bad_alloc&) {
      if (isRetry && computed_ == 0) throw;
      makeRoom();
    }
  }
}

// Memos are worth keeping while that frees half of the budget. With less than a quarter free even
// without them, a run would spend nearly all its time collecting, so it stops instead.
template <int D>
void HashLife<D>::makeRoom() {
  const Budget& budget = store().budget();
  store().collect(Store::Memos::Keep);
  if (budget.available() < budget.limit() / 2) store().collect(Store::Memos::Drop);
  if (budget.available() < budget.limit() / 4) throw std::bad_alloc();
}

template <int D>
Pattern HashLife<D>::leapOnce(const Pattern& pattern) {
  // Only the middle of the root comes out, so the pattern needs a margin that light cannot cross.
  Pattern padded = pattern;
  while (padded.level() < std::max(exponent_ + 1, kBlockLevel)) padded = padded.expanded();
  padded = padded.expanded().expanded();

  const int top = padded.level();
  levels_.resize(std::max<size_t>(levels_.size(), top + 1));
  for (int level = kBlockLevel - 1; level <= top; ++level) {
    levels_[level].nodes = &store().records(level);
    levels_[level].tag = 2 * (1 + std::min(exponent_, level - 2)) + (odd_ ? 1 : 0);
  }
  const Point origin = padded.origin() + diagonal(BigInt::powerOfTwo(top - 2), D);
  return Pattern(sharedStore(), top - 1, future(top, padded.root()), origin).shrunk();
}

// The middle of a node, 2^(level - 2) generations on, or 2^exponent_ if that is fewer.
template <int D>
[[gnu::always_inline]] inline NodeId HashLife<D>::future(int level, NodeId id) {
  const uint32_t* record = levels_[level].nodes->template at<kRecordWords>(id);
  if (record[kChildren + 1] == levels_[level].tag || id == 0) return record[kChildren];

  const NodeId result = level == kBlockLevel ? stepBlock(record, 1 << std::min(exponent_, kBlockLevel - 2))
                                             : computeFuture(level, id);
  uint32_t* memo = levels_[level].nodes->template at<kRecordWords>(id) + kChildren;
  memo[0] = result;
  memo[1] = levels_[level].tag;
  constexpr uint32_t kClockPeriod = D == 2 ? 1024 : 64;
  if (++computed_ % kClockPeriod == 0 && deadline_.hasPassed()) throw Interrupted();
  return result;
}

template <int D>
[[gnu::noinline]] NodeId HashLife<D>::computeFuture(int level, NodeId id) {
  Level& below = levels_[level - 1];
  const Key children = childrenOf(level, id);
  std::array<Key, kChildren> grandchildren;
  unrolled<kChildren>([&](auto i) INLINED { grandchildren[i] = childrenOf(level - 1, children[i]); });
  const auto keyOfPart = [&](int part) INLINED {
    Key key;
    unrolled<kChildren>([&](auto corner) INLINED {
      const int grandchild = cornerOf(part, corner, 4);
      key[corner] = grandchildren[childHolding(grandchild)][placeInChild(grandchild)];
    });
    return key;
  };

  // First the middles of the overlapping parts, half way there, or as they are for a shorter leap.
  std::array<NodeId, kParts> halfway;
  if (exponent_ >= level - 2) {
    static constexpr auto kInner = innerParts<kParts, kChildren>();
    std::array<Key, kInner.size()> keys;
    unrolled<kInner.size()>([&](auto i) INLINED { keys[i] = keyOfPart(kInner[i]); });
    std::array<NodeId, kInner.size()> inner;
    internAll(level - 1, keys, inner.data());
    unrolled<kInner.size()>([&](auto i) INLINED { below.parts[kInner[i]] = inner[i]; });
    unrolled<kChildren>([&](auto i) INLINED { below.parts[2 * cornerOf(0, i, 3)] = children[i]; });
    futures(level - 1, below.parts, halfway);
  } else {
    for (int part = 0; part < kParts; ++part) halfway[part] = middleOf(level - 1, keyOfPart(part));
  }

  // Then those, in overlapping groups, the rest of the way.
  std::array<Key, kChildren> keys;
  unrolled<kChildren * kChildren>([&](auto i) INLINED {
    keys[i / kChildren][i % kChildren] = halfway[cornerOf(i / kChildren, i % kChildren, 3)];
  });
  internAll(level - 1, keys, below.quarters.data());
  std::array<Key, 1> whole;
  futures(level - 1, below.quarters, whole[0]);
  NodeId result = 0;
  internAll(level - 1, whole, &result);
  return result;
}

// Most look-ups hit, in an order that no branch predictor can learn, and many miss the cache. So this
// and `futures` first try all of theirs without a branch, and then go back for those that failed.
template <int D>
template <size_t kCount>
[[gnu::always_inline]] inline void HashLife<D>::internAll(int level, const std::array<Key, kCount>& keys,
                                                          NodeId* ids) {
  RecordSet& nodes = *levels_[level].nodes;
  std::array<uint32_t, kCount> hashes;
  std::array<NodeId, kCount> likely;
  unrolled<kCount>(
      [&](auto i) INLINED { likely[i] = nodes.likelyId(hashes[i] = nodes.hash<kChildren>(keys[i].data())); });
  uint32_t failed = 0;
  unrolled<kCount>([&](auto i) INLINED {
    failed |= uint32_t{!nodes.hasKey<kChildren, kRecordWords>(likely[i], keys[i].data())} << i;
    ids[i] = likely[i];
  });
  for (; failed != 0; failed &= failed - 1) {
    const int i = std::countr_zero(failed);
    ids[i] = isEmpty<kChildren>(keys[i].data())
                 ? 0
                 : nodes.intern<kChildren, kRecordWords>(keys[i].data(), hashes[i]);
  }
}

template <int D>
template <size_t kCount>
[[gnu::always_inline]] inline void HashLife<D>::futures(int level, const std::array<NodeId, kCount>& ids,
                                                        std::array<NodeId, kCount>& results) {
  const RecordSet& nodes = *levels_[level].nodes;
  const uint32_t tag = levels_[level].tag;
  uint32_t unknown = 0;

  unrolled<kCount>([&](auto i) INLINED {
    const uint32_t* memo = nodes.at<kRecordWords>(ids[i]) + kChildren;
    results[i] = memo[0];
    unknown |= (uint32_t{memo[1] != tag} & uint32_t{ids[i] != 0}) << i;
  });
  for (; unknown != 0; unknown &= unknown - 1) {
    const int i = std::countr_zero(unknown);
    results[i] = future(level, ids[i]);
  }
}

template <int D>
[[gnu::noinline]] NodeId HashLife<D>::stepBlock(const NodeId* leaves, int generations) {
  RecordSet& records = *levels_[kBlockLevel - 1].nodes;
  BlockLeaves<D> words;
  unrolled<kChildren>([&](auto i) INLINED { words[i] = records.at(leaves[i]); });
  LeafWords middle;
  kernel_.stepMiddle(words, generations, odd_, middle.data());
  if (kernel_.planes() > 1) return store().leaf(middle.data());

  // The same, with the size known to the compiler.
  constexpr int kWords = Shape{D, 1}.leafWords();
  if (isEmpty<kWords>(middle.data())) return 0;
  return records.intern<kWords, kWords>(middle.data(), records.hash<kWords>(middle.data()));
}

template <int D>
NodeId HashLife<D>::middleOf(int level, const Key& children) {
  if (isEmpty<kChildren>(children.data())) return 0;
  if (level == kBlockLevel) return stepBlock(children.data(), 0);
  Children middle{};
  for (int i = 0; i < kChildren; ++i) middle[i] = store().child(level - 1, children[i], kChildren - 1 - i);
  return store().node(level - 1, middle);
}

template class HashLife<2>;
template class HashLife<3>;

}  // namespace vivarium
