package web

import (
	"bytes"
	"mime"
	"net/http"
	"reflect"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// MaxUploadBytes limits one uploaded file.
const MaxUploadBytes = 1 << 30

// maxBytesArriving limits all uploads together, since each is held in memory.
const maxBytesArriving = 2 * MaxUploadBytes

func (s *Server) upload(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	project := r.PathValue("project")
	if err := s.runner.MayUpload(r.Context(), who, project); err != nil {
		return err
	}
	if r.ContentLength > MaxUploadBytes {
		return tooLarge(MaxUploadBytes)
	}
	room := r.ContentLength
	if room < 0 {
		room = MaxUploadBytes
	}
	if !s.uploads.TryAcquire(room) {
		return refusal.New(refusal.RateLimited, "The server is taking other large files.").Then("Try again in a minute.")
	}
	defer s.uploads.Release(room)
	// A buffer that had to grow would hold a large file twice over.
	buffer := bytes.NewBuffer(make([]byte, 0, max(r.ContentLength, 0)+bytes.MinRead))
	data, err := readBodyInto(buffer, w, r, MaxUploadBytes)
	if err != nil {
		return err
	}
	file, err := s.runner.Upload(r.Context(), who, project, r.URL.Query().Get("name"), data)
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, map[string]any{"ok": true, "result": file, "tools": []string{}})
	return nil
}

// A browser may show these in place. Anything else is saved, so that no
// uploaded page or drawing ever runs under our name.
var shownInline = []string{"application/pdf", "image/png", "image/jpeg", "image/webp", "image/gif"}

func (s *Server) download(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	a, err := s.runner.Catalog.Find(r.PathValue("action"))
	if err != nil {
		return err
	}
	// A GET carries no CSRF token, so it must never reach a write.
	if a.Effect != action.Reads || a.Result != reflect.TypeFor[action.File]() {
		return refusal.New(refusal.InvalidInput, "%s gives no file.", a.Name).Then("POST it to the project's actions instead.")
	}
	reply, err := s.run(r, who, []byte(r.URL.Query().Get("arguments")))
	if err != nil {
		return err
	}
	if reply.Refusal != nil {
		return reply.Refusal
	}
	file, disposition := reply.File, "attachment"
	if slices.Contains(shownInline, file.Type) {
		disposition = "inline"
	}
	header := w.Header()
	header.Set("Content-Type", file.Type)
	header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Name}))
	if file.Type == "application/pdf" {
		// Chromium's viewer counts as an object.
		header.Set("Content-Security-Policy", "script-src 'none'; frame-ancestors 'self'")
	}
	if file.Type == "application/octet-stream" && acceptsGzip(r) {
		compressed := compress(w)
		defer compressed.finish()
		w = compressed
	}
	_, _ = w.Write(file.Data) // the caller has gone
	return nil
}
