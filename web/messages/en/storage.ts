/** My work, its exports, and opening links. */
import { allOf, number } from "../../../wasm/messages/en/grammar.ts";

export const storage = {
  myWork: {
    title: "My work",
    emptyBoard: "Empty board",
    sharedPattern: "Shared pattern",
    randomFill: "Random fill",
    untitled: "Untitled",
    deletedElsewhere: "This board has been deleted in another tab.",
    rename: (name: string) => `Rename ${name}`,
    delete: (name: string) => `Delete ${name}`,
    nothingYet: "Nothing yet.",
    noMatch: "No board matches.",
    deleted: (name: string) => `“${name}” was deleted.`,
    isPersistent: "Your boards are kept in this browser until you delete them or clear its data.",
    mayBeErased:
      "This browser may erase your boards when it is short of room, and Safari does after seven days without a visit. Export them to keep a copy.",
    search: "Search by name, rule or date",
    exportAll: "Export all",
    import: "Import…",
    copying: "Copying",
  },
  autosave: {
    saving: "Saving…",
    blocked:
      "This browser’s storage is full or blocked, so your work is not being saved. Use Share to keep it as a file.",
    outOfMemory:
      "This browser has run out of memory, so the board as it is now could not be saved. My work has it as it last was.",
    openElsewhere: "This board is open in another tab. Close that tab, then delete it.",
    split: "This board is also open in another tab, so My work now keeps the two apart.",
    copyOf: (title: string) => `${title} (copy)`,
    damaged: "Your saved work could not be opened. It is still in My work.",
  },
  backup: {
    damaged: "This is not a whole export of My work: it is another kind of file, or part of it is missing.",
    tooNew: "This export needs a newer Vivarium.",
    added: (count: number) => `Boards added to My work: ${number(count)}.`,
    alreadyHere: (count: number) => `Already here: ${number(count)}.`,
    rulesKept: (names: string[]) => `This browser keeps its own, different rules named ${allOf(names)}.`,
  },
  links: {
    tooNew: "This link needs a newer Vivarium.",
    damaged: "This link is damaged, perhaps cut short when it was copied. Your own work is untouched.",
    opened: "You are looking at a shared pattern.",
    backToMyWork: "Back to my work",
  },
};
