/**
 * The stages of the kata. The first seven are steps towards one program. Each of the others is a change of requirement,
 * which stays in force until it is dropped, and each set of those has a program of its own.
 */
import type { Topic } from "../../wasm/kata/cases.ts";
import type { Test } from "./coach/tests.ts";
import type { Variant } from "./coach/worker.ts";

/** Links and saved programs hold these names, so never change one. */
export const STEPS = [
  "underpopulation",
  "survival",
  "overpopulation",
  "reproduction",
  "staysDead",
  "example",
  "patterns",
] as const;
export const REQUIREMENTS = ["infinite", "zombies", "colours", "hexagons", "3d"] as const;
export const STAGES = [...STEPS, ...REQUIREMENTS];

export type Requirement = (typeof REQUIREMENTS)[number];
export type Stage = (typeof STAGES)[number];

/** Where a learner is in the kata. */
export interface Place {
  stage: Stage;
  /** In the order of `REQUIREMENTS`. */
  requirements: Requirement[];
}

export const FIRST_PLACE: Place = { stage: "underpopulation", requirements: [] };

export const isRequirement = (stage: Stage): stage is Requirement =>
  (REQUIREMENTS as readonly Stage[]).includes(stage);

const GRIDS: Requirement[] = ["hexagons", "3d"];

/** Going to a requirement adds it. Only one of the grids can be in force, so going to one drops the other. */
export function goingTo(stage: Stage, { requirements }: Pick<Place, "requirements">): Place {
  const wanted: Stage[] = [stage, ...requirements];
  const grid = GRIDS.find((each) => each === stage) ?? GRIDS.find((each) => wanted.includes(each));
  const isKept = (each: Requirement) => (GRIDS.includes(each) ? each === grid : wanted.includes(each));
  return { stage, requirements: REQUIREMENTS.filter(isKept) };
}

export function dropping(requirement: Requirement, place: Place): Place {
  const requirements = place.requirements.filter((each) => each !== requirement);
  return {
    stage: place.stage === requirement ? (requirements.at(-1) ?? "patterns") : place.stage,
    requirements,
  };
}

export function variantOf(requirements: Requirement[]): Variant {
  const grid = requirements.includes("hexagons") ? "hex" : requirements.includes("3d") ? "3d" : "life";
  const switches = requirements.filter((each) => each === "zombies" || each === "colours");
  return {
    rule: [grid, ...switches].join("+"),
    edges: requirements.includes("infinite") ? "infinite" : "any",
  };
}

export const stageOf = ({ topic }: Test): Stage => STAGES.find((stage) => stage === topic) ?? "patterns";

/** The tests that must pass for a stage to be done: its own, and all before them. A requirement changes them all. */
export const testsUpTo = (stage: Stage, tests: Test[]) =>
  isRequirement(stage) ? tests : tests.slice(0, tests.findLastIndex((test) => stageOf(test) === stage) + 1);

/** The cases that would make a good example for a stage, best first. Not every rule has each. */
export function examplesFor(stage: Stage): Topic[] {
  if (stage === "hexagons") return ["reproduction"];
  if (stage === "zombies") return ["oscillator"];
  return stage === "patterns" || stage === "infinite" || stage === "3d" ? ["glider", "oscillator"] : [stage];
}
