import { fly } from "./glider.js";

fly().then((result) => postMessage(result));
