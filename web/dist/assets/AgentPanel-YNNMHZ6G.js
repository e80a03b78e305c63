import{a,b}from"/assets/chunk-22EW4CPC.js";import"/assets/chunk-7LTM6EK2.js";import"/assets/chunk-EXNMPTWC.js";import"/assets/chunk-LCBKYNSW.js";export{a as BrowserStatus,b as default};
