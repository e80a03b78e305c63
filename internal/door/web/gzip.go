package web

import (
	"compress/gzip"
	"net/http"
	"strings"
	"sync"
)

func acceptsGzip(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept-Encoding"), "gzip")
}

var compressors = sync.Pool{New: func() any {
	compressor, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return compressor
}}

type gzipWriter struct {
	http.ResponseWriter
	compressor *gzip.Writer
}

func compress(w http.ResponseWriter) gzipWriter {
	compressor := compressors.Get().(*gzip.Writer) //nolint:forcetypeassert // the pool holds nothing else
	compressor.Reset(w)
	w.Header().Set("Content-Encoding", "gzip")
	return gzipWriter{w, compressor}
}

func (w gzipWriter) Write(data []byte) (int, error) { return w.compressor.Write(data) }

func (w gzipWriter) finish() {
	_ = w.compressor.Close() // the caller has gone
	compressors.Put(w.compressor)
}
