import type { Results } from "@cotrade/study";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const ResultsContext = createContext<Results | null>(null);

/** The results that the page shows. */
export function useResults(): Results {
  return useContext(ResultsContext)!;
}
