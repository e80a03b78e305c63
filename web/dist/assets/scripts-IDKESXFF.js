import{a,b,c,d}from"/assets/chunk-I2EGZIGK.js";import"/assets/chunk-LCBKYNSW.js";export{c as approval,d as default,a as now,b as options};
