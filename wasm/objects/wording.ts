/** A fate and a census in words, for the command and the page. */
import type { Finding } from "../api/fate.ts";
import type { Message } from "../messages/message.ts";

/** Words a message with a count written as each language has it. */
function counted(count: number | bigint, word: (en: string, fr: string, s: string) => Message): Message {
  return word(count.toLocaleString("en"), count.toLocaleString("fr"), Number(count) === 1 ? "" : "s");
}

function obstacleClause({ obstacle, examined }: Finding): Message {
  return counted(examined, (en, fr, s) => {
    const nothing = {
      en: `nothing could be established in ${en} generation${s}`,
      fr: `rien n’a pu être établi en ${fr} génération${s}`,
    };
    switch (obstacle) {
      case "size":
        return {
          en: "it has too many cells, or they are too far apart",
          fr: "ses cellules sont trop nombreuses ou trop éloignées",
        };
      case "growth":
        return {
          en: `within ${en} generation${s} it grows too large to follow`,
          fr: `en ${fr} génération${s}, il devient trop grand pour être suivi`,
        };
      case "work":
        return {
          en: `${nothing.en}, and it has too many cells to be followed further`,
          fr: `${nothing.fr}, et il a trop de cellules pour être suivi plus loin`,
        };
      case "memory":
        return {
          en: "the search needs more than the memory limit",
          fr: "la recherche dépasse la limite de mémoire",
        };
      case "pastes":
        return {
          en: "its script goes on pasting cells beyond the limit on generations",
          fr: "son script colle encore des cellules au-delà de la limite de générations",
        };
      default:
        return nothing;
    }
  });
}

export function fateSentence(finding: Finding): Message {
  const { kind, start, generation, period, displacement } = finding;
  const moved = `(${displacement.slice(0, displacement[2] ? 3 : 2).join(", ")})`;
  // The search cannot look back, so what holds at its start may have held for long.
  const isOlder = generation === start && start > 0n;
  const since = isOlder
    ? { en: `since generation ${generation} or earlier`, fr: `depuis la génération ${generation} au moins` }
    : { en: `from generation ${generation}`, fr: `à partir de la génération ${generation}` };
  switch (kind) {
    case "dies":
      return {
        en: isOlder ? "Nothing is alive." : `Nothing is alive ${since.en}.`,
        fr: isOlder ? "Plus rien n’est vivant." : `Plus rien n’est vivant ${since.fr}.`,
      };
    case "settles":
      return isOlder
        ? {
            en: `It has already settled, with period ${period}.`,
            fr: `Le motif est déjà stabilisé, avec une période de ${period}.`,
          }
        : {
            en: `It settles at generation ${generation}, with period ${period}.`,
            fr: `Le motif se stabilise à la génération ${generation}, avec une période de ${period}.`,
          };
    case "gun":
      return {
        en: `It is a gun of period ${period}, ${since.en}.`,
        fr: `C’est un canon de période ${period}, ${since.fr}.`,
      };
    case "puffer":
      return {
        en: `It is a puffer of period ${period} that moves by ${moved}, ${since.en}.`,
        fr: `C’est un puffeur de période ${period} qui se déplace de ${moved}, ${since.fr}.`,
      };
    case "unknown": {
      const { en, fr } = obstacleClause(finding);
      return { en: `Its fate is unknown: ${en}.`, fr: `Son destin est inconnu : ${fr}.` };
    }
  }
}

export const objectsHeading = ({ kind }: Finding): Message =>
  kind === "settles"
    ? { en: "What is left", fr: "Ce qu’il reste" }
    : { en: "Emitted in each period", fr: "Émis à chaque période" };

export const censusSentence = (soups: number, objects: number): Message =>
  counted(soups, (soupsEn, soupsFr, soupsS) =>
    counted(objects, (en, fr, s) => ({
      en: `${en} object${s} in ${soupsEn} soup${soupsS}`,
      fr: `${fr} objet${s} dans ${soupsFr} soupe${soupsS}`,
    })),
  );

export const unsettledHeading = (soups: number): Message =>
  counted(soups, (en, fr, s) => ({
    en: `${en} soup${s} did not settle within 100,000 generations and 20,000 cells`,
    fr: `${fr} soupe${s} non stabilisée${s} en 100 000 générations et 20 000 cellules`,
  }));
