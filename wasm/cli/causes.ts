import type { Message } from "../messages/message.ts";

const CAUSES: Record<string, Message> = {
  ENOENT: { en: "there is no such file", fr: "ce fichier n’existe pas" },
  EISDIR: { en: "it is a folder", fr: "c’est un dossier" },
  EACCES: { en: "permission is denied", fr: "l’accès est refusé" },
  ENOSPC: { en: "the disk is full", fr: "le disque est plein" },
  EFBIG: { en: "the file has reached its limit on size", fr: "le fichier a atteint sa taille maximale" },
};

/** Why the system could not read or write a file, in words that can follow a colon. */
export function causeOf(error: unknown): Message {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? { en: message, fr: message };
}
