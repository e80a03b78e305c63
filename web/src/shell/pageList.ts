import {
  Bot,
  Box,
  CalendarCheck,
  ChartGantt,
  Fan,
  FileSignature,
  House,
  Layers,
  type LucideIcon,
  Settings,
  Sofa,
  Split,
  Truck,
} from "lucide-react";
import type { ComponentType } from "react";
import type { Script } from "../agent/script";

interface PageLook {
  title: string;
  icon: LucideIcon;
  /** The rail draws a line between groups. */
  group: "home" | "work" | "source" | "setup";
}

/** Every page of a project, in the rail's order. */
export const pageLooks = {
  home: { title: "Home", icon: House, group: "home" },
  decisions: { title: "Decisions", icon: Split, group: "work" },
  changes: { title: "Changes", icon: FileSignature, group: "work" },
  lookahead: { title: "Lookahead", icon: CalendarCheck, group: "work" },
  logistics: { title: "Logistics", icon: Truck, group: "work" },
  rooms: { title: "Rooms", icon: Sofa, group: "work" },
  assets: { title: "Assets", icon: Fan, group: "work" },
  models: { title: "Models", icon: Box, group: "source" },
  drawings: { title: "Drawings", icon: Layers, group: "source" },
  schedule: { title: "Schedule", icon: ChartGantt, group: "source" },
  agents: { title: "Agents", icon: Bot, group: "setup" },
  settings: { title: "Settings", icon: Settings, group: "setup" },
} satisfies Record<string, PageLook>;

export type PageId = keyof typeof pageLooks;

export const pageIds = Object.keys(pageLooks) as PageId[];

export interface PageProps {
  /** The open item, if the URL names one. */
  id?: string;
}

export interface PublicPageProps {
  params: Readonly<Record<string, string | undefined>>;
}

type Lazy<Export> = () => Promise<{ default: Export }>;

export type Pages = Partial<Record<PageId, Lazy<ComponentType<PageProps>>>>;
export type Scripts = Partial<Record<PageId, Lazy<readonly Script[]>>>;
export type PublicPages = Record<string, Lazy<ComponentType<PublicPageProps>>>;
