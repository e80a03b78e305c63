package oauth

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/oauth2"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A person is asked again after this long, however often the client refreshes.
const grantLifetime = 90 * 24 * time.Hour

type tokens struct {
	Access    string `json:"access_token"`
	Type      string `json:"token_type"`
	ExpiresIn int    `json:"expires_in"`
	Refresh   string `json:"refresh_token"`
	Scope     string `json:"scope"`
}

func invalidGrant() error {
	return faultf("invalid_grant", "The code or token is wrong, used, expired or revoked.")
}

// Token trades a code, or a refresh token, for new tokens.
func (s Server) Token(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
	if r.ParseForm() != nil {
		return answer(w, 0, nil, faultf("invalid_request", "The body is not a form."))
	}
	form := r.PostForm
	if id, _, ok := r.BasicAuth(); ok {
		form.Set("client_id", id)
	}
	var issued tokens
	var err error
	switch {
	case !s.isOurs(form.Get("resource")):
		err = faultf("invalid_target", "This server issues tokens for itself alone.")
	case form.Get("grant_type") == "authorization_code":
		issued, err = s.redeem(r.Context(), form)
	case form.Get("grant_type") == "refresh_token":
		issued, err = s.refresh(r.Context(), form.Get("refresh_token"))
	default:
		err = faultf("unsupported_grant_type", "The grant_type must be authorization_code or refresh_token.")
	}
	return answer(w, http.StatusOK, issued, err)
}

func (s Server) redeem(ctx context.Context, form url.Values) (issued tokens, err error) {
	var g grant
	var user store.User
	// The code is spent even if what follows is wrong, so it cannot be tried twice.
	err = s.Runner.Store.Write(ctx, "", func(tx *store.Tx) (err error) {
		if err = tx.TakeTicket("oauth "+form.Get("code"), s.Runner.Clock(), &g); err == nil {
			user, err = tx.User(g.User)
		}
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return issued, err
	}
	sameClient := form.Get("client_id") == g.ClientID && (!form.Has("redirect_uri") || form.Get("redirect_uri") == g.Redirect)
	if err != nil || user.Disabled || !sameClient || oauth2.S256ChallengeFromVerifier(form.Get("code_verifier")) != g.Challenge {
		return issued, invalidGrant()
	}
	request := action.Request{Who: access.Identity{User: user.ID, Name: user.Name}, Project: g.Project, Action: "connect_agent"}
	err = s.Runner.Do(ctx, request, func(c *action.Call) error {
		// Nobody is told this token's secret. It stands for the client on the Agents page.
		agent, _ := access.Grant{Kind: access.AgentToken, User: g.User, Project: g.Project, Label: g.Name, Lifetime: grantLifetime}.New(c.Now)
		c.Note("Connected %q by OAuth.", g.Name)
		c.Defer(func(tx *store.Tx) (err error) {
			if err = tx.AddCredential(agent); err == nil {
				issued, err = issue(tx, agent, c.Now)
			}
			return err
		})
		return nil
	})
	if refusal.Is(err, refusal.NotFound) {
		err = invalidGrant()
	}
	return issued, err
}

func (s Server) refresh(ctx context.Context, secret string) (issued tokens, err error) {
	now := s.Runner.Clock()
	err = s.Runner.Store.Write(ctx, "", func(tx *store.Tx) error {
		old, err := access.Find(tx, secret)
		if err != nil || old.Kind != string(access.RefreshToken) {
			return err
		}
		if !old.Revoked.IsZero() {
			// Two parties hold this token, and one is a thief: both are shut out.
			tx.Announce(store.Signal{Project: old.Project})
			_, err := tx.RevokeCredential(old.Parent, now)
			return err
		}
		agent, err := tx.Credential(old.Parent)
		if err != nil || !agent.Revoked.IsZero() || !now.Before(agent.Expires) {
			return err
		}
		if _, err := tx.RevokeCredential(old.ID, now); err != nil {
			return err
		}
		issued, err = issue(tx, agent, now)
		return err
	})
	if errors.Is(err, store.ErrNotFound) || err == nil && issued.Access == "" {
		err = invalidGrant()
	}
	return issued, err
}

func issue(tx *store.Tx, agent store.Credential, now time.Time) (issued tokens, err error) {
	issued = tokens{Type: "Bearer", ExpiresIn: int(access.AccessToken.Lifetime().Seconds()), Scope: scope}
	child := access.Grant{Kind: access.AccessToken, User: agent.User, Project: agent.Project, Label: agent.Label, Parent: agent.ID}
	if issued.Access, err = child.Issue(tx, now); err != nil {
		return issued, err
	}
	child.Kind, child.Lifetime = access.RefreshToken, agent.Expires.Sub(now)
	issued.Refresh, err = child.Issue(tx, now)
	return issued, err
}
