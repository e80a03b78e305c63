// What a decision lays over its plan, section and 3D view.
import type { Api } from "../api";
import type { Highlight, Ink, Overlays, RouteOverlay, Vec } from "../viewer";
import { type Corner, type Decision, inkOf, type Option } from "./decision";
import type { RouteDraft } from "./routeDraft";

export function pointOf([x, y, z]: Corner): Vec {
  return { x, y, z };
}

function band(
  id: string,
  corners: readonly Corner[],
  section: Api.MepSection | undefined,
  ink: Ink,
): RouteOverlay {
  const { width = 0.1, height = 0.1, shape } = section ?? {};
  return { id, points: corners.map(pointOf), width, height, round: shape === "round", ink };
}

function routesOf(decision: Decision, option: Option): RouteOverlay[] {
  const ink = option.status === "needs_revision" ? "danger" : inkOf(option.id);
  const section = option.section ?? option.report?.pieces?.[0]?.section ?? decision.run?.section;
  const routes = [option.route, option.twin].flatMap((corners, index) =>
    corners ? [band(option.id + "′".repeat(index), corners, section, ink)] : [],
  );
  const openings = (option.report?.openings ?? []).map((opening) =>
    band(`${option.id} ${opening.host}`, [opening.from, opening.to], opening.size, ink),
  );
  return [...routes, ...openings];
}

function optionRoutes(decision: Decision, focused: Option | undefined): RouteOverlay[] {
  const others = decision.full.options.filter(
    ({ id, status }) => id !== focused?.id && status !== "rejected",
  );
  const decided = decision.proposal !== undefined;
  return [...(decided ? [] : others), ...(focused ? [focused] : [])].flatMap((option) =>
    routesOf(decision, option).map((route, index) => ({
      ...route,
      faint: option !== focused,
      label: index === 0 ? option.id : undefined,
    })),
  );
}

export function overlaysOf(
  decision: Decision,
  focused: Option | undefined,
  draft: RouteDraft | undefined,
): Overlays {
  const { issue, constraints } = decision.full;
  const sketched = issue.sketch?.run;
  const routes = sketched
    ? [{ ...band("run", [sketched.from, sketched.to], sketched.section, "ink"), faint: true }]
    : [];
  const drafted = draft && band("draft", draft.route, draft.section ?? decision.run?.section, "accent");
  return {
    routes: [...routes, ...(drafted ? [drafted] : optionRoutes(decision, focused))],
    prisms: constraints.map(({ id, label, polygon, bottom, top }) => ({
      id,
      label,
      bottom,
      top,
      outline: polygon.map(([x, y]) => ({ x, y })),
      ink: "warn",
    })),
    marks: issue.point ? [{ id: "clash", point: pointOf(issue.point), ink: "danger" }] : [],
  };
}

export function highlightsOf({ element, against = [] }: Api.DecisionIssue): Highlight[] {
  const hit = against.map(({ guid }): Highlight => ({ guid, ink: "danger" }));
  return element ? [{ guid: element.guid, ink: "ink" }, ...hit] : hit;
}

/** The line that a section follows: the option's route, or else the run near the clash. */
export function sectionLineOf(decision: Decision, route: readonly Corner[] | undefined): Vec[] {
  const line = route ?? decision.run?.points;
  if (line) return line.map(pointOf);
  const point = decision.point && pointOf(decision.point);
  return point
    ? [
        { ...point, x: point.x - 2 },
        { ...point, x: point.x + 2 },
      ]
    : [];
}
