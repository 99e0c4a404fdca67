#include "kata/judge.hpp"

#include <algorithm>
#include <deque>

#include "kata/diagnosis.hpp"
#include "kata/probes.hpp"

namespace vivarium::kata {
namespace {

// Limits, in neighbours looked at. Past the first there is no verdict, and past the second no bug is named.
constexpr double kWorkOfVerdict = 1 << 29;
constexpr double kWorkOfDiagnosis = 1 << 27;
// How far, and at what cost, a grid that does not follow the one before is looked for among later
// generations.
constexpr int kLongestGap = 100;
constexpr double kWorkOfGap = 1 << 23;

// The replay of the right program under one hypothesis.
struct Trial : Hypothesis {
  Table states{};
  int matches = 0;
  bool fits = false;
  bool isFinished = false;
};

// What the grids show of the rule at work.
struct Activity {
  bool hasLife = false;
  bool hasBirth = false;
  bool hasChange = false;
  // Nearly anything can be read as a board that dies out or stands still, but not as one pattern becoming
  // another.
  bool hasNewPattern = false;
};

Activity activityOf(const Trial& trial) {
  Activity seen;
  for (const Run& run : trial.printout->runs) {
    for (size_t index = 1; index < run.grids.size() && !(seen.hasNewPattern && seen.hasBirth); ++index) {
      const Grid before = trial.statesOf(run, index - 1, trial.states).mapped(trial.rule->alive);
      const Grid now = trial.statesOf(run, index, trial.states).mapped(trial.rule->alive);
      const Grid old = before.reframed(before.bounds());
      const Grid fresh = now.reframed(now.bounds());
      const bool differs = old.size != fresh.size || old.cells != fresh.cells;
      seen.hasLife |= !old.isEmpty();
      seen.hasChange |= differs;
      seen.hasNewPattern |= differs && !old.isEmpty() && !fresh.isEmpty();
      fresh.forEachPlace([&](const Place& at) { seen.hasBirth |= fresh.at(at) > old.at(at); });
    }
  }
  return seen;
}

// Whether two readings cut the text alike and take the same symbols for dead. They then differ only in
// details.
bool agree(const Reading& a, const Reading& b) {
  const auto isDead = [](uint8_t state) { return state == 0; };
  return a.printout == b.printout && std::ranges::equal(a.states, b.states, {}, isDead, isDead);
}

class Judge {
 public:
  Judge(const Question& question, Engine& engine) : question_(question), resources_{engine, kWorkOfVerdict} {}

  Verdict run() {
    for (const Reading& reading : question_.readings) {
      const size_t first = trials_.size();
      for (const Hypothesis& each : hypothesesOf(question_, reading)) addTrial(each);
      for (size_t each = first; each < trials_.size(); ++each) {
        const Trial& trial = trials_[each];
        if (isRight(trial) && !trial.isGuessed && activityOf(trial).hasNewPattern) return right(trial);
      }
    }
    std::vector<const Trial*> fitting = select([&](const Trial& each) {
      return isRight(each) && (each.reading->trust != Trust::FarFetched || activityOf(each).hasNewPattern);
    });
    if (std::ranges::any_of(fitting, [](const Trial* each) { return !each->isGuessed; }))
      std::erase_if(fitting, [](const Trial* each) { return each->isGuessed; });
    // Another reading may find life in grids that the first finds empty.
    const auto lively =
        std::ranges::find_if(fitting, [](const Trial* each) { return activityOf(*each).hasLife; });
    if (lively != fitting.end()) return rightUnlessInDoubt(**lively);
    if (!fitting.empty()) return about(*fitting[0], Verdict::Kind::NothingTested);
    if (!select([&](const Trial& each) { return !each.isFinished && counts(each); }).empty())
      throw TooMuchWork();
    return wrong();
  }

 private:
  template <class Test>
  std::vector<const Trial*> select(const Test& test) const {
    std::vector<const Trial*> chosen;
    for (const Trial& each : trials_) {
      if (test(each)) chosen.push_back(&each);
    }
    return chosen;
  }

  Trial replay(const Hypothesis& hypothesis, const Flaw& flaw) {
    Trial trial{hypothesis, hypothesis.reading->states};
    try {
      Replay replay(hypothesis, hypothesis.program(flaw), resources_);
      const auto isRight = [&](const Run& run) { return !replay.check(run); };
      const std::vector<Run>& runs = hypothesis.printout->runs;
      trial.fits = std::ranges::count_if(runs, isRight) == std::ssize(runs);
      trial.matches = replay.matches;
      trial.isFinished = true;
      if (trial.fits) trial.states = replay.states;
    } catch (const TooMuchWork&) {  // NOLINT(bugprone-empty-catch): the trial stays unfinished
    }
    return trial;
  }

  void addTrial(const Hypothesis& hypothesis) {
    const Trial trial = replay(hypothesis, {});
    // Zombies that are printed like other cells show only by outliving them.
    const Rule& rule = *hypothesis.rule;
    const bool hidesZombies =
        rule.zombies && !rule.isZombie(hypothesis.reading->shownAs[rule.neutralZombie()]);
    if (!hidesZombies || (rule.isCounted && replay(hypothesis, {Bug::MortalZombies}).matches < trial.matches))
      trials_.push_back(trial);
  }

  bool isAllowed(const Trial& trial) const {
    if (!question_.edges || trial.rule->hasOwnEdges) return true;
    // A window is believed to be on an infinite board only if dead edges would not have done as well.
    const auto hasDeadEdges = [&](const Trial& each) { return each.fits && each.edges == Edges::Dead; };
    return trial.edges == *question_.edges &&
           !(trial.isWindow() && std::ranges::any_of(trials_, hasDeadEdges));
  }
  bool isRight(const Trial& trial) const { return trial.fits && isAllowed(trial); }
  // Whether a trial has a say in a verdict of wrong.
  bool counts(const Trial& trial) const {
    return trial.reading->trust != Trust::FarFetched && isAllowed(trial);
  }

  static Verdict about(const Trial& trial, Verdict::Kind kind) { return {kind, trial, trial.states}; }

  std::vector<Edges> rightWith(const Reading& reading) const {
    std::vector<Edges> kinds;
    for (const Trial& each : trials_) {
      const bool mayFit = each.reading == &reading && (each.fits || !each.isFinished);
      if (mayFit && (isAllowed(each) || !each.isWindow()) && std::ranges::count(kinds, each.edges) == 0)
        kinds.push_back(each.edges);
    }
    return kinds;
  }

  Verdict right(const Trial& trial) const {
    Verdict verdict = about(trial, Verdict::Kind::Right);
    verdict.rightWith = rightWith(*trial.reading);
    return verdict;
  }

  Verdict rightUnlessInDoubt(const Trial& trial) {
    const Activity activity = activityOf(trial);
    if (trial.isGuessed) {
      // A start that fills a board of more than one neighbourhood shows where that board ends.
      const Frame start = trial.statesOf(trial.printout->runs[0], 0, trial.states).bounds();
      const bool showsEdges = start == trial.frame && std::min(start.size[0], start.size[1]) > 3;
      // Otherwise one missing cell is as likely a mistake as an edge.
      const auto isNearly = [&](const Trial& each) {
        return each.reading == trial.reading && !each.isGuessed && oneWrongCell(each, resources_);
      };
      if (!activity.hasBirth || (!showsEdges && !select(isNearly).empty()))
        return about(trial, Verdict::Kind::HiddenEdges);
    }
    const auto isRival = [&](const Reading& other) {
      // When a board dies out, the symbol that is left is the dead one, if it was the likelier to begin with.
      const bool isLessLikely =
          activity.hasChange && other.printout == trial.reading->printout && &other > trial.reading;
      const auto vouches = [&](const Trial& each) { return isRight(each) && agree(*each.reading, other); };
      return other.trust != Trust::FarFetched && !isLessLikely && select(vouches).empty();
    };
    const bool isAmbiguous = !activity.hasNewPattern && std::ranges::any_of(question_.readings, isRival);
    return isAmbiguous ? about(trial, Verdict::Kind::Ambiguous) : right(trial);
  }

  // The explanations under a settled reading, or under the one that needs the fewest changes to the right
  // program.
  std::vector<Explanation> explain() {
    Resources resources{resources_.engine, kWorkOfDiagnosis};
    const auto trials = select([](const Trial& each) { return each.reading->trust != Trust::FarFetched; });
    std::vector<Explanation> found;
    try {
      for (const Trial* each : trials) {
        if (const auto one = counts(*each) ? oneWrongCell(*each, resources) : std::nullopt)
          found.push_back(*one);
      }
      const bool looksForBugs = found.empty() && question_.namesBugs;
      for (const Trial* each : trials) {
        // A frame that never changes its size, even under a bug, is taken to stay put.
        if (!looksForBugs || (each->follows && keepsOneSize(*each->printout))) continue;
        for (Explanation& bug : knownBugs(*each, resources)) found.push_back(std::move(bug));
      }
      if (looksForBugs && found.empty() && question_.printouts[0].hasGivenStarts) {
        for (const Trial* each : trials) {
          if (const auto both = twoBugs(*each, resources)) found.push_back(*both);
        }
      }
    } catch (const TooMuchWork&) {
      for (Explanation& each : found) each.isComplete = false;
    }
    if (found.empty()) return found;
    const Explanation simplest = *std::ranges::min_element(found, {}, &Explanation::changes);
    std::erase_if(found, [&](const Explanation& each) {
      const Reading& reading = *each.hypothesis->reading;
      return reading.trust != Trust::Settled && !agree(reading, *simplest.hypothesis->reading) &&
             (simplest.changes() == 0 || each.changes() > simplest.changes());
    });
    return found;
  }

  // Of these trials, the ones that are right for longest.
  static std::vector<const Trial*> lasting(std::vector<const Trial*> trials) {
    const auto keepIfAny = [&](const auto& test) {
      if (std::ranges::any_of(trials, test))
        std::erase_if(trials, [&](const Trial* each) { return !test(each); });
    };
    int most = 0;
    for (const Trial* each : trials) most = std::max(most, each->matches);
    keepIfAny([&](const Trial* each) { return each->matches == most; });
    keepIfAny([](const Trial* each) { return !each->follows && keepsOneSize(*each->printout); });
    keepIfAny([](const Trial* each) { return each->rule->isPictured; });
    return trials;
  }

  Verdict wrong() {
    Verdict verdict;
    const auto otherEdges =
        select([](const Trial& each) { return each.fits && each.reading->trust != Trust::FarFetched; });
    const std::vector<Explanation> explanations = otherEdges.empty() ? explain() : std::vector<Explanation>();
    std::optional<Explanation> named = diagnose(explanations);
    // A frame that neither shows nor stays put may have any size, and so may hide a bug at its edges.
    if (named && named->hypothesis->follows && named->hypothesis->printout->form == Form::Open &&
        !named->hypothesis->printout->hasGivenStarts)
      named.reset();
    const bool isOneCell = !explanations.empty() && explanations[0].changes() == 0;
    const auto explanationOf = [&](const Trial& trial) {
      return std::ranges::find_if(explanations, [&](const Explanation& each) {
        return each.hypothesis == &trial && (isOneCell || (named && each.changes() == named->changes()));
      });
    };

    // The suspects are the hypotheses that an explanation vouches for, or else all under a settled reading.
    const Hypothesis* known = otherEdges.empty() ? (named ? named->hypothesis : nullptr) : otherEdges[0];
    auto trials =
        select([&](const Trial& each) { return counts(each) && explanationOf(each) != explanations.end(); });
    const bool isExplained = !trials.empty();
    if (!isExplained) {
      trials = select([&](const Trial& each) {
        if (!counts(each)) return false;
        if (known != nullptr) return each.reading == known->reading && each.rule == known->rule;
        const auto vouches = [&](const Explanation& one) {
          return agree(*each.reading, *one.hypothesis->reading);
        };
        return each.reading->trust == Trust::Settled || std::ranges::any_of(explanations, vouches);
      });
    }
    if (trials.empty()) return verdict;
    std::vector<Suspect> suspects;
    for (const Trial* each : lasting(trials))
      suspects.push_back({each, isExplained ? explanationOf(*each)->states : each->states});
    Blame found = blame(suspects, isExplained || !otherEdges.empty(), resources_);
    const Hypothesis& hypothesis = *found.suspect.hypothesis;
    verdict = {Verdict::Kind::Wrong, hypothesis, found.suspect.states, {}, std::move(found.mistakes)};

    if (!otherEdges.empty()) {
      verdict.rightWith = rightWith(*hypothesis.reading);
      // A program that is given one step cannot show whether its frame is a window or has dead edges.
      const bool losesCells =
          known->edges == Edges::Dead && !known->follows && question_.edges == Edges::Infinite;
      if (losesCells && known->printout->hasGivenStarts && known->printout->form != Form::Listed)
        verdict.diagnosis = hypothesis.program({Bug::FixedWindow});
    } else if (named) {
      verdict.diagnosis = named->program;
    } else if (!explanations.empty() && !isOneCell) {
      std::vector<Program> rivals;
      rivals.reserve(explanations.size());
      for (const Explanation& each : explanations) rivals.push_back(each.program);
      verdict.startToTry = startToTellApart(rivals);
    } else if (!isOneCell && hypothesis.printout->mayHaveGaps && (verdict.gap = gapUnder(suspects)) > 0) {
      verdict.kind = Verdict::Kind::Gap;
    }
    return verdict;
  }

  int gapUnder(const std::vector<Suspect>& suspects) {
    Resources resources{resources_.engine, kWorkOfGap};
    try {
      for (const Suspect& each : suspects) {
        Replay replay(*each.hypothesis, each.hypothesis->program(), resources);
        replay.describes = true;
        const Run& run = each.hypothesis->printout->runs[0];
        const std::optional<Mismatch> mismatch = replay.check(run);
        if (!mismatch || mismatch->got.bounds().isEmpty()) continue;
        if (const int gap = replay.gapBefore(*mismatch, run, kLongestGap); gap > 1) return gap;
      }
    } catch (const TooMuchWork&) {  // NOLINT(bugprone-empty-catch): no gap was found
    }
    return 0;
  }

  const Question& question_;
  Resources resources_;
  // Replays and explanations point at the trials, and a deque never moves them.
  std::deque<Trial> trials_;
};

}  // namespace

Verdict judge(const Question& question, Engine& engine) {
  try {
    return Judge(question, engine).run();
  } catch (const TooMuchWork&) {
    return {Verdict::Kind::TooLong};
  }
}

}  // namespace vivarium::kata
