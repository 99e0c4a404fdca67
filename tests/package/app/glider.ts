import { Universe } from "vivarium";

export async function fly(): Promise<string> {
  const universe = await Universe.open("bo$2bo$3o!", { algorithm: "hashlife" });
  universe.advance(1000n);
  const left: bigint | undefined = universe.bounds?.min.x;
  // @ts-expect-error The types are real ones, not `any`.
  universe.population satisfies number;
  return `${universe.identify().kind} at ${left}`;
}
