// The rule tables that are built in, and so need no file. Each is written from its published definition.
#include "base/text.hpp"
#include "families/family.hpp"
#include "families/table/table.hpp"

namespace vivarium {
namespace {

// Declares eight variables, `prefix` followed by a to h, each of which stands for any of `states`.
std::string eightVariables(std::string_view prefix, std::string_view states) {
  std::string text;
  for (char letter = 'a'; letter <= 'h'; ++letter)
    text += "var " + std::string(prefix) + letter + "={" + std::string(states) + "}\n";
  return text;
}

Definition defineFrom(std::string_view name, const std::string& text) {
  Definition definition = defineTable(RuleFile(text), {});
  definition.base = name;
  return definition;
}

// Brian Silverman, 1987. A wire becomes a head when one or two of its neighbours are heads.
Definition wireWorld() {
  Definition definition =
      defineFrom("WireWorld", "n_states:4\nneighborhood:Moore\nsymmetries:permute\n" +
                                  eightVariables("", "0,1,2,3") + eightVariables("calm_", "0,2,3") +
                                  "1,a,b,c,d,e,f,g,h,2\n2,a,b,c,d,e,f,g,h,3\n"
                                  "3,1,a,calm_b,calm_c,calm_d,calm_e,calm_f,calm_g,1\n"
                                  "@COLORS\n1 0 114 178\n2 213 94 0\n3 230 175 40\n");
  std::vector<State>& states = definition.states.all;
  states[0].name = Message("wireWorld.empty");
  states[1].name = Message("wireWorld.head");
  states[2].name = Message("wireWorld.tail");
  states[3].name = Message("wireWorld.wire");
  return definition;
}

// Life in four colours. A newborn takes the colour that two parents share, or else the one that none has.
Definition quadLife() {
  return defineFrom("QuadLife",
                    "n_states:5\nneighborhood:Moore\nsymmetries:permute\n" + eightVariables("", "0,1,2,3,4") +
                        eightVariables("on_", "1,2,3,4") +
                        "0,on_a,on_a,on_b,0,0,0,0,0,on_a\n0,2,3,4,0,0,0,0,0,1\n0,1,3,4,0,0,0,0,0,2\n"
                        "0,1,2,4,0,0,0,0,0,3\n0,1,2,3,0,0,0,0,0,4\n"
                        "on_a,on_b,on_c,a,0,0,0,0,0,on_a\non_a,a,b,c,d,e,f,g,h,0\n");
}

Message antName(int facing, int colour) {
  if (facing == 0) return Message("ant.facingNorth", colour);
  if (facing == 1) return Message("ant.facingEast", colour);
  return facing == 2 ? Message("ant.facingSouth", colour) : Message("ant.facingWest", colour);
}

// Langton's ant (Christopher Langton, 1986), with one letter of `turns` for each colour. The ant turns,
// changes the cell under it to the next colour, and steps forward. Ants that meet vanish. States are numbered
// as in Golly: the colours, then for each colour an ant facing north, east, south and west.
Definition ant(std::string_view name, std::string_view turns) {
  const int colours = static_cast<int>(turns.size());
  const auto antOn = [&](int colour, int facing) { return colours + 4 * colour + facing; };
  const auto item = [](int state) { return std::to_string(state) + ","; };
  constexpr std::array kSides = {"north", "east", "south", "west"};

  std::string text =
      "n_states:" + std::to_string(5 * colours) + "\nneighborhood:vonNeumann\nsymmetries:none\n";
  for (int side = 0; side < 4; ++side) {
    std::string coming;
    std::string others;
    for (int state = 0; state < 5 * colours; ++state) {
      const int colour = (state - colours) / 4;
      const bool comes =
          state >= colours && (state - colours + (turns[colour] == 'r' ? 1 : 3)) % 4 == (side + 2) % 4;
      (comes ? coming : others) += item(state);
    }
    for (const auto& [prefix, members] :
         {std::pair{"ant_", coming}, {"none_", others}, {"", coming + others}})
      text.append("var ").append(prefix).append(kSides[side]).append("={").append(members).append("}\n");
  }
  for (int colour = 0; colour < colours; ++colour) {
    const std::string centre = "leaves_" + std::to_string(colour);
    text += "var " + centre + "={" + item(colour);
    for (int facing = 0; facing < 4; ++facing) text += item(antOn((colour + colours - 1) % colours, facing));
    text += "}\n";
    for (int from = 0; from < 4; ++from) {
      text += centre;
      for (int side = 0; side < 4; ++side)
        text.append(side == from ? ",ant_" : ",none_").append(kSides[side]);
      text += "," + std::to_string(antOn(colour, (from + 2) % 4)) + "\n";
    }
    text += centre + ",north,east,south,west," + std::to_string(colour) + "\n";
  }

  Definition definition = defineFrom(name, text);
  for (int state = 0; state < 5 * colours; ++state) {
    State& each = definition.states.all[state];
    const int facing = (state + 3 * colours) % 4;
    each.name = state < colours ? Message("ant.colour", state) : antName(facing, (state - colours) / 4);
    // The ant is red, so colour 1 gives up the red that a table's state 1 has by default.
    each.rgb = state >= colours ? std::optional<uint32_t>(0xE0202A) : state == 1 ? std::nullopt : each.rgb;
  }
  return definition;
}

std::optional<Definition> define(const RuleText& text) {
  constexpr size_t kMostColours = 51;
  std::string_view name = text.base;
  if (name == "wireworld") return wireWorld();
  if (name == "quadlife") return quadLife();
  if (name == "langtons-ant") return ant("Langtons-Ant", "rl");
  if (name.starts_with("langtonsant_")) name.remove_prefix(name.find('_') + 1);
  if (name.size() < 2 || name.size() > kMostColours || !isMadeOf(name, "lr")) return std::nullopt;
  std::string canonical = "LangtonsAnt_";
  for (const char turn : name) canonical += turn == 'l' ? 'L' : 'R';
  return ant(canonical, name);
}

}  // namespace

extern const Family kBuiltInTables = {.read = define};

}  // namespace vivarium
