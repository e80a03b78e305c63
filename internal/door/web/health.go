package web

import (
	"net/http"
	"time"

	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	// A database that has fallen silent, rather than refused, counts as lost after this long.
	healthPatience = 5 * time.Second
	noDatabase     = "The database does not answer."
)

func (s *Server) health(w http.ResponseWriter, r *http.Request) {
	if s.life.Err() != nil {
		http.Error(w, "The server is stopping.", http.StatusServiceUnavailable)
		return
	}
	err := s.runner.Store.Read(r.Context(), func(tx *store.Tx) error {
		_, err := tx.Setting("")
		return err
	})
	if err != nil {
		http.Error(w, noDatabase, http.StatusServiceUnavailable)
		return
	}
	writeJSON(w, http.StatusOK, map[string]bool{"ok": true})
}
