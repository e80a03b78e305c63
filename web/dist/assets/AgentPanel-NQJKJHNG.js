import{a,b}from"/assets/chunk-JFTZORQZ.js";import"/assets/chunk-5CE26S7M.js";import"/assets/chunk-WDBY63LR.js";import"/assets/chunk-LCBKYNSW.js";export{a as BrowserStatus,b as default};
