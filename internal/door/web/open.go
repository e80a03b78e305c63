package web

import (
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// openLinks answers for links that carry their own content. Its callers are
// strangers, so they take turns and can keep no more than one core busy.
func (s *Server) openLinks() http.HandlerFunc {
	turn := make(chan struct{}, 1)
	return func(w http.ResponseWriter, r *http.Request) {
		var body struct {
			Fragment string `json:"fragment"`
		}
		if err := readJSON(w, r, &body); err != nil {
			writeError(w, r, err)
			return
		}
		for _, opener := range action.Parts[action.Opener](s.runner.Catalog) {
			if opener.Name != r.PathValue("name") {
				continue
			}
			result, err := inTurn(r, turn, func() (any, error) { return opener.Open(body.Fragment) })
			if err != nil {
				writeError(w, r, err)
				return
			}
			writeJSON(w, http.StatusOK, result)
			return
		}
		unknownRoute(w, r)
	}
}

func inTurn(r *http.Request, turn chan struct{}, work func() (any, error)) (any, error) {
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
		return work()
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}
