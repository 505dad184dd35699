import { useLayoutEffect, useState } from "preact/hooks";
import { address } from "../model/routes.js";

/** What the address asks for. */
export interface Route {
  readonly view: string;
  readonly query: URLSearchParams;
}

function currentRoute(): Route {
  const [view, query] = location.hash.replace(/^#\/?/, "").split("?");
  return { view: view!, query: new URLSearchParams(query) };
}

/** Opens another address, as a link does. */
export function go(to: string): void {
  location.hash = to;
}

/** Keeps a control's state in the address without adding a step for Back. */
export function adjust(parameter: string, value: string): void {
  const { view, query } = currentRoute();
  history.replaceState(history.state, "", address(view, { ...Object.fromEntries(query), [parameter]: value }));
  dispatchEvent(new Event("hashchange"));
}

/** Follows the address. A new view gets the focus, and Back returns to the place that was left. */
export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      setRoute(currentRoute());
    });
    const keepPlace = (): void => {
      history.replaceState(scrollY, "");
    };
    addEventListener("click", keepPlace, true);
  }, []);
  useLayoutEffect(() => {
    if (location.hash !== "") document.querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, Number(history.state));
  }, [route.view, route.query.get("key")]);
  return route;
}
