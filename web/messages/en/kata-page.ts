/** The kata page, apart from its stages. Code stands between backquotes. */
import { number } from "../../../wasm/messages/en/grammar.ts";

export const kataPage = {
  title: "The Game of Life kata",
  tab: { task: "Task", program: "Code", tests: "Tests", board: "Board" },
  stages: {
    title: "Stages",
    done: "(done)",
    drop: (requirement: string) => `Drop this requirement: ${requirement}`,
  },
  task: {
    counts: "The numbers count each cell’s live neighbours.",
    watchMarked: "Watch the outlined cell.",
    next: "Show the next generation",
    watch: "Watch it move",
    backToStart: "Show the start",
    yourFunction: "Your function",
    contract: (name: string, shape: string) =>
      `\`${name}\` takes ${shape}. It returns the next generation, in the same form.`,
    indexed: (board: string, isDeep: boolean) =>
      isDeep
        ? `\`${board}[z][y][x]\` is the cell in layer z, row y and column x, counted from 0.`
        : `\`${board}[y][x]\` is the cell in row y and column x, counted from 0.`,
    listed: (hasCorpses: boolean): string =>
      hasCorpses
        ? "It holds every cell that is not empty, corpses too."
        : "It holds the live cells, and no others.",
    hint: "Give me a hint",
    anotherHint: "Another hint",
  },
  program: {
    title: "Your program",
    language: "Programming language",
    run: "Run the tests",
    runKeys: "Ctrl+Enter",
    leaving: "Esc then Tab leaves the editor.",
    reset: "Reset",
    fetchingPython: "Fetching Python…",
    startingPython: "Starting Python…",
    isCopy: "This is a copy of your program, for you to adapt. The original is kept.",
    fromLink: "This program came with the link. It runs only when you ask.",
    yoursIsKept: "Yours is kept.",
    backToMine: "Back to mine",
    makeItMine: "Use it in place of mine",
    replaced: "Your program was replaced.",
    undo: "Undo",
    cannotSave: "This browser cannot save your program. Download it before you close the page.",
  },
  tests: {
    notRun: (total: number) => `${total} tests to pass`,
    running: "Running the tests…",
    tally: (passed: number, total: number) => `${passed} of ${total} tests pass`,
    stale: "Your program has changed since. Run the tests again.",
    stagePasses: "This stage is done.",
    allPass: "Well done: every test passes.",
    chooseNext: "Choose the next change of requirement.",
    nextStage: (title: string) => `Next: ${title}`,
    seeOnBoard: "See it run",
    judgedBy: "The tests follow your program’s choices.",
    nextToPass: "The next test to pass",
    cannotRun: "The tests could not begin",
    goToLine: (line: number) => `Go to line ${line}`,
    shrunk: "This is the smallest start that was found to fail too.",
    why: "Why?",
    printed: "What your program printed",
    state: { unrun: "(not run)", passed: "(passes)", failed: "(fails)" },
  },
  board: {
    explained: "Your function works out each generation. It stops if it parts from the true board.",
    start: "Start",
    starts: { glider: "Glider", gun: "Gun", soup: "Soup", drawing: "My drawing" },
    play: "Play",
    pause: "Pause",
    step: "Step",
    rewind: "Back to the start",
    generation: (count: number) => `Generation ${number(count)}`,
    yours: "Your function",
    theRules: "The true board",
    parted: "The two boards part here",
    empty: "The board is empty, so nothing more can happen.",
    tooLarge: "The pattern has grown too large to play here, and your function was right all the way.",
    howToDraw: "Click or drag to draw, or use the arrows and Space.",
    pen: "What to draw",
    clear: "Clear",
    openInVivarium: "Open this board in Vivarium",
  },
  reset: {
    title: "Reset your program?",
    question: "What you have written here will be replaced. You can undo that.",
    keep: "Keep my program",
    toStarter: "Reset to the starter",
    toCopy: "Copy my earlier program again",
    toLink: "Go back to the link’s program",
  },
  share: {
    title: "Share",
    stage: "A link to this stage",
    withProgram: "The same, with your code",
    copied: "Copied",
    tooLong: "Your program is too long for a link. Download it instead.",
    fromDisk: "This page was opened from your disk, so these links work only on this computer.",
  },
  download: {
    title: "Download",
    folder: "Download the folder",
    folderExplained: (isPython: boolean) =>
      `Your program and its tests, in a zip. To run them, unzip it and type ${isPython ? "“pytest”" : "“npm install” and then “npm test”"} in its folder.`,
    testFiles: "For a project of your own",
    testFilesExplained: "The same tests, as one file for your test framework.",
  },
  facilitator: {
    title: "Run a dojo",
    startTimer: "Start the timer",
    minutes: "Minutes in a round",
    projector: "Projector mode",
    projectorExplained: "Full screen, with large text and the timer.",
    leaveProjector: "Leave projector mode",
    handout: "Print the handout",
    handoutExplained: "The whole statement, on one page.",
  },
  timer: {
    title: "Timer",
    round: (count: number) => `Round ${count}`,
    over: "Time is up",
    start: "Start the timer",
    pause: "Pause the timer",
    nextRound: "Next round",
    again: "Begin this round again",
    hide: "Put the timer away",
  },
  handout: {
    states:
      "It is `1` if it is alive, and `0` if it is dead. In JavaScript, the function is `nextGeneration`.",
    further: "Then the requirements change",
  },
  link: {
    damaged:
      "This link is damaged, perhaps cut short by a chat or mail program. Your own work is shown instead.",
    tooNew: "This link was made by a later version of Vivarium. Your own work is shown instead.",
  },
  sandbox: {
    flood:
      "The program printed too much, and was stopped. Look for a print in a loop that never ends, or print less.",
    broken: (cause: string) =>
      `The program could not go on, and was stopped. It may have run out of memory, or have ended itself:\n${cause}`,
    cannotStart: (cause: string) =>
      `This browser could not start the language (${cause}). Reload the page, or try a later browser.`,
    cannotFetch: (cause: string) =>
      `Python could not be fetched (${cause}). Check your connection, and run the tests to try again. Your program is kept.`,
    needsServer:
      "Python cannot start in a page that was opened from disk. Serve this page’s folder: type `python3 -m http.server` in it, and open `localhost:8000/kata.html`. JavaScript works here as it is.",
    notInSingleFile:
      "This single file does not hold Python. Unzip the whole site and serve its folder: type `python3 -m http.server` in it, and open `localhost:8000/kata.html`. JavaScript works here as it is.",
  },
};
