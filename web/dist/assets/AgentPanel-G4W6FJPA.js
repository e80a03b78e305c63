import{a,b}from"/assets/chunk-NQTCYCD5.js";import"/assets/chunk-HQAJB5YV.js";import"/assets/chunk-7VTNEZ6D.js";import"/assets/chunk-LCBKYNSW.js";export{a as BrowserStatus,b as default};
