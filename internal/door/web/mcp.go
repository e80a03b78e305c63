package web

import (
	"bytes"
	"io"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/door/mcp"
	"github.com/holdpoint/holdpoint/internal/door/oauth"
)

// routeMCP adds /mcp, and the OAuth with which its clients get their tokens.
func (s *Server) routeMCP(mux *http.ServeMux) {
	server, tools := oauth.Server{Runner: s.runner}, s.agent(s.serveTools())
	mux.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("WWW-Authenticate", server.Challenge(r)) // for a refusal to carry
		tools.ServeHTTP(w, r)
	})
	mux.Handle("GET "+oauth.ResourceMetadataPath, s.stranger(server.DescribeResource))
	mux.Handle("GET "+oauth.ResourceMetadataPath+"/mcp", s.stranger(server.DescribeResource))
	mux.Handle("GET "+oauth.ServerMetadataPath, s.stranger(server.DescribeServer))
	mux.Handle("POST "+oauth.RegisterPath, s.stranger(server.Register))
	mux.Handle("POST "+oauth.TokenPath, s.stranger(server.Token))
	mux.Handle("POST /api/v1/oauth/consent", s.person(s.consent))
}

// serveTools reads a message under the limits of any other call, and hands it to the MCP door.
func (s *Server) serveTools() route {
	door := mcp.NewHandler(s.life, s.runner, s.options.Version)
	return func(w http.ResponseWriter, r *http.Request, who access.Identity) error {
		message, err := readBody(w, r, MaxArgumentBytes)
		if err != nil {
			return err
		}
		r.Body = io.NopCloser(bytes.NewReader(message))
		return door.Serve(w, r, who)
	}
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
