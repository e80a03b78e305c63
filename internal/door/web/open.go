package web

import (
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// openLinks answers for links that carry their own content. Its callers are
// strangers, so they take turns and can keep no more than one core busy.
func (s *Server) openLinks() func(http.ResponseWriter, *http.Request) error {
	turn := make(chan struct{}, 1)
	return func(w http.ResponseWriter, r *http.Request) error {
		var body struct {
			Fragment string `json:"fragment"`
		}
		if err := readJSON(w, r, &body); err != nil {
			return err
		}
		for _, opener := range action.Parts[action.Opener](s.runner.Catalog) {
			if opener.Name != r.PathValue("name") {
				continue
			}
			result, err := inTurn(r, turn, func() (any, error) { return opener.Open(body.Fragment) })
			if err != nil {
				return err
			}
			writeJSON(w, http.StatusOK, result)
			return nil
		}
		unknownRoute(w, r)
		return nil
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
