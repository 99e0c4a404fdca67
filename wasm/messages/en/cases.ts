/** The test cases of the kata. */
import { oneOf, plural } from "./grammar.ts";

const neighbours = (count: number) => `${count} ${plural(count, { one: "neighbour", other: "neighbours" })}`;
const any = (counts: number[]) => oneOf(counts.map(String)) || "–";

export const cases = {
  /** Programs find a case by its name, so never change one. */
  name: {
    live: (rule: string, count: number) => `${rule}: a live cell with ${neighbours(count)}`,
    dead: (rule: string, count: number) => `${rule}: a dead cell with ${neighbours(count)}`,
    underpopulation: "underpopulation",
    survival: "survival",
    overpopulation: "overpopulation",
    reproduction: "reproduction",
    staysDead: "stays dead",
    example: "the kata's example",
    still: "a still life",
    oscillator: "an oscillator",
    glider: "a glider",
    onEdges: "cells on the edges",
    onEdgesAgain: "cells on the edges, again",
    corpseStays: "a corpse stays",
    corpseIsNoNeighbour: "a corpse is no neighbour",
    rises: "a birth on a corpse makes a zombie",
    zombieAlone: "a zombie never dies alone",
    zombieInCrowd: "a zombie never dies in a crowd",
    zombieIsNeighbour: "a zombie is a live neighbour",
    majority: "a newborn takes the majority's colour",
    noMajority: "with no majority a newborn is neutral",
    survivorsColour: "a survivor keeps its colour",
    zombiesColour: "a zombie takes the majority's colour",
    soup: (count: number) => `soup ${count}`,
    measurement: "every neighbourhood",
  },
  /** `vivarium check` reads this line back. */
  rule: (rule: string) => `Rule: ${rule}`,
  counts: (birth: number[], survival: number[]) =>
    `A dead cell is born with ${any(birth)} live neighbours, and a live one survives with ${any(survival)}.`,
  hexagons: (layout: string) => `The cells are hexagons, with ${layout}.`,
  otherCounts: (rule: string) => `For the kata’s own counts on hexagons, choose the rule ${rule}.`,
  next: "Next",
  withEdges: (heading: string, edges: string) => `${heading}, with ${edges}`,
  gherkin: {
    feature: (rule: string) => `Feature: The Game of Life, ${rule}`,
    scenario: (name: string) => `Scenario: ${name}`,
    given: "Given the grid",
    when: "When one generation passes",
    outcome: "Then the grid is",
  },
  noCases: (rule: string) =>
    `There are no cases for ${rule}: they exist for birth and survival counts on a grid whose rule has no edges.`,
};
