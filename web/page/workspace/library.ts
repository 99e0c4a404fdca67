/** The pattern library. A test runs every entry and confirms its claim. */
import type { Offset } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";

export type Claim =
  | { kind: "still life" }
  | { kind: "oscillator"; period: number }
  | { kind: "spaceship"; period: number; moves: Offset }
  | { kind: "gun"; period: number }
  | { kind: "settles"; generation: number; population: number }
  | { kind: "vanishes"; generation: number }
  | { kind: "reaches"; generation: number; population: number };

export interface Entry {
  name: Message;
  rule: string;
  /** The body of an RLE or RLE3 file. */
  cells: string;
  claim: Claim;
  discoverer?: string;
}

const still: Claim = { kind: "still life" };
const oscillator = (period: number): Claim => ({ kind: "oscillator", period });
const ship = (period: number, x: number, y: number, z = 0): Claim => ({
  kind: "spaceship",
  period,
  moves: [x, y, z],
});
const gun = (period: number): Claim => ({ kind: "gun", period });
const settles = (generation: number, population: number): Claim => ({
  kind: "settles",
  generation,
  population,
});
const reaches = (generation: number, population: number): Claim => ({
  kind: "reaches",
  generation,
  population,
});

type Row = [en: string, fr: string, cells: string, claim: Claim, discoverer?: string];

const under = (rule: string, ...rows: Row[]): Entry[] =>
  rows.map(([en, fr, cells, claim, discoverer]) => ({ name: { en, fr }, rule, cells, claim, discoverer }));

const CONWAY = "John Conway";
const GOSPER = "Bill Gosper";
const NORTON = "Simon Norton";
const BAYS = "Carter Bays";

/** The first entry under a rule is its example. */
// biome-ignore format: one pattern a line
export const LIBRARY: Entry[] = [
  ...under("B3/S23",
    ["Gosper glider gun", "Canon à planeurs de Gosper", "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!", gun(30), GOSPER],
    ["Glider", "Planeur", "bo$2bo$3o!", ship(4, 1, 1), "Richard Guy"],
    ["Blinker", "Clignotant", "3o!", oscillator(2), CONWAY],
    ["Block", "Bloc", "2o$2o!", still],
    ["Pulsar", "Pulsar", "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!", oscillator(3), CONWAY],
    ["R-pentomino", "Pentomino R", "b2o$2o$bo!", settles(1103, 116), CONWAY],
    ["Lightweight spaceship", "Petit vaisseau", "bo2bo$o$o3bo$4o!", ship(4, -2, 0), CONWAY],
    ["Middleweight spaceship", "Vaisseau moyen", "3bo$bo3bo$o$o4bo$5o!", ship(4, -2, 0), CONWAY],
    ["Heavyweight spaceship", "Grand vaisseau", "3b2o$bo4bo$o$o5bo$6o!", ship(4, -2, 0), CONWAY],
    ["Loafer", "Flâneur", "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!", ship(7, -1, 0), "Josh Ball"],
    ["Copperhead", "Copperhead", "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!", ship(10, 0, -1), "zdr"],
    ["Weekender", "Weekender", "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!", ship(7, 0, -2), "David Eppstein"],
    ["Simkin glider gun", "Canon à planeurs de Simkin", "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!", gun(120), "Michael Simkin"],
    ["Beehive", "Ruche", "b2o$o2bo$b2o!", still],
    ["Loaf", "Pain", "b2o$o2bo$bobo$2bo!", still],
    ["Boat", "Bateau", "2o$obo$bo!", still],
    ["Eater", "Mangeur", "2o$obo$2bo$2b2o!", still],
    ["Toad", "Crapaud", "b3o$3o!", oscillator(2), NORTON],
    ["Beacon", "Balise", "2o$2o$2b2o$2b2o!", oscillator(2), CONWAY],
    ["Clock", "Horloge", "2bo$obo$bobo$bo!", oscillator(2), NORTON],
    ["Octagon", "Octogone", "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!", oscillator(5), "Sol Goodman, Arthur Taber"],
    ["Figure eight", "Grand huit", "3o$3o$3o$3b3o$3b3o$3b3o!", oscillator(8), NORTON],
    ["Kok’s galaxy", "Galaxie de Kok", "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!", oscillator(8), "Jan Kok"],
    ["Tumbler", "Culbuto", "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!", oscillator(14), "George Collins"],
    ["Pentadecathlon", "Pentadécathlon", "2bo4bo$2ob4ob2o$2bo4bo!", oscillator(15), CONWAY],
    ["Queen bee shuttle", "Navette de la reine", "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!", oscillator(30), GOSPER],
    ["Twin bees shuttle", "Navette des abeilles jumelles", "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!", oscillator(46), GOSPER],
    ["Diehard", "Dur à cuire", "6bo$2o$bo3b3o!", { kind: "vanishes", generation: 130 }],
    ["Pi-heptomino", "Heptomino pi", "3o$obo$obo!", settles(173, 55)],
    ["Acorn", "Gland", "bo$3bo$2o2b3o!", settles(5206, 633), "Charles Corderman"],
    ["Rabbits", "Lapins", "o3b3o$3o2bo$bo!", settles(17331, 1744), "Andrew Trevorrow"],
  ),
  ...under("B36/S23",
    ["HighLife replicator", "Réplicateur de HighLife", "2b3o$bo2bo$o3bo$o2bo$3o!", reaches(36, 48), "Nathan Thompson"],
  ),
  ...under("B2/S34H",
    ["Hexagonal garden", "Jardin hexagonal", "30bo2$12bo18bo$14b2o15b2o$15bobo$17bo14b2o7$28bo2$29bo$29b2o$30bo$30b2o27bo$o4bo25bo18bo$2bobo11bo14b2o15b2o10bo$15bobo13bobo13bobo$4bo10b2o13b6o12bo11bobo$14bo14b3o3b3o21bo4bo$5bo23b2o6b2o$28bo11bo11$31b2o14bo$47bobo$32b2o15b2o$33bo18bo2$34bo!", oscillator(240)],
    ["Flipper", "Bascule", "2o!", oscillator(2)],
    ["Hexagonal ring", "Anneau hexagonal", "2o$obo$b2o!", oscillator(3)],
    ["Hexagonal tower", "Tour hexagonale", "o2$bo$b2o$2bo$2b2o$3bo$3b2o$3bobo$2b6o$b3o3b3o$b2o6b2o$o11bo!", oscillator(10)],
    ["Slow spinner", "Toupie lente", "3bo$b2o$obo$bo!", oscillator(48)],
  ),
  ...under("B245/S3H", ["Hexagonal glider", "Planeur hexagonal", "obo$4bo$2bo$bo2bobo$3bo$5bo!", ship(10, 0, -2)]),
  ...under("B2o/S2m34H", ["Hexagonal dart", "Fléchette hexagonale", "o$o$o2bo$o$bo!", ship(4, -2, 0)]),
  ...under("3D4/4",
    ["Exploding square", "Carré explosif", "2o$2o!", reaches(64, 4284)],
    ["Six-cell spaceship", "Vaisseau à six cellules", "2o$2o2/$2bo$bo!", ship(2, 0, 0, -2)],
    ["Rigid spaceship", "Vaisseau rigide", "2o3$2o/$2o$2o!", ship(1, 0, 0, 1)],
    ["Period-4 spaceship", "Vaisseau de période 4", "o2$bo/o2$o2$b2o/bo2$3bo2$b2o/2$2bo!", ship(4, 0, 4)],
    ["Period-8 spaceship", "Vaisseau de période 8", "$bo$3o$bo/b2o$o4$3bo$b2o$2bo/b2o$3bo4$o$b2o$bo/$2bo$b3o$2bo!", ship(8, 0, -8)],
    ["Twin bars", "Barres jumelles", "3o2$3o!", oscillator(3)],
  ),
  ...under("3D4,5/5", ["Bays’ 4555 glider", "Planeur 4555 de Bays", "o2bo$o2bo$b2o/b2o$b2o!", ship(4, 0, 1, 1), BAYS]),
  ...under("3D5..7/6", ["Bays’ 5766 glider", "Planeur 5766 de Bays", "bo$2bo$3o/bo$2bo$3o!", ship(4, 1, 1), BAYS]),
  ...under("B3/S23+Zombies",
    ["Outbreak", "Épidémie", "3A$A.A$A.A!", reaches(100, 702)],
    ["Zombie pulsar", "Pulsar zombie", "2.3A3.3A2$A4.A.A4.A$A4.A.A4.A$A4.A.A4.A$2.3A3.3A2$2.3A3.3A$A4.A.A4.A$A4.A.A4.A$A4.A.A4.A2$2.3A3.3A!", reaches(10, 136)],
    ["Zombie blinker", "Clignotant zombie", "3A!", reaches(10, 24)],
    ["Zombie glider", "Planeur zombie", ".A$2.A$3A!", reaches(100, 641)],
  ),
  ...under("B2/S34H+Zombies", ["Zombie snowflake", "Flocon zombie", "2A!", reaches(100, 2004)]),
  ...under("B3/S23+Colours",
    ["Four armies", "Quatre armées", ".2B39.2C$2B41.2C$.B41.C20$.D41.E$2D41.2E$.2D39.2E!", reaches(500, 396)],
    ["Two-colour glider", "Planeur bicolore", ".B$2.C$B2C!", reaches(100, 5)],
    ["Tricolour blinker", "Clignotant tricolore", "BCD!", reaches(1, 3)],
  ),
  ...under("WireWorld",
    ["A clock and two diodes", "Une horloge et deux diodes", "10.AC$7.2CBA.5CB$.BAC2.C3.AC$C3.3C$.3C2.C3.AC$7.2CB.7C$10.AC!", oscillator(8)],
  ),
  ...under("Langtons-Ant", ["Langton’s ant", "Fourmi de Langton", "B!", reaches(11000, 834), "Christopher Langton"]),
  ...under("LangtonsAnt_LLRR", ["Symmetric ant", "Fourmi symétrique", "D!", reaches(20000, 434)]),
  ...under("R4,C0,M1,S23..39,B23..30,NM", ["Larger than Life bug", "Insecte de Larger than Life", "2b3o$b5o$b5o$7o$3ob3o$2o3b2o$2o3b2o$b5o!", ship(20, 0, -10)]),
  ...under("R6,C0,M1,S42..72,B39..53,NC", ["Wobbling bug", "Insecte vacillant", "5b2o$3b6o$2b2o4b2o$2b2o4b2o$b3o4b3o$4o4b4o$b4o2b4o$b10o$2b8o$2b8o$3b6o$5b2o!", ship(54, 0, 54)]),
  ...under("R2,C2,S10-15,B10-13,NL", ["Glider on triangles", "Planeur sur triangles", "3bobo$b5obo$5o2b2o$b3o3bo$4bobo!", ship(8, -4, -4)]),
  ...under("LifeSuper",
    ["Two trails", "Deux traces", ".I28.K$2.I26.K$3I26.3K!", reaches(40, 10)],
  ),
  ...under("W30", ["Rule 30", "Règle 30", "o!", reaches(40, 918), "Stephen Wolfram"]),
  ...under("W90", ["Sierpiński triangle", "Triangle de Sierpiński", "o!", reaches(63, 729)]),
  ...under("B3/S23:K16*,12", ["Glider in a Klein bottle", "Planeur dans une bouteille de Klein", "4$7bo$8bo$6b3o!", oscillator(192)]),
];

export function sourceOf({ name, rule, cells, discoverer }: Entry, language: keyof Message): string {
  const about = `#N ${name[language]}\n${discoverer ? `#O ${discoverer}\n` : ""}`;
  return rule.startsWith("3D")
    ? `3D version=1\n${about}x=0 y=0 z=0 rule=${rule}\n${cells}`
    : `${about}x = 0, y = 0, rule = ${rule}\n${cells}`;
}
