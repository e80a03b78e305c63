package project

import (
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	spec := func(name, description string, effect action.Effect) action.Spec {
		return action.Spec{
			Name:        name,
			Description: description,
			Effect:      effect,
			Person:      true,
			Roles:       access.Everyone,
			Pages:       []string{agentsPage},
		}
	}
	action.Define(Module, spec("list_agent_tokens", "List your agents' tokens; a manager sees every member's.", action.Reads), listTokens)
	action.Define(Module, spec("revoke_agent_token", "End a token at once.", action.Adds), revokeToken)

	create := spec("create_agent_token", "Make a token with which an agent acts for you in this project. It is shown once.", action.Adds)
	create.Secret = true
	action.Define(Module, create, createToken)
}

// A Token is an agent's credential, without its secret.
type Token struct {
	ID      string    `json:"id"`
	Label   string    `json:"label"`
	User    string    `json:"user"`
	Name    string    `json:"name" doc:"Of the user for whom it acts."`
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires"`
	Status  string    `json:"status" enum:"active,expired,revoked"`
}

func tokenOf(credential store.Credential, name string, now time.Time) Token {
	token := Token{credential.ID, credential.Label, credential.User, name, credential.Created, credential.Expires, "active"}
	switch {
	case !credential.Revoked.IsZero():
		token.Status = "revoked"
	case !now.Before(credential.Expires):
		token.Status = "expired"
	}
	return token
}

type createTokenInput struct {
	Label string `json:"label" minLength:"1" maxLength:"60" doc:"The agent's name in the recorder."`
	Days  int    `json:"days,omitempty" minimum:"1" maximum:"365" default:"30"`
}

type createdToken struct {
	Token
	Secret string `json:"secret"`
}

func createToken(c *action.Call, in createTokenInput) (createdToken, error) {
	credential, secret := access.Grant{
		Kind:     access.AgentToken,
		User:     c.Actor.User,
		Project:  c.Project.ID,
		Label:    in.Label,
		Lifetime: time.Duration(in.Days) * 24 * time.Hour,
	}.New(c.Now)
	c.Defer(func(tx *store.Tx) error { return tx.AddCredential(credential) })
	c.Note("Made the token %q, for %d days.", in.Label, in.Days)
	return createdToken{tokenOf(credential, c.Actor.Name, c.Now), secret}, nil
}

type tokenList struct {
	Tokens []Token `json:"tokens"`
}

func listTokens(c *action.Call, _ action.None) (tokenList, error) {
	members, err := c.Members()
	if err != nil {
		return tokenList{}, err
	}
	var result tokenList
	for _, member := range members {
		if !mayManageTokensOf(c, member.User) {
			continue
		}
		credentials, err := c.Snapshot().Credentials(member.User, string(access.AgentToken))
		if err != nil {
			return tokenList{}, err
		}
		for _, credential := range credentials {
			if credential.Project == c.Project.ID {
				result.Tokens = append(result.Tokens, tokenOf(credential, member.Name, c.Now))
			}
		}
	}
	return result, nil
}

func mayManageTokensOf(c *action.Call, user string) bool {
	return user == c.Actor.User || c.Actor.Role == access.Manager
}

type revokeTokenInput struct {
	Token string `json:"token" alias:"id" maxLength:"40" doc:"Its id, not its secret."`
}

func revokeToken(c *action.Call, in revokeTokenInput) (action.None, error) {
	credential, err := c.Snapshot().Credential(in.Token)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return action.None{}, err
	}
	if credential.Kind != string(access.AgentToken) || credential.Project != c.Project.ID || !mayManageTokensOf(c, credential.User) {
		return action.None{}, refusal.New(refusal.NotFound, "There is no such token that you can see.")
	}
	c.Note("Revoked the token %q.", credential.Label)
	c.Defer(func(tx *store.Tx) error {
		_, err := tx.RevokeCredential(credential.ID, c.Now)
		return err
	})
	return action.None{}, nil
}
