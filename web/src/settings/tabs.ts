// The tabs of the Settings page, one to a line. Each loads when it is first opened.
import { type ComponentType, lazy } from "react";

export interface SettingsTab {
  id: string;
  label: string;
  Content: ComponentType;
  /** Who has the tab, besides managers; everyone if left out. */
  roles?: readonly string[];
  /** Keeps the tab for the server's administrators. */
  admin?: boolean;
}

export const settingsTabs: readonly SettingsTab[] = [
  { id: "project", label: "Project", Content: lazy(() => import("./ProjectTab")) },
  { id: "people", label: "People", Content: lazy(() => import("./PeopleTab")) },
  { id: "companies", label: "Companies", Content: lazy(() => import("./CompaniesTab")) },
  {
    id: "connections",
    label: "Connections",
    roles: ["superintendent", "engineer", "operator"],
    Content: lazy(() => import("../connections/ConnectionsTab")),
  },
  { id: "contract", label: "Contract", roles: [], Content: lazy(() => import("../contract/ContractTab")) },
  { id: "rates", label: "Rates", roles: [], Content: lazy(() => import("../contract/RatesTab")) },
  {
    id: "authority",
    label: "Authority",
    roles: ["superintendent", "engineer", "operator", "owner", "subcontractor"],
    Content: lazy(() => import("../contract/AuthorityTab")),
  },
  { id: "account", label: "Your account", Content: lazy(() => import("./AccountTab")) },
  { id: "record", label: "Proof and record", Content: lazy(() => import("./RecordTab")), roles: ["owner"] },
  { id: "server", label: "Server", Content: lazy(() => import("./ServerTab")), admin: true },
];
