import{a,b}from"/assets/chunk-L4UFY62S.js";import"/assets/chunk-UUTGMK4E.js";import"/assets/chunk-LPJQ44BB.js";import"/assets/chunk-LCBKYNSW.js";export{a as BrowserStatus,b as default};
