import{a,b}from"/assets/chunk-E4LDQVS7.js";import"/assets/chunk-S344RQTN.js";import"/assets/chunk-553KA5SR.js";import"/assets/chunk-LCBKYNSW.js";export{a as BrowserStatus,b as default};
