package web

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/core/schema"
	"github.com/holdpoint/holdpoint/internal/store"
)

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
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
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
