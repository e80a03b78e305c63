package web

import (
	"encoding/json"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

type actionEntry struct {
	Name        string             `json:"name"`
	Title       string             `json:"title"`
	Actor       string             `json:"actor"`
	Workspace   string             `json:"workspace"`
	Description string             `json:"description"`
	Roles       []access.Role      `json:"roles"`
	Annotations action.Annotations `json:"annotations"`
	InputSchema json.RawMessage    `json:"input_schema"`
}

func (s *Server) listActions(w http.ResponseWriter, _ *http.Request, _ access.Identity) error {
	var entries []actionEntry
	for _, a := range s.runner.Catalog.Actions() {
		tool, err := a.Tool()
		if err != nil {
			return err
		}
		entries = append(entries, actionEntry{
			Name:        a.Name,
			Title:       tool.Title,
			Actor:       a.Actor(),
			Workspace:   a.Module.Name,
			Description: a.Description,
			Roles:       a.AllowedRoles(),
			Annotations: tool.Annotations,
			InputSchema: tool.InputSchema,
		})
	}
	writeJSON(w, http.StatusOK, map[string]any{"actions": entries})
	return nil
}

func (s *Server) callAction(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	arguments, err := readBody(w, r, MaxArgumentBytes)
	if err != nil {
		return err
	}
	reply, err := s.run(r, who, arguments)
	if err != nil {
		return err
	}
	writeReply(w, r, reply)
	return nil
}

func (s *Server) run(r *http.Request, who access.Identity, arguments []byte) (action.Reply, error) {
	return s.runner.Run(r.Context(), action.Request{
		Who:       who,
		Project:   r.PathValue("project"),
		Action:    r.PathValue("action"),
		Arguments: arguments,
		Assertion: assertionIn(r),
	})
}
