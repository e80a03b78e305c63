import "@fontsource-variable/inter/wght.css";
import { createRoot } from "react-dom/client";

const root = document.getElementById("root");
if (root) createRoot(root).render(<h1>Holdpoint</h1>);
