// Package web holds the built pages, so that the binary needs no files beside
// it. "npm run build" in this folder writes them.
package web

import "embed"

// Files holds dist/index.html, dist/favicon.svg and dist/assets. A name under
// assets contains a hash of its content, so it may be cached for good.
//
//go:embed all:dist
var Files embed.FS
