package web

import (
	"net/http"
	"net/url"

	"github.com/holdpoint/holdpoint/internal/connector/connection"
	"github.com/holdpoint/holdpoint/internal/core/access"
)

const maxWebhookBytes = 1 << 20

// routeConnections adds the ways in for vendors: a person's return from signing
// in there, and webhooks.
func (s *Server) routeConnections(mux *http.ServeMux) {
	mux.Handle("POST /api/v1/projects/{project}/connections/{connection}/sign-in", s.person(s.beginVendorSignIn))
	mux.Handle("GET "+connection.CallbackPath, s.person(s.finishVendorSignIn))
	mux.Handle("POST "+connection.HookPath+"{project}/{connection}", s.stranger(s.takeWebhook))
}

func (s *Server) beginVendorSignIn(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	address, err := connection.BeginSignIn(r.Context(), s.runner, who, r.PathValue("project"), r.PathValue("connection"))
	if err == nil {
		writeJSON(w, http.StatusOK, map[string]string{"url": address})
	}
	return err
}

func (s *Server) finishVendorSignIn(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	query := r.URL.Query()
	project, err := connection.FinishSignIn(r.Context(), s.runner, who, query.Get("state"), query.Get("code"))
	if err == nil {
		http.Redirect(w, r, "/p/"+url.PathEscape(project)+"/settings?tab=connections", http.StatusSeeOther)
	}
	return err
}

func (s *Server) takeWebhook(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r, maxWebhookBytes)
	if err != nil {
		return err
	}
	return connection.Hint(r.Context(), s.runner, r.PathValue("project"), r.PathValue("connection"), r.Header, body)
}
