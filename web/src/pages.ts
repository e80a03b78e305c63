// The registry of pages, one to a line. Each loads when it is first opened.
import type { Pages, PublicPages, Scripts } from "./shell/pageList";

/** What /p/{project}/{page}/{id?} shows. */
export const pages: Pages = {
  home: () => import("./home/HomePage"),
  decisions: () => import("./decisions/DecisionsPage"),
  changes: () => import("./changes/ChangesPage"),
  models: () => import("./models/ModelsPage"),
  schedule: () => import("./schedule/SchedulePage"),
  lookahead: () => import("./lookahead/LookaheadPage"),
  logistics: () => import("./logistics/LogisticsPage"),
  drawings: () => import("./drawings/DrawingsPage"),
  settings: () => import("./settings/SettingsPage"),
  assets: () => import("./assets/AssetsPage"),
  agents: () => import("./agents/AgentsPage"),
  rooms: () => import("./rooms/RoomsPage"),
};

/** The "Watch an agent" scripts of each page. */
export const scripts: Scripts = {
  home: () => import("./home/scripts"),
  decisions: () => import("./decisions/scripts"),
  schedule: () => import("./schedule/scripts"),
  models: () => import("./models/scripts"),
  lookahead: () => import("./lookahead/scripts"),
  logistics: () => import("./logistics/scripts"),
  assets: () => import("./assets/scripts"),
  rooms: () => import("./rooms/scripts"),
};

/** Pages that need no account, by route. */
export const publicPages: PublicPages = {
  "/join": () => import("./shell/Join"),
  "/shared/room": () => import("./rooms/SharedRoomPage"),
};
