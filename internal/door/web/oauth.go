package web

import (
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/door/oauth"
)

func (s *Server) routeOAuth(mux *http.ServeMux) {
	server := oauth.Server{Runner: s.runner}
	mux.Handle("GET "+oauth.ResourceMetadataPath, s.stranger(server.DescribeResource))
	mux.Handle("GET "+oauth.ResourceMetadataPath+"/mcp", s.stranger(server.DescribeResource))
	mux.Handle("GET "+oauth.ServerMetadataPath, s.stranger(server.DescribeServer))
	mux.Handle("POST "+oauth.RegisterPath, s.stranger(server.Register))
	mux.Handle("POST "+oauth.TokenPath, s.stranger(server.Token))
	mux.Handle("POST /api/v1/oauth/consent", s.person(s.consent))
}

// pointToOAuth has a refusal of /mcp say where a token can be had.
func (s *Server) pointToOAuth(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("WWW-Authenticate", `Bearer resource_metadata="`+s.runner.PublicURL+oauth.ResourceMetadataPath+`/mcp"`)
		next.ServeHTTP(w, r)
	})
}

// consent describes a client's request or, given the person's answer, says
// where their browser goes next.
func (s *Server) consent(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	var body struct{ Query, Answer, Project string }
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	server := oauth.Server{Runner: s.runner}
	request, err := server.ReadRequest(body.Query)
	if err != nil {
		return err
	}
	reply := map[string]string{"client": request.Client, "destination": request.Destination}
	switch body.Answer {
	case "allow":
		if reply["url"], err = server.Allow(r.Context(), request, who, body.Project); err != nil {
			return err
		}
	case "deny":
		reply["url"] = server.Deny(request)
	}
	writeJSON(w, http.StatusOK, reply)
	return nil
}
