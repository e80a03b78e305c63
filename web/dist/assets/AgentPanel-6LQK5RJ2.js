import{a,b}from"/assets/chunk-MOVRAJBY.js";import"/assets/chunk-LBVZEP3H.js";import"/assets/chunk-FS67NGEO.js";import"/assets/chunk-LCBKYNSW.js";export{a as BrowserStatus,b as default};
