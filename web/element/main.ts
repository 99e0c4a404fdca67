import { GameOfLife } from "./game-of-life.ts";

customElements.define("game-of-life", GameOfLife);
