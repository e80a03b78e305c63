package web

import (
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/store"
	"github.com/holdpoint/holdpoint/internal/workspace/project"
)

type invitationRequest struct {
	Code string `json:"code"`
	Name string `json:"name"`
}

func (s *Server) readInvitation(w http.ResponseWriter, r *http.Request) error {
	var body invitationRequest
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	offer, err := project.ReadInvitation(r.Context(), s.runner, body.Code)
	if err == nil {
		writeJSON(w, http.StatusOK, offer)
	}
	return err
}

// joinAsNew makes an account for the holder of an invitation, and signs them in.
func (s *Server) joinAsNew(w http.ResponseWriter, r *http.Request) error {
	var body invitationRequest
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	var secret string
	joiner := project.Joiner{Name: body.Name, Then: func(tx *store.Tx, user string) (err error) {
		secret, err = s.issueSession(tx, r, user, true)
		return err
	}}
	id, err := project.AcceptInvitation(r.Context(), s.runner, body.Code, joiner)
	if err != nil {
		return err
	}
	s.setSessionCookie(w, secret)
	writeJSON(w, http.StatusOK, map[string]string{"project": id, "csrf": access.CSRFToken(secret)})
	return nil
}

// joinAsKnown adds the project to the account that is signed in.
func (s *Server) joinAsKnown(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	var body invitationRequest
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	joiner := project.Joiner{User: who.User, Then: func(*store.Tx, string) error { return nil }}
	id, err := project.AcceptInvitation(r.Context(), s.runner, body.Code, joiner)
	if err == nil {
		writeJSON(w, http.StatusOK, map[string]string{"project": id})
	}
	return err
}
