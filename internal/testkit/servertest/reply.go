package servertest

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A Reply is what the server answered.
type Reply struct {
	action.Reply
	Status int
	Raw    string // the whole body

	t testing.TB
}

// Into decodes the result.
func (r Reply) Into(result any) {
	r.t.Helper()
	if err := json.Unmarshal(r.Result, result); err != nil {
		r.t.Fatalf("%v in %s", err, r.Raw)
	}
}

// Get returns the part of the result at a gjson path, such as "options.0.id"
// or "options.#". It need not exist.
func (r Reply) Get(path string) gjson.Result { return gjson.GetBytes(r.Result, path) }

// Text returns a part of the result that must exist.
func (r Reply) Text(path string) string {
	r.t.Helper()
	part := r.Get(path)
	if !part.Exists() {
		r.t.Fatalf("no %s in %s", path, r.Raw)
	}
	return part.String()
}

// Want fails the test unless a part of the result reads as the text.
func (r Reply) Want(path, text string) Reply {
	r.t.Helper()
	if got := r.Text(path); got != text {
		r.t.Errorf("%s is %q, want %q", path, got, text)
	}
	return r
}

// Mentions reports whether the text is anywhere in the reply.
func (r Reply) Mentions(text string) bool { return strings.Contains(r.Raw, text) }
