package web

import (
	"encoding/base64"
	"encoding/json"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/store"
)

// passkeyHeader carries a PublicKeyCredential's JSON, in base64, beside a call.
const passkeyHeader = "X-Holdpoint-Passkey"

// assertionIn returns nil for a header that is missing or cannot be read.
func assertionIn(r *http.Request) []byte {
	assertion, err := base64.StdEncoding.DecodeString(r.Header.Get(passkeyHeader))
	if err != nil || len(assertion) == 0 {
		return nil
	}
	return assertion
}

func (s *Server) challengePerson(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	var body struct {
		Statement string `json:"statement"`
	}
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	return s.challenge(w, r, who.User, body.Statement)
}

func (s *Server) challengeStranger(w http.ResponseWriter, r *http.Request) error {
	return s.challenge(w, r, "", passkey.SignInStatement)
}

func (s *Server) challenge(w http.ResponseWriter, r *http.Request, user, statement string) error {
	var text json.RawMessage
	err := s.runner.Store.Write(r.Context(), "", func(tx *store.Tx) error {
		options, err := passkey.Challenge(tx, s.runner.PublicURL, user, statement, s.runner.Clock())
		if err == nil {
			text, err = json.Marshal(options)
		}
		return err
	})
	if err == nil {
		writeJSON(w, http.StatusOK, text)
	}
	return err
}

func (s *Server) signInWithPasskey(w http.ResponseWriter, r *http.Request) error {
	var response json.RawMessage
	if err := readJSON(w, r, &response); err != nil {
		return err
	}
	return s.startSession(w, r, func(tx *store.Tx) (string, bool, error) {
		user, err := passkey.SignIn(tx, s.runner.PublicURL, response, s.runner.Clock())
		return user, false, err
	})
}
