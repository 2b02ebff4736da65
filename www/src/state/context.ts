// How a component finds its app. Every component is rendered again after each change to the app.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "./app";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  return useContext(AppContext) as App;
}
