/** The list of the page's features. Their buttons and cards appear in this order. */
import { about } from "./dialogs/about.ts";
import { appearance } from "./dialogs/appearance.ts";
import { census } from "./dialogs/census.ts";
import { scriptConsole } from "./dialogs/console.ts";
import { describe } from "./dialogs/describe.ts";
import { goToGeneration } from "./dialogs/go-to.ts";
import { goToPlace } from "./dialogs/go-to-place.ts";
import { identify } from "./dialogs/identify.ts";
import { keys } from "./dialogs/keys.ts";
import { menu } from "./dialogs/menu.ts";
import { myWork } from "./dialogs/my-work.ts";
import { openPattern } from "./dialogs/open.ts";
import { patterns } from "./dialogs/patterns.ts";
import { rule } from "./dialogs/rule.ts";
import { severalPatterns } from "./dialogs/several.ts";
import { share } from "./dialogs/share.ts";
import { soup } from "./dialogs/soup.ts";
import { stamp } from "./dialogs/stamp.ts";
import { textView } from "./dialogs/text-view.ts";
import type { Feature } from "./feature.ts";
import { buildBar } from "./panels/build-bar.ts";
import { coordinates } from "./panels/coordinates.ts";
import { graph } from "./panels/graph.ts";
import { kata } from "./panels/kata.ts";
import { legend } from "./panels/legend.ts";
import { overlays } from "./panels/overlays.ts";
import { progress } from "./panels/progress.ts";
import { projector } from "./panels/projector.ts";
import { ruleHunt } from "./panels/rule-hunt.ts";
import { saving } from "./panels/saving.ts";
import { selectionBar } from "./panels/selection-bar.ts";
import { statusLine } from "./panels/status-line.ts";
import { toasts } from "./panels/toasts.ts";
import { volume } from "./panels/volume.ts";
import { welcome } from "./panels/welcome.ts";
import { title } from "./title.ts";
import { building } from "./tools/building.ts";
import { firstStroke } from "./tools/first-stroke.ts";
import { selection } from "./tools/selection.ts";
import { why } from "./tools/why.ts";
import { basicCommands } from "./workspace/commands.ts";
import { script } from "./workspace/script.ts";
import { siteLinks } from "./workspace/site-links.ts";

export const FEATURES: Feature[] = [
  basicCommands,
  script,
  title,
  rule,
  patterns,
  share,
  myWork,
  openPattern,
  severalPatterns,
  selection,
  stamp,
  soup,
  building,
  describe,
  scriptConsole,
  goToGeneration,
  goToPlace,
  identify,
  census,
  ruleHunt,
  volume,
  why,
  appearance,
  graph,
  textView,
  about,
  siteLinks,
  kata,
  legend,
  overlays,
  keys,
  menu,
  saving,
  toasts,
  progress,
  buildBar,
  coordinates,
  selectionBar,
  statusLine,
  welcome,
  firstStroke,
  projector,
];
