package web

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/core/schema"
	"github.com/holdpoint/holdpoint/internal/store"
)

// MaxArgumentBytes limits the body of a call. Files go through an upload.
const MaxArgumentBytes = 8 << 20

func statusOf(code refusal.Code) int {
	switch code {
	case refusal.InvalidInput:
		return http.StatusBadRequest
	case refusal.NotFound:
		return http.StatusNotFound
	case refusal.Forbidden, refusal.PersonOnly:
		return http.StatusForbidden
	case refusal.TooLarge:
		return http.StatusRequestEntityTooLarge
	case refusal.RateLimited:
		return http.StatusTooManyRequests
	case refusal.RuleBroken:
		return http.StatusUnprocessableEntity
	case refusal.SourceUnavailable:
		return http.StatusFailedDependency
	default:
		return http.StatusConflict
	}
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	body, err := schema.Encode(value)
	if err != nil {
		slog.Error("a reply cannot be encoded", "error", err)
		status, body = http.StatusInternalServerError, []byte(`{"ok":false}`)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // the caller has gone
}

func writeReply(w http.ResponseWriter, r *http.Request, reply action.Reply) {
	const worthCompressing = 16 << 10
	status := http.StatusOK
	if reply.Refusal != nil {
		status = statusOf(reply.Refusal.Code)
	}
	if len(reply.Result) > worthCompressing && acceptsGzip(r) {
		compressed := compress(w)
		defer compressed.finish()
		w = compressed
	}
	writeJSON(w, status, reply)
}

// writeError answers with a refusal if err is one. Anything else is logged, and
// the caller is told no more than that it failed.
func writeError(w http.ResponseWriter, r *http.Request, err error) {
	if refused, ok := refusal.From(err); ok {
		writeReply(w, r, action.Refused(refused))
		return
	}
	if errors.Is(err, access.ErrUnknownCredential) {
		w.Header().Set("WWW-Authenticate", cmp.Or(w.Header().Get("WWW-Authenticate"), "Bearer"))
		writeJSON(w, http.StatusUnauthorized, action.Refused(
			refusal.New(refusal.Forbidden, "The credential is missing, unknown, expired or revoked.").
				Then("A person signs in with a new link. An agent needs a token from the page \"Connect an agent\".")))
		return
	}
	if r.Context().Err() == nil {
		slog.Error("a request failed", "method", r.Method, "path", r.URL.Path, "error", err)
	}
	if outage := store.Outage(err); outage != "" {
		w.Header().Set("Retry-After", "5")
		writeJSON(w, http.StatusServiceUnavailable, action.Refused(refusal.New(refusal.SourceUnavailable, "%s", outage).
			Then("Nothing is damaged. Send the call again later; with the same version or idempotency key it is applied once.")))
		return
	}
	writeJSON(w, http.StatusInternalServerError, map[string]any{"ok": false, "error": action.Failure})
}

func unknownRoute(w http.ResponseWriter, r *http.Request) {
	writeError(w, r, refusal.New(refusal.NotFound, "There is no route %s %.200s.", r.Method, r.URL.Path).
		Then("See /api/v1/openapi.json."))
}

// readBody refuses a body past the limit without reading on.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	tooLarge := refusal.New(refusal.TooLarge, "The request is larger than the limit of %d MB.", limit>>20)
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, refusal.New(refusal.InvalidInput, "The request was cut off after %d bytes.", len(body)).Then("Send it again.")
	}
	return body, nil
}

func readJSON(w http.ResponseWriter, r *http.Request, into any) error {
	const limit = 1 << 20
	body, err := readBody(w, r, limit)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(body, into); err != nil {
		return refusal.New(refusal.InvalidInput, "The body is not the JSON that this route takes: %v.", err)
	}
	return nil
}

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
