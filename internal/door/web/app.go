package web

import (
	"bytes"
	"compress/gzip"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"

	ui "github.com/holdpoint/holdpoint/web"
)

// app serves the embedded web app. Every path that is not a file is a page.
type app struct{ compressed sync.Map }

func (a *app) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead || strings.HasPrefix(r.URL.Path, "/.well-known/") {
		unknownRoute(w, r)
		return
	}
	name := path.Join("dist", path.Clean(r.URL.Path))
	data, err := fs.ReadFile(ui.Files, name)
	switch hashed := strings.HasPrefix(name, "dist/assets/"); {
	case err == nil && hashed:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	case hashed:
		http.NotFound(w, r)
		return
	case err != nil:
		name = "dist/index.html"
		if data, err = fs.ReadFile(ui.Files, name); err != nil {
			writeError(w, r, err)
			return
		}
	}
	w.Header().Set("Content-Type", mediaType(name))
	w.Header().Set("Vary", "Accept-Encoding")
	if acceptsGzip(r) && path.Ext(name) != ".woff2" {
		w.Header().Set("Content-Encoding", "gzip")
		data = a.gzipped(name, data)
	}
	_, _ = w.Write(data) // the caller has gone
}

// mediaType does not ask the system about scripts, which Windows may call text.
func mediaType(name string) string {
	switch extension := path.Ext(name); extension {
	case ".js", ".mjs":
		return "text/javascript; charset=utf-8"
	case ".woff2":
		return "font/woff2"
	default:
		return mime.TypeByExtension(extension)
	}
}

func (a *app) gzipped(name string, data []byte) []byte {
	if known, ok := a.compressed.Load(name); ok {
		return known.([]byte) //nolint:forcetypeassert // only this function stores
	}
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	// Writing to memory cannot fail.
	_, _ = compressor.Write(data)
	_ = compressor.Close()
	a.compressed.Store(name, out.Bytes())
	return out.Bytes()
}
