/** The common names of objects, by apgcode. */
import type { RuleInfo } from "../bindings/types.ts";
import type { Message } from "../messages/message.ts";

export const NAMES: Record<string, [en: string, fr: string]> = {
  xs4_33: ["block", "bloc"],
  xs4_252: ["tub", "baquet"],
  xs5_253: ["boat", "bateau"],
  xs6_696: ["beehive", "ruche"],
  xs6_356: ["ship", "navire"],
  xs6_25a4: ["barge", "barge"],
  xs6_39c: ["aircraft carrier", "porte-avions"],
  xs6_bd: ["snake", "serpent"],
  xs7_2596: ["loaf", "pain"],
  xs7_25ac: ["long boat", "long bateau"],
  xs7_178c: ["eater 1", "mangeur 1"],
  xs7_3lo: ["long snake", "long serpent"],
  xs8_6996: ["pond", "mare"],
  xs8_69ic: ["mango", "mangue"],
  xs8_25ak8: ["long barge", "longue barge"],
  xs8_35ac: ["long ship", "long navire"],
  xs8_3pm: ["shillelagh", "gourdin"],
  xs8_178k8: ["tub with tail", "baquet à queue"],
  xs8_312ko: ["canoe", "canoë"],
  xs9_31ego: ["integral sign", "intégrale"],
  xs9_4aar: ["hat", "chapeau"],
  xs9_25ako: ["very long boat", "très long bateau"],
  xs10_g8o652z01: ["boat-tie", "bateaux noués"],
  xs10_32qr: ["block on table", "bloc sur table"],
  xs10_69ar: ["loop", "boucle"],
  xs12_g8o653z11: ["ship-tie", "navires noués"],
  xs12_raar: ["table on table", "table sur table"],
  xs14_g88m952z121: ["half-bakery", "demi-boulangerie"],
  xs14_69bqic: ["paperclip", "trombone"],
  xs14_g88b96z123: ["big S", "grand S"],
  xs16_g88m996z1221: ["bipond", "double mare"],
  xp2_7: ["blinker", "clignotant"],
  xp2_7e: ["toad", "crapaud"],
  xp2_318c: ["beacon", "balise"],
  xp2_2a54: ["clock", "horloge"],
  xp3_co9nas0san9oczgoldlo0oldlogz1047210127401: ["pulsar", "pulsar"],
  xp8_gk2gb3z11: ["figure eight", "huit"],
  xp15_4r4z4r4: ["pentadecathlon", "pentadécathlon"],
  xq4_153: ["glider", "planeur"],
  xq4_6frc: ["lightweight spaceship", "petit vaisseau"],
  xq4_27dee6: ["middleweight spaceship", "vaisseau moyen"],
  xq4_27deee6: ["heavyweight spaceship", "grand vaisseau"],
};

/** Its common name, which only the square grid has, or else what kind of object it is. */
export function objectName(apgcode: string, { grid }: Pick<RuleInfo, "grid">): Message {
  const known = grid === "square" && Object.hasOwn(NAMES, apgcode) && NAMES[apgcode];
  if (known) return { en: known[0], fr: known[1] };
  const [, kind, n] = /^(?:x|ov_)(.)(\d+)/.exec(apgcode) ?? [];
  if (kind === "p") return { en: `oscillator of period ${n}`, fr: `oscillateur de période ${n}` };
  if (kind === "q") return { en: `spaceship of period ${n}`, fr: `vaisseau de période ${n}` };
  const s = n === "1" ? "" : "s";
  return { en: `still life of ${n} cell${s}`, fr: `structure stable de ${n} cellule${s}` };
}
