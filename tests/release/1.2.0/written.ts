import { writtenBeside } from "../package.ts";

export const written = writtenBeside(import.meta.url);
