export { api } from "./api.ts";
export { census } from "./census.ts";
export { command } from "./command.ts";
export { engine } from "./engine.ts";
export { explanations } from "./explanations.ts";
export { input } from "./input.ts";
export { objects } from "./objects.ts";
