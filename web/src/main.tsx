import "./ui/styles/index.css";
import "./shell/shell.css";
import "./shell/drawers.css";
import "./agent/agent.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
